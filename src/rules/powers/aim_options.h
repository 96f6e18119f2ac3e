// The few aims that are worth a forecast. Monsters, the bot and the cursor choose among these, so the cost of
// a choice is bounded however crowded the floor and however long the range.
#pragma once

#include "rules/powers/planner.h"

enum { MOST_CREATURE_AIMS = 6, MOST_CARRYING_AIMS = 2 };
enum { MOST_AIM_OPTIONS = MOST_CREATURE_AIMS + MOST_CARRYING_AIMS + DIRECTION_COUNT };

typedef struct {
    Aim items[MOST_AIM_OPTIONS];
    int count;
} AimOptions;

// The creatures within `range` of `from` that the user can see, but not the user: its foes first, and the
// nearest first.
AimOptions aim_options_creatures(const Viewer *viewer, const StatBlock *user, Point from, int range);

// Whether aim_options_from has more to offer than the aim that it is given.
static inline bool aim_options_vary(const PowerDef *power) {
    return power->second.target ||
           (power->shape == SHAPE_DRAWN && power_is_aimed(power) && power->target != TARGET_ENTITY);
}
// The request's aim with each likely second aim; for a drawn area, that aim and the cells or directions
// around.
AimOptions aim_options_from(const Viewer *viewer, const PlanRequest *request, const PowerDef *power);
