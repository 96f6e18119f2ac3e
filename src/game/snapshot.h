// A whole Game as text.
#pragma once

#include "game/game.h"

// For the caller to free.
char *snapshot_write(const Game *game);

// NULL, with the cause in `error`, if the text is damaged or names content that is missing.
Game *snapshot_read(const Content *content, const char *text, char *error, size_t error_size);
