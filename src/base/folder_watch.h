// Tells when data files, pictures or sounds change on disk. It uses no processor time until they do.
#pragma once

#include <stdbool.h>

typedef struct FolderWatch FolderWatch;

// `changed` is called on another thread, once for each burst of changes. The folder `ignored` must outlive
// the watch, and its own files are never watched. NULL, with the cause in `errno`, if the system cannot
// watch.
FolderWatch *folder_watch_start(void (*changed)(void *context), void *context, const char *ignored);
// Watches a file, or a folder and `depth` levels under it. For one that is missing, it watches the folder
// above. Add it again after each change, to take in new folders and replaced files.
void folder_watch_add(FolderWatch *watch, const char *path, int depth);
void folder_watch_stop(FolderWatch *watch);
