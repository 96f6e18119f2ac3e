// Choosing what a boon or a tome offers, with no random number drawn from the run.
#pragma once

#include "world/world.h"

typedef struct {
    DefKind kind;
    uint64_t seed;
    bool wants_own; // of powers: those of the hero's tree always beat the rest, or else always lose to them
    bool (*suits)(const World *world, DefRef ref);
    const DefRef *taken; // which cannot win
    int taken_count;
} Lottery;

// Each record has a lot of its own, so that gaining one elsewhere leaves the rest of an offer as it was.
// Returns the best that suits, or 0.
DefRef lots_draw(const World *world, const Lottery *lottery);
