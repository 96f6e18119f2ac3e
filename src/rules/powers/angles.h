// Comparing and turning directions on the grid, in whole numbers.
#pragma once

#include "base/geometry.h"

// Whether `offset` lies in a cone of that width about `axis`. One of the two must be within a power's range.
bool angle_is_within(Point axis, Point offset, int degrees);
// Clockwise. Each cell moves along its own square ring, so a shape loses none and doubles none.
Point angle_turn_an_eighth(Point offset);
