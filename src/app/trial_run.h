// A trial in play. It takes the place of a run, but keeps nothing except its best result.
#pragma once

#include "app/active_run.h"
#include "tools/scenario/trial.h"

// In all of these `file` is the shared file that is being played, or NULL. Results in one are not kept, since
// anyone can give a trial any id.
void trial_run_start(ActiveRun *run, TrialRef trial, const char *file, Millis now);
// Starts the trial in play again under new data. False if none is in play, or the data no longer has it.
bool trial_run_reopen(ActiveRun *run, const char *file, Millis now);

void trial_run_submit(ActiveRun *run, Command command, const char *file, Millis now);
// Goes back to just after that many moves.
void trial_run_take_back(ActiveRun *run, int moves, const char *file, Millis now);
