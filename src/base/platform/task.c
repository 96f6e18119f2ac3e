#include "base/platform/task.h"

#include "base/memory.h"

static void *perform(void *context) {
    const Task *task = context;
    task->work(task->context);
    return NULL;
}

void task_start(Task *task, void (*work)(void *context), void *context) {
    *task = (Task){work, context};
    task->has_thread = pthread_create(&task->thread, NULL, perform, task) == 0;
    if (!task->has_thread)
        work(context);
}

void task_wait(Task *task) {
    if (task->has_thread)
        pthread_join(task->thread, NULL);
    task->has_thread = false;
}

void task_run_together(int threads, void (*work)(void *context), void *context) {
    Task *others = memory_alloc(threads - 1, sizeof *others);
    for (int i = 0; i < threads - 1; i++)
        task_start(&others[i], work, context);
    work(context);
    for (int i = 0; i < threads - 1; i++)
        task_wait(&others[i]);
    free(others);
}
