// What a power would do, found by casting it in a scratch world and resolving what follows with the rules of
// a real turn. No effect has forecasting code of its own.
//
// A forecast supposes that nobody else acts, no round ends and the power hits. It runs with the least luck
// and, if a die decided anything, again with the most; what differs between the passes is marked as chance.
// Nothing here changes the world or draws a random number.
#pragma once

#include "rules/powers/planner.h"

// A forecast stops after this many moments, since missiles that launch missiles need never end.
enum { FORECAST_MOST_MOMENTS = 1000 };

// The whole plan. For VIEW_PLAYER the scratch world holds only what the hero sees or remembers.
void forecast_plan(const Viewer *viewer, const PlanRequest *request, Plan *plan);
