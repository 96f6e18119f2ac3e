// A generated floor as a PNG file, with everything on it shown.
#pragma once

#include "app/cli_options.h"
#include "dungeon/dungeon.h"

// Prints the cause of a failure.
CliStatus cli_floor_picture(const Content *content, FloorRef floor, const Blueprint *blueprint,
                            const char *path);
