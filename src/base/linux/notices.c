#include "base/notices.h"

#include "base/memory.h"

#include <poll.h>
#include <stdalign.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

const int NOTICES_QUIET_MILLISECONDS = 8;

struct Notices {
    NoticeFilter *matters;
    int events, stop;
};

Notices *notices_open(NoticeFilter *matters) {
    Notices *notices = memory_alloc(1, sizeof *notices);
    *notices = (Notices){matters, inotify_init1(IN_CLOEXEC), eventfd(0, EFD_CLOEXEC)};
    if (notices->events >= 0 && notices->stop >= 0)
        return notices;
    notices_close(notices);
    return NULL;
}

bool notices_add(Notices *notices, const char *path) {
    uint32_t changes = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF;
    return inotify_add_watch(notices->events, path, changes) >= 0;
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
