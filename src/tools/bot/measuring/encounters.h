// Which powers, glyphs, items and monsters a run came across.
#pragma once

#include "game/game.h"

typedef struct {
    bool offered; // as a boon
    bool had;     // known, bound or carried; of a monster, seen as a foe
    int depth;    // the deepest that the hero had been when that first held
} Encounter;

typedef struct {
    Encounter *of[KIND_COUNT]; // by DefRef; NULL for other kinds
} Encounters;

void encounters_start(Encounters *encounters, const Content *content);
// Call after each command.
void encounters_look(Encounters *encounters, const Game *game);
// Slower, so call it only now and then, such as after each fight.
void encounters_take_stock(Encounters *encounters, const Game *game);
void encounters_free(Encounters *encounters);
