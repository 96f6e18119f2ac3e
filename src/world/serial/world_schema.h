// The field tables of the saved state, as far as the game needs them to keep floors that were left.
#pragma once

#include "world/world.h"

// The saved part of a level as one line of JSON, for the caller to free.
char *level_to_text(const Content *content, const Level *level);

// Fills a zeroed Level, but for what level_index derives. On failure it says why and leaves nothing to free.
bool level_from_text(const Content *content, const char *text, Level *level, char *error, size_t error_size);

// Covers everything that is saved.
uint64_t world_hash(const World *world);
