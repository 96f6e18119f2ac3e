// Small random fights for property tests, which may look inside the World.
#pragma once

#include "game/game_state.h"
#include "support/fixtures.h"

enum { SKIRMISH_WIDTH = 15, SKIRMISH_HEIGHT = 11 };

// A walled room with the hero in the middle. Free it with skirmish_start.
Blueprint skirmish_room(const Content *content, int width, int height);
// Scatters pillars, water, oil, barrels, gas and the like, and sometimes puts a sigil under the hero.
void skirmish_clutter(const Content *content, Blueprint *room, Rng *rng);
// On bare, unoccupied floor within `reach` steps of the hero. It gives up if there is none.
void skirmish_add_monster(const Content *content, Blueprint *room, MonsterRef monster, int reach, Rng *rng);
Game *skirmish_start(const Content *content, Blueprint *room, uint64_t seed);

// Sets one of the hero's stats for good, and refills the pools.
void skirmish_set_stat(Game *game, Stat stat, int value);
void skirmish_fill_pools(Game *game, int most); // gives the hero that much of every resource
void skirmish_teach(Game *game, PowerRef power);
// At a creature in view or at a cell near the hero.
Command skirmish_random_use(const Game *game, PowerRef power, Rng *rng);
// Saves, frees and loads.
Game *skirmish_reload(Game *game);
