// A Blueprint becomes a Level.
#pragma once

#include "dungeon/dungeon.h"
#include "world/world.h"

// The map alone, which level_index must then see. `level` owns nothing beforehand.
void floor_build_lay_out(Level *level, const Content *content, FloorRef floor, const Blueprint *blueprint);
// Adds the monsters, hazards and items to the current level, where the hero must stand already.
void floor_build_populate(World *world, const Blueprint *blueprint);
