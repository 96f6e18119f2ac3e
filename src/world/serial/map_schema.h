// How a level's cells, and the hero's memory of them, are saved.
#pragma once

#include "world/serial/state_json.h"

extern const StateCodec CELLS_CODEC, REMEMBERED_CODEC;
