// How a plan looks at the world: as it is, or as far as the player knows it.
#pragma once

#include "rules/map/perception.h"

typedef enum {
    VIEW_ALL,     // the world as it is
    VIEW_PLAYER,  // only what the hero sees or remembers
    VIEW_TERRAIN, // as it is, but empty of creatures
} ViewKind;

typedef struct {
    const World *world;
    const Grid *grid;
    ViewKind kind;
} Viewer;

static inline Viewer viewer_of(const World *world, ViewKind kind) {
    bool remembers = kind == VIEW_PLAYER && !world->is_scratch; // a scratch world's map is the memory
    return (Viewer){world, remembers ? &world->level.known : &world->level.grid, kind};
}

// These need `at` to be on the map.
StatBlock *viewer_creature_at(const Viewer *viewer, Point at);
static inline Cell viewer_cell(const Viewer *viewer, Point at) {
    if (viewer->kind != VIEW_PLAYER || viewer->world->is_scratch)
        return *level_cell(&viewer->world->level, at);
    const RememberedCell *seen = level_remembered(&viewer->world->level, at);
    return (Cell){seen->ground, seen->prop, seen->charges};
}
bool viewer_knows_hazard(const Viewer *viewer, const Hazard *hazard);
bool viewer_is_placeable(const Viewer *viewer, Point at);

// Inside the map, not solid and not occupied.
bool viewer_is_free(const Viewer *viewer, Point at);
// The free, harmless cell nearest `near` that a straight line reaches, favouring the side that `toward` is
// on. False if there is none close by.
bool viewer_find_room(const Viewer *viewer, Point near, Point toward, Point *found);
