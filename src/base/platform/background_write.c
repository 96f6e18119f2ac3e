#include "base/platform/background_write.h"

#include <errno.h>

static void write_now(void *context) {
    BackgroundWrite *job = context;
    errno = EIO;
    job->failure = job->write(job->context) ? 0 : errno;
    atomic_store(&job->done, true);
}

void background_write_start(BackgroundWrite *job, bool (*write)(void *context), void *context) {
    job->write = write;
    job->context = context;
    job->under_way = true;
    atomic_store(&job->done, false);
    task_start(&job->task, write_now, job);
}

bool background_write_is_busy(const BackgroundWrite *job) {
    return job->under_way && !atomic_load(&job->done);
}

bool background_write_finish(BackgroundWrite *job) {
    if (!job->under_way)
        return true;
    task_wait(&job->task);
    job->under_way = false;
    errno = job->failure;
    return !job->failure;
}
