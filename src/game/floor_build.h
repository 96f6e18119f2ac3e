// A Blueprint becomes a Level.
#pragma once

#include "dungeon/dungeon.h"
#include "world/world.h"

// The map alone, which level_index must then see. `level` owns nothing beforehand.
void floor_build_lay_out(Level *level, const Content *content, FloorRef floor, const Blueprint *blueprint);
// Adds the monsters, hazards and items to the current level, where the hero must stand already.
void floor_build_populate(World *world, const Blueprint *blueprint);
// NULL if its cell is not free.
StatBlock *floor_build_add_monster(World *world, const Placement *placement);
// That cell if it is free, or else the nearest that is, however far.
Point floor_build_room_near(const World *world, Point near);
