#include "save/film/film_store.h"

#include "base/platform/files.h"

const char *film_store_path(const char *stem, Arena *arena) {
    return text_format(arena, "%s.film", stem);
}

const char *film_store_unused_path(const char *stem, Arena *arena) {
    const char *path = film_store_path(stem, arena);
    for (int copy = 2; files_exist(path); copy++)
        path = text_format(arena, "%s-%d.film", stem, copy);
    return path;
}

// Returns where it is now; NULL if it cannot be moved.
static const char *set_aside(const FilmStore *store, Arena *arena) {
    const char *aside = film_store_unused_path(text_format(arena, "%s.earlier", store->stem), arena);
    return files_rename(store->path, aside) ? aside : NULL;
}

static bool write_film(void *context) {
    FilmStore *store = context;
    const Bytes *bytes = &store->reels.bytes;
    if (!store->spent.count)
        return true;
    if (bytes->count && !files_write_durably(store->path, NULL, bytes->items, (size_t)bytes->count))
        return false;
    Arena arena = {0};
    EACH (const int, number, store->spent)
        files_remove(rushes_path(store->stem, *number, &arena));
    store->spent.count = 0;
    arena_free(&arena);
    return true;
}

// A run that outgrows the limits goes on in a second film. False, with the reel left in its rushes, if the
// first cannot be put safely by.
static bool add_reel(FilmStore *store, const Reel *reel, int number) {
    if (!reels_have_room(&store->reels, reel)) {
        Arena arena = {0};
        bool is_kept = !store->path || (write_film(store) && set_aside(store, &arena));
        arena_free(&arena);
        if (!is_kept)
            return false;
        reels_free(&store->reels);
    }
    reels_add(&store->reels, reel, number);
    if (store->path)
        VEC_PUSH(store->spent, number);
    return true;
}

static bool develop(void *context) {
    FilmStore *store = context;
    bool added = add_reel(store, &store->sealed, store->sealed_number);
    VEC_FREE(store->sealed.bytes);
    return added && write_film(store);
}

static void begin_rushes(FilmStore *store, int number) {
    store->number = number;
    store->rushes = store->path ? rushes_path(store->stem, number, &store->arena) : NULL;
    store->written = 0;
    store->torn = false;
}

static void take_in_rushes(FilmStore *store) {
    RushesNumbers numbers = rushes_list(store->stem);
    int last = store->reels.rushes;
    EACH (const int, number, numbers) {
        Reel reel = {0};
        bool usable = rushes_read(rushes_path(store->stem, *number, &store->arena), &reel);
        if (usable && reel.steps && *number > last)
            add_reel(store, &reel, *number);
        else if (usable) // the kill came before its first step, or after the film had it
            VEC_PUSH(store->spent, *number);
        last = int_max(last, *number);
        VEC_FREE(reel.bytes);
    }
    VEC_FREE(numbers);
    begin_rushes(store, last + 1);
}

// False if it must not be written over.
static bool read_film(FilmStore *store, SaveNotice *notice) {
    SaveNotice why = {0};
    if (!files_exist(store->path) || reels_read(&store->reels, store->path, &why))
        return true;
    const char *aside = set_aside(store, &store->arena);
    save_notice_add(notice,
                    MSG_SENTENCES(MSG("{file} cannot be added to.", msg_verbatim(store->path)), why.message,
                                  MSG("It is kept as {copy}.", msg_verbatim(aside ? aside : store->path))));
    save_notice_clear(&why);
    return aside != NULL;
}

void film_store_open(FilmStore *store, const char *stem, SaveNotice *notice) {
    store->stem = span_copy(span_of(stem), &store->arena);
    store->path = film_store_path(stem, &store->arena);
    if (!read_film(store, notice)) {
        store->path = NULL;
        return;
    }
    take_in_rushes(store);
    if (store->spent.count)
        background_write_start(&store->job, write_film, store);
}

static bool finish_job(FilmStore *store, SaveNotice *notice) {
    return background_write_finish(&store->job) || save_notice_unwritten(notice, store->path);
}

bool film_store_note(FilmStore *store, const Reel *reel, SaveNotice *notice) {
    if (!store->path)
        return true;
    bool ok = background_write_is_busy(&store->job) || finish_job(store, notice);
    store->torn = !(store->torn ? rushes_rewrite(store->rushes, reel)
                                : rushes_append(store->rushes, reel, store->written));
    store->written = reel->bytes.count;
    return store->torn ? save_notice_unwritten(notice, store->rushes) : ok;
}

bool film_store_seal(FilmStore *store, Reel reel, SaveNotice *notice) {
    bool ok = finish_job(store, notice);
    store->sealed = reel;
    store->sealed_number = store->number;
    begin_rushes(store, store->number + 1);
    background_write_start(&store->job, develop, store);
    return ok;
}

bool film_store_flush(FilmStore *store, SaveNotice *notice) {
    bool ok = finish_job(store, notice);
    return ok && (write_film(store) || save_notice_unwritten(notice, store->path));
}

void film_store_close(FilmStore *store, SaveNotice *notice) {
    film_store_flush(store, notice);
    reels_free(&store->reels);
    VEC_FREE(store->spent);
    arena_free(&store->arena);
    *store = (FilmStore){0};
}
