// The files of the runs in a folder. Runs are numbered as they are started.
#pragma once

#include "base/memory.h"

enum { LARGEST_SNAPSHOT = 256 << 20 };

typedef struct {
    const char *stem; // each file is this and an ending
    const char *snapshot, *backup, *ended, *journal;
} RunFiles;

RunFiles run_files(const char *folder, int number, Arena *arena);
// One more than any that has a file.
int run_files_next_number(const char *folder);
// The latest run below `before` that has not ended; 0 if there is none.
int run_files_open_before(const char *folder, int before);
