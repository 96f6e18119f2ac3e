// Questions about the graph of floors, whatever the run.
#pragma once

#include "content/content.h"

// Whether each floor is in the set, by FloorRef. Its maker frees it with `free`.
typedef bool *FloorSet;

FloorSet floor_set_new(const Content *content);
// The floor, and all that stairs down can lead to from it.
FloorSet routes_from(const Content *content, FloorRef floor);
// Adds each floor from which a hero can get to the set, whatever they choose at a fork.
void routes_add_sure_approaches(const Content *content, FloorSet set);

// The way that starts at this terrain on the floor; NULL if it is no way's own stairs.
const Exit *routes_exit_by(const FloorDef *floor, TerrainRef stairs);
