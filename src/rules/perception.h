// What creatures can see, and the Viewer through which plans look at the world.
#pragma once

#include "world/world.h"

int perception_radius(const World *world, const StatBlock *block);
bool perception_sees(const World *world, const StatBlock *block, Point at);

// Recomputes the cells that the hero sees.
void perception_look(World *world);
// As of the last look. `at` must be on the map.
static inline bool perception_in_view(const World *world, Point at) {
    return world->cache.visible[level_cell_index(&world->level, at)] != 0;
}

// Whether `observer` makes out a creature whose cell it sees.
static inline bool perception_discerns(const StatBlock *observer, const StatBlock *other) {
    return !stat_block_is(other, STAT_INVISIBLE) || other->conjure.power ||
           point_steps(observer->at, other->at) <= 1 || sides_friendly(observer->side, other->side);
}
// Whether the hero sees it, as of the last look.
static inline bool perception_shows(const World *world, const StatBlock *block) {
    return perception_in_view(world, block->at) && perception_discerns(world_hero(world), block);
}

typedef enum {
    VIEW_ALL,     // the world as it is
    VIEW_PLAYER,  // only what the hero sees or remembers
    VIEW_TERRAIN, // as it is, but empty of creatures
} ViewKind;

typedef struct {
    const World *world;
    const Grid *grid;
    ViewKind kind;
    VEC(StatBlock *) stand_ins; // a forecast's copies, found in place of their originals
} Viewer;

static inline Viewer viewer_of(const World *world, ViewKind kind) {
    return (Viewer){world, kind == VIEW_PLAYER ? &world->level.known : &world->level.grid, kind};
}

// These need `at` to be on the map.
StatBlock *viewer_creature_at(const Viewer *viewer, Point at);
Cell viewer_cell(const Viewer *viewer, Point at);
bool viewer_knows_hazard(const Viewer *viewer, const Hazard *hazard);
bool viewer_is_placeable(const Viewer *viewer, Point at);

// Inside the map, not solid and not occupied.
bool viewer_is_free(const Viewer *viewer, Point at);
// The free, harmless cell nearest `near` that a straight line reaches, favouring the side that `toward` is
// on. False if there is none close by.
bool viewer_find_room(const Viewer *viewer, Point near, Point toward, Point *found);
