#include "base/folder_watch.h"

#include "base/files.h"
#include "base/notices.h"
#include "base/system.h"
#include "base/text.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>

struct FolderWatch {
    void (*changed)(void *context);
    void *context;
    const char *ignored;
    Notices *notices;
    pthread_t thread;
};

typedef struct {
    const FolderWatch *watch;
    const char *path;
    int depth;
    Arena *arena;
} Tree;

// Editors' own files, such as .a.txt.swp and a.txt~, do not.
static bool matters(const char *name, bool is_folder) {
    static const char *const ENDINGS[] = {".txt", ".json", ".png", ".wav", ".ogg", ".zip", NULL};
    const char *ending = strrchr(name, '.');
    return name[0] != '.' && (is_folder || (ending && span_index(span_of(ending), ENDINGS) >= 0));
}

static void *wait_for_changes(void *context) {
    const FolderWatch *watch = context;
    bool pending = false;
    for (Heard heard = HEARD_NOISE; heard != HEARD_STOP;) {
        heard = notices_wait(watch->notices, pending ? NOTICES_QUIET_MILLISECONDS : -1);
        if (heard == HEARD_SILENCE)
            watch->changed(watch->context);
        pending = heard == HEARD_CHANGE || (pending && heard == HEARD_NOISE);
    }
    return NULL;
}

FolderWatch *folder_watch_start(void (*changed)(void *context), void *context, const char *ignored) {
    Notices *notices = notices_open(matters);
    if (!notices)
        return NULL;
    FolderWatch *watch = memory_alloc(1, sizeof *watch);
    *watch = (FolderWatch){changed, context, ignored, notices};
    int failure = pthread_create(&watch->thread, NULL, wait_for_changes, watch);
    if (!failure)
        return watch;
    notices_close(notices);
    free(watch);
    errno = failure;
    return NULL;
}

static bool add_tree(Tree tree);

// A name with a dot is taken for a file, which saves asking about every picture.
static void add_inner(void *context, const char *name) {
    const Tree *outer = context;
    const char *dot = strrchr(name, '.');
    if (dot && char_is_letter(dot[1]))
        return;
    const char *path = text_format(outer->arena, "%s/%s", outer->path, name);
    if (system_is_plain_folder(path))
        add_tree((Tree){outer->watch, path, outer->depth - 1, outer->arena});
}

static bool add_tree(Tree tree) {
    if (!system_is_same_folder(tree.path, tree.watch->ignored) &&
        !notices_add(tree.watch->notices, tree.path))
        return false;
    if (tree.depth > 0)
        files_list(tree.path, add_inner, &tree);
    return true;
}

void folder_watch_add(FolderWatch *watch, const char *path, int depth) {
    Arena arena = {0};
    if (!add_tree((Tree){watch, path, depth, &arena}))
        add_tree((Tree){watch, files_folder_of(path, &arena), 0, &arena});
    arena_free(&arena);
}

void folder_watch_stop(FolderWatch *watch) {
    if (!watch)
        return;
    notices_stop_waiting(watch->notices);
    pthread_join(watch->thread, NULL);
    notices_close(watch->notices);
    free(watch);
}
