// How points and handles are saved. Every other table of the saved state uses them.
#pragma once

#include "world/serial/state_json.h"

extern const Field POINT_PARTS[], HANDLE_PARTS[];

#define AS_POINT AS_TUPLE(POINT_PARTS)
#define AS_HANDLE AS_TUPLE(HANDLE_PARTS)
