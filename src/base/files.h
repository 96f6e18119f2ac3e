// All direct file access. Paths are UTF-8, with '/' between their names. On failure `errno` says why.
#pragma once

#include "base/memory.h"

// The whole file with a NUL after it, for the caller to free. NULL if it cannot be read or is larger than
// `limit` bytes. `size` may be NULL.
char *files_read(const char *path, size_t limit, size_t *size);

// The same, for what follows the first `offset` bytes.
char *files_read_from(const char *path, size_t offset, size_t limit, size_t *size);

// Replaces a file so that a crash leaves the old one or the new one, whole. If `backup` is not NULL the old
// file moves there, and a crash may leave only that.
bool files_write_durably(const char *path, const char *backup, const void *bytes, size_t size);

// Adds to the end of a file, creating it if need be. The bytes survive the program being killed.
bool files_append(const char *path, const void *bytes, size_t size);

// Keeps other holders off a file, which it creates if need be, until files_unlock or the program's end.
// Returns -1 on failure, with `errno` EWOULDBLOCK if the file is held.
int files_lock(const char *path);
void files_unlock(int lock);

// The folder that a path lies in, judged by its text alone.
const char *files_folder_of(const char *path, Arena *arena);

bool files_exist(const char *path);
bool files_is_folder(const char *path);
size_t files_size(const char *path); // 0 if there is no such file
bool files_remove(const char *path);
bool files_rename(const char *from, const char *to);
// Creates a folder and any missing above it.
bool files_make_folder(const char *path);

// Calls `visit` with each name in a folder that does not start with a dot, in no set order.
bool files_list(const char *folder, void (*visit)(void *context, const char *name), void *context);
