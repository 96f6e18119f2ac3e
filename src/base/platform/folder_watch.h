// Tells when data files, pictures or sounds change on disk. It compares their sizes and times on a thread of
// its own, which works alike on every system and file system, and needs nothing that can run out.
#pragma once

typedef struct FolderWatch FolderWatch;

// `changed` is called on another thread, once for each burst of changes. Files directly in the folder
// `ignored`, which may be NULL and must outlive the watch, do not count. NULL, with the cause in `errno`, if
// no thread can be had.
FolderWatch *folder_watch_start(void (*changed)(void *context), void *context, const char *ignored);
// Watches a file, or a folder and `depth` levels under it, whether or not it is there yet. Adding a path
// again does nothing.
void folder_watch_add(FolderWatch *watch, const char *path, int depth);
// The same without waiting for a first look at every file, so it misses what is saved in the next moment.
void folder_watch_add_soon(FolderWatch *watch, const char *path, int depth);
void folder_watch_stop(FolderWatch *watch);
