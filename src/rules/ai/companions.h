// Lists and counts the companions: the creatures that travel with the hero.
#pragma once

#include "world/world.h"

typedef struct {
    StatBlock *items[MOST_COMPANIONS];
    int count;
} Party;

// The companions on this floor. The hero is not among them.
Party companions_of(const World *world);
int companions_room(const World *world);
bool companions_include(const World *world, MonsterRef monster);
