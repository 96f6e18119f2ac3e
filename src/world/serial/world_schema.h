// How a level and the whole world are saved.
#pragma once

#include "world/serial/state_json.h"
#include "world/world.h"

extern const Field GRAVE_FIELDS[], LEVEL_FIELDS[], WORLD_FIELDS[];

// The saved part of a level as one line of JSON, for the caller to free.
char *level_to_text(const Content *content, const Level *level);

// Fills a zeroed Level, but for what level_index derives. On failure it says why and leaves nothing to free.
bool level_from_text(const Content *content, const char *text, Level *level, char *error, size_t error_size);

// Covers everything that is saved.
uint64_t world_hash(const World *world);
