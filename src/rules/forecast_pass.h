// The inside of a forecast, shared by the files that make it up.
#pragma once

#include "rules/effect_walk.h"

// A copy of a victim, and what has befallen it.
typedef struct {
    StatBlock block; // first, so that a StatBlock pointer leads back to its StandIn
    int damage, healing;
    StatusRef status;
    bool interrupted;
} StandIn;

// One run through the effects, with every die and chance at its lowest or at its highest.
typedef struct {
    EffectRunner runner; // first, likewise
    bool highest;
    bool met_chance; // so the other extreme could differ
    JobQueue jobs;
    VEC(Point) spent; // cells whose reaction has gone off
} Pass;

// The `apply` of a Pass's runner.
void forecast_apply(EffectRunner *runner, const Effect *effect, const EffectContext *context);
