// The player's dead. The history keeps each grave as JSON that it never looks into, so one that names
// something of a missing mod's is carried along whole, and can rise once the mod is back.
#pragma once

#include "save/history.h"
#include "world/serial/state_json.h"

// For a `char *` that holds such JSON.
extern const StateCodec GRAVE_TEXT_CODEC;

// The grave of the hero of run `number` as JSON, for the caller to free.
char *graves_dig(const Game *game, int number);
// Who returns in the run with this seed, if anyone does; else a zeroed Grave.
Grave graves_draw(const History *history, const Content *content, uint64_t seed);
