// Side branches: a painted floor that lies beside another, and the stairs that lead to it.
#pragma once

#include "content/content.h"
#include "tools/workshop/painting/mod_files.h"

// Side stairs in the drawing that no way from `floor` starts at, or no way at all if `floor` is 0. 0 if it
// has none.
TerrainRef branch_loose_stairs(const Content *content, const Drawing *drawing, FloorRef floor);
// Adds a way from `host` to the floor `id`. It starts at loose stairs that the host always has, or else in a
// new room. False if the host is drawn, and so takes no rooms.
bool branch_write(const ModFiles *files, const Content *content, FloorRef host, const char *id);
