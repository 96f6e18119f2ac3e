// A painting as a map to fight on.
#pragma once

#include "dungeon/dungeon.h"
#include "tools/workshop/painting/painting.h"

// Only what is painted is there. False, leaving nothing to free, if the hero has nowhere to stand or it holds
// more kinds of cell than there are characters.
bool painted_map_build(const Painting *painting, const Content *content, uint64_t seed, Blueprint *blueprint);
