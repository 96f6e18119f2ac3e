// Messages and the log as plain English, for tests to read.
#pragma once

#include "game/game.h"
#include "protocol/refusals.h"

// It lasts until the next call.
const char *english(Message message);
// Whether a line that the log still shows has these words in it.
bool log_says(const Game *game, const char *words);
const char *english_item(const Content *content, ItemStack item);
