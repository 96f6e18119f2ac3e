// The run in play: starting or continuing it, submitting and saving its commands, and putting it away. It
// also keeps what runs add to: the profile, the talks heard, the bar layouts and the history.
#pragma once

#include "app/play.h"
#include "app/presentation.h"
#include "save/history.h"
#include "save/profile_writer.h"
#include "tools/scenario/attempt.h"

// Zero it and give the first two, which must outlive it. Trouble with files is told through `shown`.
typedef struct {
    const PlayOptions *options;
    Presentation *shown;
    Game *game;        // NULL between runs; while a driver plays, it is the driver's
    RunStore *store;   // NULL between runs, in the workshop, in a trial and while a driver plays
    Attempt *attempt;  // at a trial, which then owns the game; otherwise NULL
    bool data_changed; // since the last snapshot
    bool grave_noted;  // the history knows that the run's revenant is at rest
    Profile profile;
    TalkMemory talks;
    ProfileWriter profile_writer; // saves those two, and the bar layouts
    Endings endings;              // only between the next two calls
} ActiveRun;

// Call each once, before the menus are made. The second finishes endings that were cut short, and credits
// the deeds of past runs. Its `content` may be NULL.
void active_run_load_profile(ActiveRun *run, SaveNotice *notice);
void active_run_catch_up(ActiveRun *run, const Content *content, SaveNotice *notice);
// Saves everything first.
void active_run_free(ActiveRun *run);

void active_run_start(ActiveRun *run, ClassRef hero_class, Millis now);
// `number` 0 is the run that was played last.
void active_run_continue(ActiveRun *run, int number, Millis now);
// Saves and drops any run, and opens a screen that needs none.
void active_run_leave(ActiveRun *run, ScreenId screen);
// Goes on with `game`, which is the same run under reloaded data.
void active_run_replace_game(ActiveRun *run, Game *game, Millis now);

void active_run_submit(ActiveRun *run, Command command, Millis now);
// Gives the answers of last time, and stops at anything new or at a second answer that has effects.
void active_run_skip_talk(ActiveRun *run, Millis now);

// Writes whatever is unsaved, and waits for the disk.
void active_run_save(ActiveRun *run);
// Does the saving that has fallen due, without waiting for the disk.
void active_run_save_due(ActiveRun *run, Millis now);
// Milliseconds until there is more of that; -1 for never.
int active_run_wait(const ActiveRun *run, Millis now);
