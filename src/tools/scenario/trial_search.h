// A breadth-first search of a trial, for setting its par and finding shortcuts. It tries steps, waits and
// powers, and always goes on with a wind-up.
#pragma once

#include "game/game.h"

typedef struct {
    int most_moves, most_positions;
    bool is_plain; // the hero only walks up to a foe and makes plain attacks, choosing any foe each move
} SearchLimits;

typedef struct {
    VEC(Command) solution; // one of the shortest; empty if none was found. The caller frees it
    int ways; // of that length, as far as the search went. Those that pass through one position count once
    int ruled_out; // no solution takes this many moves or fewer
    int positions;
} SearchResult;

SearchResult trial_search(const Content *content, const TrialDef *def, SearchLimits limits);
// A command of a solution, as a `do` line gives it.
const char *trial_search_step_text(const Content *content, Command command, Arena *arena);
