// Queries about danger that the hero is already in, to which the player's eye should be drawn.
#pragma once

#include "game/game.h"

// The name of a protective status or sustained power that the last command ended in the middle of a fight;
// otherwise NULL. `before` and `after` are the hero on either side of `command`.
const char *game_lost_defence(const Game *game, const HeroView *before, const HeroView *after,
                              Command command);
// Whether the last command brought the hero to harm, under a telegraph or to another floor.
bool game_was_alarming(const Game *game);
// At PROMPT_CONJURE: whether the hero, having finished the conjure, acts again before a blow lands.
bool game_conjure_leaves_time(const Game *game, Tick lands_at);
