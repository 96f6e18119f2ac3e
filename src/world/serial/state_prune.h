// Mends a state that was read with StateLosses: takes out whatever was left leaning on a lost record.
#pragma once

#include "world/serial/state_json.h"
#include "world/world.h"

void level_prune(const Content *content, Level *level);
// Includes the current level. `json` is what the world was read from.
void world_prune(StateReader *reader, World *world, const cJSON *json);
