// Work that waits for the disk, on a thread of its own so that play does not.
#pragma once

#include "base/platform/task.h"

#include <stdatomic.h>

// Zeroed is idle. It must stay where it is until it is finished.
typedef struct {
    bool (*write)(void *context);
    void *context;
    Task task;
    bool under_way; // started, and not yet finished
    atomic_bool done;
    int failure; // an errno, or 0
} BackgroundWrite;

// `write` returns false, with the cause in `errno`, if it fails.
void background_write_start(BackgroundWrite *job, bool (*write)(void *context), void *context);
// Whether finishing it would have to wait.
bool background_write_is_busy(const BackgroundWrite *job);
// Waits for it. On failure `errno` says why. One that is idle succeeds.
bool background_write_finish(BackgroundWrite *job);
