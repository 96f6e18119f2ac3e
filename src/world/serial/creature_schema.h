// How creatures and hazards are saved.
#pragma once

#include "world/serial/state_json.h"

extern const Field STAT_BLOCK_FIELDS[], HELD_GLYPH_FIELDS[], HAZARD_STATE_FIELDS[];
