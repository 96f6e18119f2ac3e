#include "base/notices.h"

#include "base/text.h"

#include <dirent.h>
#include <poll.h>
#include <stdalign.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

const int NOTICES_QUIET_MILLISECONDS = 8;

struct Notices {
    NoticeFilter *matters;
    const char *ignored;
    int events, stop;
};

Notices *notices_open(NoticeFilter *matters, const char *ignored) {
    Notices *notices = memory_alloc(1, sizeof *notices);
    *notices = (Notices){matters, ignored, inotify_init1(IN_CLOEXEC), eventfd(0, EFD_CLOEXEC)};
    if (notices->events >= 0 && notices->stop >= 0)
        return notices;
    notices_close(notices);
    return NULL;
}

static bool is_ignored(const Notices *notices, const char *path) {
    struct stat one;
    struct stat other;
    return stat(path, &one) == 0 && stat(notices->ignored, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

static bool add_one(const Notices *notices, const char *path) {
    uint32_t changes = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF;
    return is_ignored(notices, path) || inotify_add_watch(notices->events, path, changes) >= 0;
}

// A name with a dot is taken for a file, which saves asking about every picture.
static void add_below(const Notices *notices, const char *path, int depth, Arena *arena) {
    DIR *listing = depth > 0 ? opendir(path) : NULL;
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        const char *dot = strrchr(entry->d_name, '.');
        if (entry->d_name[0] == '.' || (dot && char_is_letter(dot[1])))
            continue;
        const char *inner = text_format(arena, "%s/%s", path, entry->d_name);
        struct stat status;
        if (lstat(inner, &status) == 0 && S_ISDIR(status.st_mode) && add_one(notices, inner))
            add_below(notices, inner, depth - 1, arena);
    }
    closedir(listing);
}

bool notices_add(Notices *notices, const char *path, int depth) {
    if (!add_one(notices, path))
        return false;
    Arena arena = {0};
    add_below(notices, path, depth, &arena);
    arena_free(&arena);
    return true;
}

static bool is_change(const Notices *notices, const struct inotify_event *event) {
    if (!event->len)
        return !(event->mask & IN_IGNORED);
    bool is_folder = event->mask & IN_ISDIR;
    // A new file is still empty, and its closing follows.
    return (is_folder || !(event->mask & IN_CREATE)) && notices->matters(event->name, is_folder);
}

static Heard read_events(const Notices *notices) {
    alignas(struct inotify_event) char bytes[4096];
    ssize_t size = read(notices->events, bytes, sizeof bytes);
    for (ssize_t at = 0; at < size;) {
        const struct inotify_event *event = (const void *)(bytes + at);
        if (is_change(notices, event))
            return HEARD_CHANGE;
        at += (ssize_t)(sizeof *event + event->len);
    }
    return HEARD_NOISE;
}

Heard notices_wait(Notices *notices, int milliseconds) {
    struct pollfd files[] = {{notices->events, POLLIN}, {notices->stop, POLLIN}};
    if (poll(files, COUNT_OF(files), milliseconds) == 0)
        return HEARD_SILENCE;
    if (files[1].revents)
        return HEARD_STOP;
    return files[0].revents ? read_events(notices) : HEARD_NOISE;
}

void notices_stop_waiting(Notices *notices) {
    eventfd_write(notices->stop, 1);
}

void notices_close(Notices *notices) {
    close(notices->stop);
    close(notices->events);
    free(notices);
}
