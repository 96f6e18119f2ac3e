#include "base/platform/folder_watch.h"

#include "base/field.h"
#include "base/geometry.h"
#include "base/platform/files.h"
#include "base/platform/system.h"
#include "base/rng.h"
#include "base/text.h"

#include <errno.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

enum {
    TICK_MS = 40,
    SETTLE_MS = 8,      // an editor saves in several steps; after this long without one, the file is whole
    NAMES_A_TICK = 128, // a larger tree is looked at less often, so that each costs about the same
    MOST_NAMES = 200000 // in a tree, which links could make endless
};

// The names, sizes and times in a tree, as one number.
typedef struct {
    uint64_t sum;
    int names;
} Fingerprint;

typedef struct {
    const char *path;
    int depth;
    Fingerprint seen; // has no names until the first look
    int rest;         // ticks until the next look
} Tree;

struct FolderWatch {
    void (*changed)(void *context);
    void *context;
    const char *ignored;
    pthread_t thread;
    pthread_mutex_t lock; // over all that follows
    pthread_cond_t stop;
    bool stopping;
    VEC(Tree) trees;
    Arena paths;
};

// One look at a tree, at one path in it.
typedef struct {
    const FolderWatch *watch;
    Fingerprint *print;
    Arena *arena;
    const char *path;
    int depth;
    bool counts; // whether a file at `path` matters
    bool in_ignored;
} Walk;

// Leaves out editors' own files, such as a.txt~, and whatever else the game does not read.
static bool is_game_file(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && span_index(span_of(ending + 1), NAMES("txt", "json", "po", "zip", "png", "wav", "ogg",
                                                           "mp3", "flac", "opus")) >= 0;
}

static void visit_name(void *context, const char *name);

// Adds a path to the fingerprint. The hashes are summed, because a folder lists its names in no set order.
static void visit(Walk walk) {
    FileStatus status;
    if (++walk.print->names > MOST_NAMES || !system_file_status(walk.path, &status))
        return;
    uint64_t name = hash_bytes(HASH_START, walk.path, strlen(walk.path));
    if (!status.is_folder) {
        walk.print->sum += walk.counts ? hash_bytes(name, &status.version, sizeof status.version) : 0;
    } else if (walk.depth < 0) {
        walk.print->sum += name;
    } else {
        walk.in_ignored = walk.watch->ignored && system_is_same_folder(walk.path, walk.watch->ignored);
        files_list(walk.path, visit_name, &walk);
    }
}

static void visit_name(void *context, const char *name) {
    Walk walk = *(const Walk *)context;
    walk.path = text_format(walk.arena, "%s/%s", walk.path, name);
    walk.depth--;
    walk.counts = !walk.in_ignored && is_game_file(name);
    visit(walk);
}

static Fingerprint fingerprint(const FolderWatch *watch, const char *path, int depth) {
    Fingerprint print = {0};
    Arena arena = {0};
    visit((Walk){watch, &print, &arena, path, depth, .counts = true});
    arena_free(&arena);
    return print;
}

// Call with the lock held. False once the watch is to stop.
static bool pause_for(FolderWatch *watch, int milliseconds) {
    enum { MILLION = 1000 * 1000, BILLION = 1000 * MILLION };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    long nanoseconds = until.tv_nsec + (long)milliseconds * MILLION;
    until.tv_sec += nanoseconds / BILLION;
    until.tv_nsec = nanoseconds % BILLION;
    if (!watch->stopping)
        pthread_cond_timedwait(&watch->stop, &watch->lock, &until);
    return !watch->stopping;
}

// The lock is let go during the look, so that adding a tree never waits for the disk.
static bool tree_changed(FolderWatch *watch, int index) {
    Tree tree = watch->trees.items[index];
    pthread_mutex_unlock(&watch->lock);
    Fingerprint print = fingerprint(watch, tree.path, tree.depth);
    pthread_mutex_lock(&watch->lock);
    watch->trees.items[index] = (Tree){tree.path, tree.depth, print, print.names / NAMES_A_TICK};
    return tree.seen.names && print.sum != tree.seen.sum;
}

static void *keep_watch(void *context) {
    FolderWatch *watch = context;
    pthread_mutex_lock(&watch->lock);
    while (pause_for(watch, TICK_MS)) {
        bool changed = false;
        for (int i = 0; i < watch->trees.count; i++)
            if (watch->trees.items[i].rest-- == 0)
                while (tree_changed(watch, i) && pause_for(watch, SETTLE_MS))
                    changed = true;
        if (changed)
            watch->changed(watch->context);
    }
    pthread_mutex_unlock(&watch->lock);
    return NULL;
}

static void free_watch(FolderWatch *watch) {
    pthread_cond_destroy(&watch->stop);
    pthread_mutex_destroy(&watch->lock);
    VEC_FREE(watch->trees);
    arena_free(&watch->paths);
    free(watch);
}

FolderWatch *folder_watch_start(void (*changed)(void *context), void *context, const char *ignored) {
    FolderWatch *watch = memory_alloc(1, sizeof *watch);
    *watch = (FolderWatch){changed, context, ignored};
    pthread_mutex_init(&watch->lock, NULL);
    pthread_cond_init(&watch->stop, NULL);
    int failure = pthread_create(&watch->thread, NULL, keep_watch, watch);
    if (!failure)
        return watch;
    free_watch(watch);
    errno = failure;
    return NULL;
}

static void add_tree(FolderWatch *watch, const char *path, int depth, bool looks_now) {
    pthread_mutex_lock(&watch->lock);
    bool known = false;
    EACH (const Tree, tree, watch->trees)
        known = known || strcmp(tree->path, path) == 0;
    if (!known)
        VEC_PUSH(watch->trees, (Tree){span_copy(span_of(path), &watch->paths), depth,
                                      looks_now ? fingerprint(watch, path, depth) : (Fingerprint){0}});
    pthread_mutex_unlock(&watch->lock);
}

void folder_watch_add(FolderWatch *watch, const char *path, int depth) {
    add_tree(watch, path, depth, true);
}

void folder_watch_add_soon(FolderWatch *watch, const char *path, int depth) {
    add_tree(watch, path, depth, false);
}

void folder_watch_stop(FolderWatch *watch) {
    if (!watch)
        return;
    pthread_mutex_lock(&watch->lock);
    watch->stopping = true;
    pthread_cond_signal(&watch->stop);
    pthread_mutex_unlock(&watch->lock);
    pthread_join(watch->thread, NULL);
    free_watch(watch);
}
