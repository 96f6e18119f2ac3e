// An attempt at a [trial]: it counts moves, judges the goal, and takes moves back.
#pragma once

#include "game/game.h"

typedef struct Attempt Attempt;

// The highest `par` stands for none, as in a painted trial that has yet to be solved.
enum { NO_PAR = 99 };

typedef enum { TRIAL_OPEN, TRIAL_SOLVED, TRIAL_FAILED } TrialState;

// `def` must outlive the attempt.
Attempt *attempt_start(const Content *content, const TrialDef *def);
void attempt_free(Attempt *attempt);

// A command is one move at most: one that would walk takes only its first step.
Refusal attempt_submit(Attempt *attempt, Command command);
// Goes back to just after that many moves, by playing them again in a new Game.
void attempt_rewind(Attempt *attempt, int moves);

// Makes the game's events those that build its scene from nothing.
void attempt_retell(Attempt *attempt);

// The attempt owns it.
Game *attempt_game(const Attempt *attempt);
const TrialDef *attempt_def(const Attempt *attempt);
TrialState attempt_state(const Attempt *attempt);
int attempt_moves(const Attempt *attempt);
// One of those given so far, from 0. False after the last.
bool attempt_command(const Attempt *attempt, int index, Command *command);
const struct Room *attempt_room(const Attempt *attempt);

// Gives the command of one `do` line.
Refusal attempt_play_step(Attempt *attempt, const ScenarioStep *step);
// Says yes for as long as the hero is asked whether to go on with a wind-up.
void attempt_go_on(Attempt *attempt);
