// A band is a group of monsters that wakes as one. Its members keep pace with one another and time their
// wind-ups to overlap.
#pragma once

#include "world/world.h"

// Visits the living of `block`'s band, itself and any stake among them; nobody if it has none.
#define EACH_IN_BAND(name, level, block)                                                                     \
    if ((block)->band)                                                                                       \
        EACH_CREATURE (name, level)                                                                          \
            if ((name)->band == (block)->band)

// The stake that its band guards; NULL if there is none.
StatBlock *band_stake(const World *world, const StatBlock *block);
// Whether it should let the others catch up before it steps toward `foe_at`.
bool band_waits(const World *world, const StatBlock *self, Point foe_at);
// Brings forward the turn of a fighter who has stepped toward `foe_at` and is still far from it.
void band_hurry(World *world, StatBlock *self, Point foe_at);
// Whether one of its band is, other than a stake.
bool band_is_winding_up(const World *world, const StatBlock *self);
// Whether it should save a wind-up until another, who is on the way, can begin one that overlaps it.
bool band_holds_fire(const World *world, const StatBlock *self, PowerRef power, Point foe_at);
