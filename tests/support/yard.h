// A camp drawn by a test, with a plot of its own, played through Commands.
#pragma once

#include "game/game_state.h"
#include "support/mods.h"

typedef struct {
    Modded modded;
    Game *game;
} Yard;

// `records` must draw the floor `camp`, in which `<` is the hero, of the class `yardling`, and `>` the
// stairs. `members` are those of plot 777, with ' for each ".
Yard yard_start(const char *records, const char *members);
void yard_free(Yard *yard);

// These fail the test if the command is refused.
void yard_do(Yard *yard, Command command);
void yard_move(Yard *yard, int x, int y);
void yard_wait(Yard *yard, int turns);
void yard_use(Yard *yard, const char *power, Point at);

// The first of its kind on the floor, or NULL.
StatBlock *find_creature(const Game *game, const char *monster);
