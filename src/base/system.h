// The calls that differ between Linux and Windows, of which base/linux/ and base/windows/ each hold one
// version. `file` is a file descriptor, and on failure `errno` says why.
#pragma once

#include <stdbool.h>

// Makes files and the standard streams carry bytes unchanged, and the console show them as UTF-8.
void system_start(void);
// Rewrites a path as the game has them everywhere, with '/' between its names.
void system_use_slashes(char *path);

int system_core_count(void);
// The address of `symbol` in a module that comes with the program. Otherwise NULL, and `cause` says why.
const void *system_load(const char *module, const char *symbol, const char **cause);

// False for a link to one.
bool system_is_plain_folder(const char *path);
bool system_is_same_folder(const char *one, const char *other);
bool system_make_folder(const char *path);
// Replaces `to` if it is there.
bool system_rename(const char *from, const char *to);
bool system_sync_file(int file);
// Waits until the renames in a folder are on the disk.
bool system_sync_folder(const char *path);
// Lasts until the file is closed, and hinders no reading or writing. `errno` is EWOULDBLOCK if it is held.
bool system_lock(int file);
