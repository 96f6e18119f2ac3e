// A map that is only a drawing: no build step adds to it or checks it.
#pragma once

#include "dungeon/dungeon.h"

// An exit gets the theme's stairs, and an entry none.
void drawn_map_build(const Content *content, ThemeRef theme, const Drawing *drawing, uint64_t seed,
                     Blueprint *blueprint);
