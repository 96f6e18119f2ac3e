// A generated floor as a PNG file, with everything on it shown.
#pragma once

#include "dungeon/dungeon.h"

// Prints the cause of a failure to stderr.
bool floor_picture_write(const Content *content, FloorRef floor, const Blueprint *blueprint,
                         const char *path);
