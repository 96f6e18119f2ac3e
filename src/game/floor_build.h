// Builds a Level and its contents from the generator's Blueprint.
#pragma once

#include "dungeon/dungeon.h"
#include "world/world.h"

// Builds the map alone; call level_index afterwards. `level` must own nothing beforehand.
void floor_build_lay_out(Level *level, const Content *content, FloorRef floor, const Blueprint *blueprint);
// Adds the monsters, hazards and items to the current level, where the hero must stand already.
void floor_build_populate(World *world, const Blueprint *blueprint);
// Adds a monster; NULL if its cell is not free.
StatBlock *floor_build_add_monster(World *world, const Placement *placement);
// Returns `near` if that cell is free, or else the nearest free cell, however far.
Point floor_build_room_near(const World *world, Point near);
