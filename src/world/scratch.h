// A scratch world: a World that the real rules can run on without touching the run. It holds only the
// creatures and hazards that it is given, tells the player nothing, and has dice that do not roll.
#pragma once

#include "world/world.h"

// The scratch world that `real` keeps for this map, as `real` is now but for having no creatures, hazards,
// loot or coming moments. It lasts until the next call for the same map, or until `real` changes.
World *scratch_begin(const World *real, ScratchMap map, Luck luck);

// Where there are no dice there is no luck to load, and a forecast is exact.
static inline Rng scratch_dice(const World *real, Luck luck) {
    return real->combat.is_even ? real->combat : (Rng){.luck = luck};
}

// A preview of a whole turn loads each side's dice apart.
typedef struct {
    Luck heros, others;
} Dice;

// Makes `combat` the dice of the hero's side, or everyone else's. Only a world that `is_live` has two sets.
static inline void scratch_use_dice(World *scratch, bool heros) {
    if (!scratch->notes.is_live || scratch->notes.uses_heros_dice == heros)
        return;
    Rng idle = scratch->notes.idle_dice;
    scratch->notes.idle_dice = scratch->combat;
    scratch->combat = idle;
    scratch->notes.uses_heros_dice = heros;
}

// Copies a creature, with its handle and what it carries. Add them by rising slot, the hero first. One that
// is not `on_map` can be reached only through its handle.
void scratch_add_creature(World *scratch, const World *real, const StatBlock *block, bool on_map);
// The copy has a new slot, and is not on the timeline.
Hazard *scratch_add_hazard(World *scratch, const Hazard *hazard);
