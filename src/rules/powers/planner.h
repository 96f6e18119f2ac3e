// Whether a creature can use a power, and what that costs and takes. Nothing here changes the world or draws
// a random number. What would come of it is rules/preview/forecast.h's to say.
#pragma once

#include "rules/powers/area.h"

typedef struct {
    const StatBlock *user;
    PowerRef power;
    Aim aim;
    bool may_walk;   // the hero, into range
    bool is_casting; // the user's conjure of this power is over, or its channel repeats
} PlanRequest;

int planner_upkeep(const World *world, const StatBlock *user, const PowerDef *power);
Tick planner_conjure_ticks(const World *world, const StatBlock *user, const PowerDef *power);
// Whether using it draws or stows the weapon.
bool planner_changes_grip(const World *world, const StatBlock *user, const PowerDef *power);

// Why a power cannot be used just now, wherever it is aimed. `now` is what power_now gives for it.
Refusal planner_readiness(const World *world, const StatBlock *user, PowerRef power, const PowerDef *now);
// Whether the creature or ground at a cell is something that the power can be aimed at.
bool planner_qualifies(const Viewer *viewer, const StatBlock *user, const PowerDef *power, Point at);
bool planner_reaches(const Viewer *viewer, const PowerDef *power, Point from, Point at);

// Where the range of a plan's second aim is measured from.
static inline Point plan_second_origin(const Plan *plan, const PowerDef *power) {
    return power->second.from == ANCHOR_USER ? plan->origin : plan->aim;
}

// Fills in the refusal, costs, times, origin and aim, and returns what would be released. The plan's lists
// stay empty, but for the walk.
Release planner_prepare(const Viewer *viewer, const PlanRequest *request, Plan *plan);
