// The calls that differ between POSIX systems and Windows, of which base/platform/posix/ and
// base/platform/windows/ each hold one version. `file` is a file descriptor, and on failure `errno` says why.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Call it first. It makes files and the standard streams carry bytes unchanged, the console show them as
// UTF-8, and the environment name only folders that can be used.
void system_start(void);
// Rewrites a path as the game has them everywhere, with '/' between its names.
void system_use_slashes(char *path);

int system_core_count(void);
// Hands freed memory back to the system, where the C library would otherwise keep it.
void system_release_memory(void);

// What can be told of a file without reading it.
typedef struct {
    bool is_folder;
    uint64_t version; // differs once the file has been written or replaced
} FileStatus;

// Follows links. False if there is no such file.
bool system_file_status(const char *path, FileStatus *status);
bool system_is_same_folder(const char *one, const char *other);
// The absolute path, for the caller to free. NULL if the working folder is unknown.
char *system_whole_path(const char *path);
bool system_make_folder(const char *path);
// Replaces `to` if it is there.
bool system_rename(const char *from, const char *to);
// Succeeds where the file system has no such thing as syncing.
bool system_sync_file(int file);
// Waits until the renames in a folder are on the disk.
bool system_sync_folder(const char *path);
// Lasts until the file is closed, and hinders no reading or writing. `errno` is EWOULDBLOCK if it is held.
bool system_lock(int file);
