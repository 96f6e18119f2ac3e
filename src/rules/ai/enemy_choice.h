// Which power a monster or companion uses, judged from the same plans that the player is shown.
#pragma once

#include "world/world.h"

typedef struct {
    PowerRef power; // 0 if nothing is worth using
    Aim aim;
} Choice;

// Any useful power comes before the plain attack.
Choice enemy_choose(const World *world, const StatBlock *self, const StatBlock *foe);
// Turns a steered channel as soon as it has been cast, so that its next repeat is painted for a whole round.
void enemy_steer(World *world, StatBlock *self);
// Its plain attack, if that is worth making.
Choice enemy_choose_attack(const World *world, const StatBlock *self, const StatBlock *foe);
