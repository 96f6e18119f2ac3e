// Runs on disk: a snapshot of the whole state and a journal of the commands since.
#pragma once

#include "game/game.h"

typedef struct RunStore RunStore;

// A sentence for the player that names the file and the cause; empty if all went well.
typedef struct {
    char text[512];
} SaveNotice;

// What the title screen shows of a run, read without loading it.
typedef struct {
    char class_id[64];
    int depth, level, turn;
} RunSummary;

// Whether `folder` holds a run that has not ended; if so, describes the latest.
bool run_store_latest(const char *folder, RunSummary *summary);

// Starts storing a new run beside any others. Never NULL: if writing fails, `notice` says so and play goes
// on.
RunStore *run_store_create(const char *folder, const Game *game, SaveNotice *notice);

// Loads the latest run that has not ended, changing nothing on disk. NULL, with the cause in `notice`, if
// there is none or it cannot be opened. A notice may come with success too. The caller owns `*game`.
RunStore *run_store_open(const char *folder, const Content *content, Game **game, SaveNotice *notice);

// Call after each command that game_submit accepted, before its events are shown. Takes a snapshot when one
// is due. These two return false, with a notice, if writing failed.
bool run_store_record(RunStore *store, const Game *game, Command command, SaveNotice *notice);
bool run_store_snapshot(RunStore *store, const Game *game, SaveNotice *notice);

// Writes nothing.
void run_store_close(RunStore *store);

// The action bar as last arranged for a class, kept in `folder` from run to run. All 0 if there is none.
void bar_layout_load(const char *folder, const Content *content, ClassRef hero_class,
                     PowerRef layout[BAR_SLOTS], SaveNotice *notice);
bool bar_layout_save(const char *folder, const Game *game, SaveNotice *notice);
