// How cells and creatures look to the player.
#pragma once

#include "world/world.h"

// What the hero will remember of a cell after seeing it now.
RememberedCell appearance_as_remembered(const World *world, Point at);
// How a cell looks: from the hero's memory, and from the cell itself if it is in view.
CellView appearance_of_cell(const World *world, Point at);

bool appearance_is_shown(const World *world, const StatBlock *block);
ActorView appearance_of_actor(const World *world, const StatBlock *block);
FloorView appearance_of_floor(const World *world);
