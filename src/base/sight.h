// Who sees what. Between two cells that are not walls, sight is the same both ways, and sight_field agrees
// with sight_clear. A wall is a cell that is both CELL_SOLID and CELL_OPAQUE.
#pragma once

#include "base/geometry.h"

// Sets visible[index] to 1 for each cell seen from `eye` within the round `radius`. Clears nothing.
void sight_field(const Grid *grid, Point eye, int radius, uint8_t *visible);

// Whether no opaque cell lies strictly between two cells on the grid.
bool sight_clear(const Grid *grid, Point from, Point to);

// The cell `step` steps along the straight line from `from` through `through`, which must differ; the line
// goes on past `through` and may leave the grid. Where it runs exactly between two cells it takes one that is
// not opaque, so whatever can be seen can be shot.
Point sight_line_cell(const Grid *grid, Point from, Point through, int step);
