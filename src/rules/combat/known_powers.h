// Which powers a creature can use, from its definition, its learning, its gear and what it carries.
#pragma once

#include "world/world.h"

// Beyond `count` the contents are unspecified.
typedef struct {
    PowerRef items[MAX_KNOWN_POWERS];
    int count;
} PowerList;

// Lists a creature's powers: innate, learnt and granted by worn items.
void known_powers_list(const World *world, const StatBlock *block, PowerList *powers);
// Lists its known powers, its plain attack, and the powers of the consumables that it carries.
void known_powers_usable(const World *world, const StatBlock *block, PowerList *powers);
bool known_powers_include(const World *world, const StatBlock *block, PowerRef power);
// Whether the creature could use the power, but for the form that a status has given it.
bool known_powers_is_suspended(const World *world, const StatBlock *block, PowerRef power);
// The attack in a creature's definition, which it can use whatever it holds.
PowerRef known_powers_own_attack(const World *world, const StatBlock *block);
// The attack that a bump makes: the creature's own, or for the hero that of the worn weapon.
PowerRef known_powers_plain_attack(const World *world, const StatBlock *block);
// The carried stack that using this power would take one, or a charge, from; NULL if none.
Item *known_powers_consumable(const World *world, const StatBlock *block, PowerRef power);
int known_powers_uses_left(const World *world, const StatBlock *block, PowerRef power);
