// Those who travel with the hero.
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
