// An attempt at a [trial]: it counts moves, judges the goal, and takes moves back.
#pragma once

#include "game/game.h"

typedef struct TrialRun TrialRun;

typedef enum { TRIAL_OPEN, TRIAL_SOLVED, TRIAL_FAILED } TrialState;

// `def` must outlive the run.
TrialRun *trial_start(const Content *content, const TrialDef *def);
void trial_free(TrialRun *run);

// A command is one move at most: one that would walk takes only its first step.
Refusal trial_submit(TrialRun *run, Command command);
// Goes back to just after that many moves, by playing them again in a new Game.
void trial_rewind(TrialRun *run, int moves);

// The run owns it.
Game *trial_game(const TrialRun *run);
const TrialDef *trial_def(const TrialRun *run);
TrialState trial_state(const TrialRun *run);
int trial_moves(const TrialRun *run);

// Plays the solution from the start, and adds to `failures` whatever keeps it from holding.
void trial_play_solution(TrialRun *run, Diagnostics *failures);
// The same in a run of its own. Returns the moves that it took, or 0 if it does not hold.
int trial_check(const Content *content, const TrialDef *def, Diagnostics *failures);
