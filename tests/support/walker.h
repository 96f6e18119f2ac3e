// A hero who cannot lose, walked through the whole game with real Commands, for testing the story.
#pragma once

#include "game/game_state.h"
#include "support/fixtures.h"

typedef struct {
    Content *content;
    Game *game;
    const char *place; // named by failures
} Walker;

// Every side quest is in play. `records` is more data, on top of the base game.
Walker walker_start(const char *hero_class, uint64_t seed, const char *records);
void walker_free(Walker *walker);

#define walker_require(walker, condition, what) ((condition) ? (void)0 : walker_fail(walker, what))
void walker_fail(const Walker *walker, const char *what);

// Saves, and carries on with what loads. The state must come back the same.
void walker_reload(Walker *walker);
void walker_use(Walker *walker, const char *power);

// By stairs and waystones, killing what is in the way and reloading on each floor. At a fork it takes the way
// to that floor, or else the usual one.
void walker_go(Walker *walker, const char *floor);
void walker_talk(Walker *walker, const char *monster);
// Does nothing if it is dead already.
void walker_slay(Walker *walker, const char *monster);
// Walks up to the boss until it is roused.
void walker_meet_boss(Walker *walker);
// Hurts it until its next phase begins.
void walker_wound_boss(Walker *walker);
void walker_slay_boss(Walker *walker);
// The index of the choice that starts with these words.
int walker_choice(const Walker *walker, const char *words);
