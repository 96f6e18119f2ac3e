// Which power a monster or companion uses, judged from the same plans that the player is shown.
#pragma once

#include "world/world.h"

typedef struct {
    PowerRef power; // 0 if nothing is worth using
    Aim aim;
} Choice;

// Any useful power comes before the plain attack.
Choice enemy_choose(const World *world, const StatBlock *self, const StatBlock *foe);
