// Where a recorder's reels go: into memory, and for a saved run into its film as well. The film is only ever
// replaced whole, and rushes are removed once it is safely on the disk. The caller holds the run's lock.
#pragma once

#include "base/platform/background_write.h"
#include "save/film/reels.h"
#include "save/film/rushes.h"

// Zeroed is empty, and keeps nothing on disk. It must stay where it is.
typedef struct {
    const char *stem, *path; // of the run's files, and of its film
    Arena arena;
    // The rushes of the reel in hand
    int number, written;
    const char *rushes;
    bool torn;
    // The background write has these while it is under way
    BackgroundWrite job;
    Reels reels;
    Reel sealed;
    int sealed_number;
    RushesNumbers spent; // the reels hold them, and the film may not yet
} FilmStore;

const char *film_store_path(const char *stem, Arena *arena);
// STEM.film or, if that is taken, the like with a number.
const char *film_store_unused_path(const char *stem, Arena *arena);

// Has an empty store go on with a run's film, and takes in any rushes that a kill left. A film that cannot be
// used is moved aside, with a notice.
void film_store_open(FilmStore *store, const char *stem, SaveNotice *notice);
// Call after each step. These return false, with a notice, if writing has failed.
bool film_store_note(FilmStore *store, const Reel *reel, SaveNotice *notice);
// Takes over the reel's bytes, which are packed and written in the background.
bool film_store_seal(FilmStore *store, Reel reel, SaveNotice *notice);
// Waits until all that is sealed is in `reels` and on the disk.
bool film_store_flush(FilmStore *store, SaveNotice *notice);
// Flushes it and empties it.
void film_store_close(FilmStore *store, SaveNotice *notice);
