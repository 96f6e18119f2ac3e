// Following the foes' attacks one by one: which are painted now, and what becomes of them.
#pragma once

#include "game/game.h"
#include "protocol/ledger.h"
#include "protocol/telegraph.h"

// Replaces the contents of `telegraphs` with the attacks that paint a cell in view.
void game_telegraphs(const Game *game, Telegraphs *telegraphs);

// From now on the game adds to `ledger`, which the caller owns and empties. NULL stops that.
void game_keep_ledger(Game *game, Ledger *ledger);
