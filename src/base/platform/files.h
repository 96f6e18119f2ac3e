// All direct file access. Paths are UTF-8, with '/' between their names. On failure `errno` says why.
#pragma once

#include "base/memory.h"

#include <time.h>

// The whole file with a NUL after it, for the caller to free. NULL if it cannot be read or is larger than
// `limit` bytes. `size` may be NULL.
char *files_read(const char *path, size_t limit, size_t *size);

// The same, for what follows the first `offset` bytes.
char *files_read_from(const char *path, size_t offset, size_t limit, size_t *size);

// Replaces a file so that a crash leaves the old one or the new one, whole. If `backup` is not NULL the old
// file moves there, and a reader must go by files_current.
bool files_write_durably(const char *path, const char *backup, const void *bytes, size_t size);
// `path`, or where its new text waits if a crash came just after the old file had moved to its backup.
const char *files_current(const char *path, Arena *arena);

// The two halves of a durable write. The first does not wait for the disk: its bytes survive the program
// being killed, but not a power cut. The second does. If it is cut short or fails, `draft` or `path` has the
// bytes.
bool files_write_draft(const char *draft, const void *bytes, size_t size);
bool files_commit_draft(const char *draft, const char *path, const char *backup);

// Adds to the end of a file, creating it if need be. The bytes survive the program being killed.
bool files_append(const char *path, const void *bytes, size_t size);

// Keeps other holders off a path, until files_unlock or the program's end. Returns -1 on failure, with
// `errno` EWOULDBLOCK if it is held.
int files_lock(const char *path);
// For reading, changing and writing a file that other copies of the game share: waits a few seconds for its
// lock. False if it is held still. Where the folder has no locks, it succeeds with a `lock` of -1.
bool files_await_lock(const char *path, int *lock);
void files_unlock(int lock);

// The folder that a path lies in, judged by its text alone.
const char *files_folder_of(const char *path, Arena *arena);

bool files_exist(const char *path);
bool files_is_folder(const char *path);
size_t files_size(const char *path);       // 0 if there is no such file
time_t files_changed_at(const char *path); // likewise
bool files_remove(const char *path);
bool files_rename(const char *from, const char *to);
// Creates a folder and any missing above it.
bool files_make_folder(const char *path);

// Calls `visit` with each name in a folder that does not start with a dot, in no set order.
bool files_list(const char *folder, void (*visit)(void *context, const char *name), void *context);
