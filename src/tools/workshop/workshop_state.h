// How the workshop switches off a creature's innate power, which both editing and writing a scenario must
// know.
#pragma once

#include "game/game_state.h"
#include "tools/workshop/workshop.h"

// A power that a creature has from its record or its gear cannot be taken away, so it is given a cooldown
// that outlasts any run.
enum { BARRED_ROUNDS = 9999 };

static inline bool workshop_is_barred(const World *world, const StatBlock *block, PowerRef power) {
    return stat_block_cooldown_rounds(block, power, world->clock) > BARRED_ROUNDS / 2;
}
