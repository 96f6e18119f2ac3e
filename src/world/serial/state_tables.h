// The field tables of the saved state, and the checks that span several fields.
#pragma once

#include "world/serial/state_json.h"
#include "world/world.h"

extern const Field POINT_PARTS[], HANDLE_PARTS[], STAT_BLOCK_FIELDS[], HAZARD_STATE_FIELDS[], LEVEL_FIELDS[],
    WORLD_FIELDS[];
extern const StateCodec CELLS_CODEC, RECOLLECTIONS_CODEC;

#define AS_POINT AS_TUPLE(POINT_PARTS)
#define AS_HANDLE AS_TUPLE(HANDLE_PARTS)

// Each returns false, with the cause in `reader`, for state that the rules could not safely run on.
bool level_check(StateReader *reader, const Level *level);
// What a level, the current one or one left behind, shares with the rest of the world.
bool level_check_within(StateReader *reader, const Level *level, const World *world);
// Includes both checks of the current level.
bool world_check(StateReader *reader, const World *world);
