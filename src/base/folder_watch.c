#include "base/folder_watch.h"

#include "base/text.h"

#include <dirent.h>
#include <poll.h>
#include <pthread.h>
#include <stdalign.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

// An editor saves in several steps, and the file is whole only after the last.
enum { QUIET_MILLISECONDS = 8 };

struct FolderWatch {
    void (*changed)(void *context);
    void *context;
    const char *ignored;
    int notices;
    int stop[2]; // a pipe, whose closing ends the thread
    pthread_t thread;
};

// Editors' own files, such as .a.txt.swp and a.txt~, do not.
static bool matters(const struct inotify_event *event) {
    if (!event->len)
        return !(event->mask & IN_IGNORED);
    if (event->name[0] == '.')
        return false;
    if (event->mask & IN_ISDIR)
        return true;
    const char *ending = strrchr(event->name, '.');
    static const char *const ENDINGS[] = {".txt", ".json", ".png", ".wav", ".ogg", ".zip", NULL};
    // A new file is still empty, and its closing follows.
    return ending && span_index(span_of(ending), ENDINGS) >= 0 && !(event->mask & IN_CREATE);
}

static bool read_notices(const FolderWatch *watch) {
    alignas(struct inotify_event) char bytes[4096];
    ssize_t size = read(watch->notices, bytes, sizeof bytes);
    bool any = false;
    for (ssize_t at = 0; at < size;) {
        const struct inotify_event *event = (const void *)(bytes + at);
        any |= matters(event);
        at += (ssize_t)(sizeof *event + event->len);
    }
    return any;
}

static void *wait_for_changes(void *context) {
    const FolderWatch *watch = context;
    struct pollfd files[] = {{watch->notices, POLLIN}, {watch->stop[0], POLLIN}};
    for (bool pending = false; !files[1].revents;) {
        int ready = poll(files, COUNT_OF(files), pending ? QUIET_MILLISECONDS : -1);
        if (ready == 0)
            watch->changed(watch->context);
        pending = ready != 0 && ((ready > 0 && files[0].revents && read_notices(watch)) || pending);
    }
    return NULL;
}

static void close_and_free(FolderWatch *watch) {
    close(watch->stop[0]);
    close(watch->notices);
    free(watch);
}

FolderWatch *folder_watch_start(void (*changed)(void *context), void *context, const char *ignored) {
    FolderWatch *watch = memory_alloc(1, sizeof *watch);
    *watch = (FolderWatch){changed, context, ignored, inotify_init1(IN_CLOEXEC), {-1, -1}};
    if (watch->notices >= 0 && pipe(watch->stop) == 0 &&
        pthread_create(&watch->thread, NULL, wait_for_changes, watch) == 0)
        return watch;
    close(watch->stop[1]);
    close_and_free(watch);
    return NULL;
}

static bool is_ignored(const FolderWatch *watch, const char *path) {
    struct stat one;
    struct stat other;
    return stat(path, &one) == 0 && stat(watch->ignored, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static bool add_one(const FolderWatch *watch, const char *path) {
    uint32_t changes = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF;
    return is_ignored(watch, path) || inotify_add_watch(watch->notices, path, changes) >= 0;
}

// A name with a dot is taken for a file, which saves asking about every picture.
static void add_below(const FolderWatch *watch, const char *path, int depth, Arena *arena) {
    DIR *listing = depth > 0 ? opendir(path) : NULL;
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *dot = strrchr(entry->d_name, '.');
        if (entry->d_name[0] == '.' || (dot && char_is_letter(dot[1])))
            continue;
        const char *inner = text_format(arena, "%s/%s", path, entry->d_name);
        struct stat status;
        if (lstat(inner, &status) == 0 && S_ISDIR(status.st_mode) && add_one(watch, inner))
            add_below(watch, inner, depth - 1, arena);
    }
    closedir(listing);
}

void folder_watch_add(FolderWatch *watch, const char *path, int depth) {
    Arena arena = {0};
    const char *slash = strrchr(path, '/');
    if (add_one(watch, path))
        add_below(watch, path, depth, &arena);
    else
        add_one(watch, slash ? span_copy(span_between(path, slash + 1), &arena) : ".");
    arena_free(&arena);
}

void folder_watch_stop(FolderWatch *watch) {
    if (!watch)
        return;
    close(watch->stop[1]);
    pthread_join(watch->thread, NULL);
    close_and_free(watch);
}
