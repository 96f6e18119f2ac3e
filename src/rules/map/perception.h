// What creatures can see: how far, which cells, and which other creatures.
#pragma once

#include "world/world.h"

int perception_radius(const World *world, const StatBlock *block);
// Whether a creature would see a cell if the map were as `grid` has it.
bool perception_sees_on(const World *world, const Grid *grid, const StatBlock *block, Point at);
static inline bool perception_sees(const World *world, const StatBlock *block, Point at) {
    return perception_sees_on(world, &world->level.grid, block, at);
}

// Recomputes the cells that the hero sees.
void perception_look(World *world);
// Whether the hero sees a cell, as of the last perception_look. `at` must be on the map.
static inline bool perception_in_view(const World *world, Point at) {
    return world->cache.visible[level_cell_index(&world->level, at)] != 0;
}

// Whether `observer` makes out a creature whose cell it sees.
static inline bool perception_discerns(const StatBlock *observer, const StatBlock *other) {
    return !stat_block_is(other, STAT_INVISIBLE) || other->conjure.power ||
           point_steps(observer->at, other->at) <= 1 || sides_friendly(observer->side, other->side);
}
// Whether the hero sees a creature, as of the last perception_look.
static inline bool perception_shows(const World *world, const StatBlock *block) {
    return perception_in_view(world, block->at) && perception_discerns(world_hero(world), block);
}
