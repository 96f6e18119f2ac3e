#include "base/background_write.h"

#include "base/files.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

struct BackgroundWrite {
    const char *path, *backup;
    char *text;
    pthread_t thread;
    bool has_thread;
    atomic_bool done;
    int failure; // an errno, or 0
};

static void *write_now(void *context) {
    BackgroundWrite *write = context;
    write->failure =
        files_write_durably(write->path, write->backup, write->text, strlen(write->text)) ? 0 : errno;
    atomic_store(&write->done, true);
    return NULL;
}

BackgroundWrite *background_write_start(const char *path, const char *backup, char *text) {
    BackgroundWrite *write = memory_alloc(1, sizeof *write);
    write->path = path;
    write->backup = backup;
    write->text = text;
    write->has_thread = pthread_create(&write->thread, NULL, write_now, write) == 0;
    if (!write->has_thread)
        write_now(write);
    return write;
}

bool background_write_is_done(const BackgroundWrite *write) {
    return atomic_load(&write->done);
}

bool background_write_finish(BackgroundWrite *write) {
    if (write->has_thread)
        pthread_join(write->thread, NULL);
    int failure = write->failure;
    free(write->text);
    free(write);
    errno = failure;
    return !failure;
}
