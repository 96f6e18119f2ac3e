// How cells and creatures look to the player.
#pragma once

#include "world/world.h"

// What the hero takes away from seeing a cell now.
Recollection appearance_recollect(const World *world, Point at);
// From the hero's memory, and from the cell itself if it is in view.
CellView appearance_of_cell(const World *world, Point at);

bool appearance_is_shown(const World *world, const StatBlock *block);
ActorView appearance_of_actor(const World *world, const StatBlock *block);
FloorView appearance_of_floor(const World *world);
