#pragma once

#include "game/game.h"

// Fails the test unless the game is as it must be between any two commands.
void invariants_check(const Game *game);
