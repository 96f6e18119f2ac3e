// Condenses letters that have been drawn, since the fonts have no narrow cut.
#pragma once

#include "render/gfx/lettering.h"

// What is left of a width when that percentage is taken off it.
static inline int narrowing_width(int width, int percent) {
    return int_divide_up(width * (100 - percent), 100);
}
void narrowing_apply(Lettering *letters, int percent);
