// Each fuzz_*.c feeds one parser, and then plays with whatever it accepted. See scripts/fuzz.
#pragma once

#include "game/game.h"

// What each target defines. `text` has a NUL after it, and may be changed.
void fuzz_one(char *text, size_t size);

// The folder of the game that follows.
const char *fuzz_tiny_game(void);
// A tiny game, which loads far faster than the base game, with one more file in data/. NULL if it is refused.
Content *fuzz_load(const char *name, const char *text, size_t size);
// Runs the scenarios, and starts a run and plays it a little.
void fuzz_exercise(const Content *content);
void fuzz_play(Game *game);
// The tiny game with a few more records, loaded once.
const Content *fuzz_fixed_content(void);
