// Runs on disk: a snapshot of the whole state and a journal of the commands since.
#pragma once

#include "game/game.h"
#include "save/save_notice.h"

typedef struct RunStore RunStore;

// What the title screen shows of a run, read without loading it.
typedef struct {
    char class_id[64];
    int depth, level, turn;
    int number; // of the run, within its folder
    char name[HERO_NAME_BYTES];
} SavedRun;

// The runs that have not ended. The list has the latest first, and returns how many it filled in.
int run_store_count(const char *folder);
int run_store_list(const char *folder, SavedRun *summaries, int capacity);
static inline bool run_store_latest(const char *folder, SavedRun *summary) {
    return run_store_list(folder, summary, 1) > 0;
}

// False, leaving `summary` alone, unless that run is there and has not ended.
bool run_store_describe(const char *folder, int number, SavedRun *summary);
// Ends a run that nobody is playing, as it stands.
bool run_store_abandon(const char *folder, int number, SaveNotice *notice);

// Starts storing a new run beside any others. Never NULL: if writing fails, `notice` says so and play goes
// on.
RunStore *run_store_create(const char *folder, const Game *game, SaveNotice *notice);

// Loads a run that has not ended, or the latest for number 0, and keeps other copies of the game off it. What
// only the journal had goes into a snapshot at once. NULL, with the cause in `notice`, if there is none or it
// cannot be opened. A notice may come with success too. The caller owns `*game`.
RunStore *run_store_open_run(const char *folder, int number, const Content *content, Game **game,
                             SaveNotice *notice);
static inline RunStore *run_store_open(const char *folder, const Content *content, Game **game,
                                       SaveNotice *notice) {
    return run_store_open_run(folder, 0, content, game, notice);
}
// Loads the latest run only to look at it, even while it is being played.
Game *run_store_peek(const char *folder, const Content *content, SaveNotice *notice);

// Call after each command that game_submit accepted, before its events are shown. When a snapshot is due it
// is put on the disk in the background, and a later call tells of any failure. These five return false, with
// a notice, if writing failed.
bool run_store_record(RunStore *store, const Game *game, Command command, SaveNotice *notice);
// Takes the snapshots that fall due with time, which is in milliseconds from any start. Call it after
// run_store_record, and again when run_store_wait has passed.
bool run_store_update(RunStore *store, const Game *game, uint32_t now, SaveNotice *notice);
// Takes a snapshot and waits for it.
bool run_store_snapshot(RunStore *store, const Game *game, SaveNotice *notice);
// Takes a snapshot and waits for it, unless the last one is of the game as it stands.
bool run_store_snapshot_if_changed(RunStore *store, const Game *game, SaveNotice *notice);
// Waits until the last snapshot is on the disk.
bool run_store_flush(RunStore *store, SaveNotice *notice);

// Milliseconds until a snapshot falls due; -1 if none will.
int run_store_wait(const RunStore *store, uint32_t now);

int run_store_number(const RunStore *store);

// Closes the store without taking a new snapshot.
void run_store_close(RunStore *store);

// A copy of a run under other data: a save and a load. NULL, with the cause in `notice`, if it holds
// something that the data lacks.
Game *run_carry_over(const Game *game, const Content *content, SaveNotice *notice);

// Plays a journal from the start of its run, and returns where that ended. `notice` gets the first difference
// from what was recorded.
RunView run_replay(const char *path, const Content *content, SaveNotice *notice);
