// Runs a [scenario] one step at a time, so that it can be watched as well as checked.
#pragma once

#include "game/game.h"

typedef struct ScenarioRun ScenarioRun;

// `scenario` counts from 1 to content_count(content, KIND_SCENARIO).
ScenarioRun *scenario_start(const Content *content, DefRef scenario);
void scenario_free(ScenarioRun *run);

// Submits at most one command. A failed `expect` is added to `failures` with its place and values, and
// an unexpected refusal as a warning. Returns false once nothing is left to do.
bool scenario_step(ScenarioRun *run, Diagnostics *failures);

// The run owns both, and a step may replace them. The events are those of the last step, or of the set-up.
Game *scenario_game(const ScenarioRun *run);
EventList scenario_events(const ScenarioRun *run);
