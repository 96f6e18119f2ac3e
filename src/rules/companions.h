// Those who travel with the hero: who they are and what they have been told.
#pragma once

#include "world/world.h"

typedef struct {
    StatBlock *items[MOST_COMPANIONS];
    int count;
} Party;

// Without the hero.
Party companions_of(const World *world);
int companions_room(const World *world);
bool companions_include(const World *world, MonsterRef monster);

// The foe that it was told to attack, while the hero can see it; else NULL.
StatBlock *companions_quarry(const World *world, const StatBlock *companion);
// An attack that is over counts as following.
Order companions_order_of(const World *world, const StatBlock *companion);
// For COMMAND_ORDER. It takes no time.
Refusal companions_command(World *world, Command command);
