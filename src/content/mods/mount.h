// Opens a folder or a zip through PhysicsFS. That is global to the process and knows a source by its path, so
// a source is mounted only while it is being read: several Contents can then share it.
#pragma once

#include "base/text.h"

#define MOUNT_POINT "source"

enum { MAX_ASSET_BYTES = 64 << 20 };
// PhysicsFS indexes a zip in a hash table that has 64 buckets and never grows, so mounting one takes time
// that rises with the square of its entries. A folder needs no index.
enum { MOST_ZIP_ENTRIES = 10000 };

// Puts the source's files under MOUNT_POINT, until PHYSFS_unmount(path).
bool mount_source(const char *path);
// Why the last call to PhysicsFS failed.
const char *mount_last_error(void);
// Whether a file or folder of this name is the system's or a tool's, and no part of a mod.
bool mount_is_litter(const char *name);
// A mounted file's bytes, for the caller to free; NULL if it cannot be read or its `*size` is above the
// limit.
char *mount_read_file(const char *path, int limit, size_t *size);
// The same from a source that is not mounted.
char *mount_fetch(const char *source, bool follow_links, const char *path, int limit, size_t *size);
// The number of entries that a zip states, without mounting it; 0 for anything but a zip.
int mount_count_zip_entries(const char *path);
