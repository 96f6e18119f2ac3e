// Work done on another thread, or on this one if the system has no more to give.
#pragma once

#include <pthread.h>
#include <stdbool.h>

typedef struct {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    bool has_thread;
} Task;

// `task` must stay where it is until task_wait returns.
void task_start(Task *task, void (*work)(void *context), void *context);
// Returns at once for a zeroed Task.
void task_wait(Task *task);

// Runs `work` on that many threads at once, this one among them, and waits for them all.
void task_run_together(int threads, void (*work)(void *context), void *context);
