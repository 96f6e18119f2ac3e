// Aiming a running channel anew for its next repeat.
#pragma once

#include "rules/powers/planner.h"

// Whether the creature is between the repeats of a steered channel.
bool steering_is_possible(const World *world, const StatBlock *user);
// The next repeat, aimed as near to `wanted` as the channel can turn.
PlanRequest steering_request(const Viewer *viewer, const StatBlock *user, Aim wanted);
// Makes that the channel's aim, unless it is refused.
Refusal steering_turn(World *world, ViewKind view, StatBlock *user, Aim wanted);
