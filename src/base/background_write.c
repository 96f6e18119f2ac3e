#include "base/background_write.h"

#include "base/files.h"
#include "base/task.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

struct BackgroundWrite {
    const char *path, *backup;
    char *text;
    Task task;
    atomic_bool done;
    int failure; // an errno, or 0
};

static void write_now(void *context) {
    BackgroundWrite *write = context;
    write->failure =
        files_write_durably(write->path, write->backup, write->text, strlen(write->text)) ? 0 : errno;
    atomic_store(&write->done, true);
}

BackgroundWrite *background_write_start(const char *path, const char *backup, char *text) {
    BackgroundWrite *write = memory_alloc(1, sizeof *write);
    write->path = path;
    write->backup = backup;
    write->text = text;
    task_start(&write->task, write_now, write);
    return write;
}

bool background_write_is_done(const BackgroundWrite *write) {
    return atomic_load(&write->done);
}

bool background_write_finish(BackgroundWrite *write) {
    task_wait(&write->task);
    int failure = write->failure;
    free(write->text);
    free(write);
    errno = failure;
    return !failure;
}
