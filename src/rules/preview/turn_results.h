// Sums up the passes of a turn preview, each run on a scratch world with other dice, in a TurnPreview.
#pragma once

#include "protocol/turn_preview.h"
#include "rules/preview/pass_results.h"
#include "world/scratch.h"

typedef struct {
    const World *real;
    TurnPreview *preview;
    PassResults creatures;
    int tried; // of the sets of dice, including those that were skipped
    struct {
        struct {
            Dice dice;
            uint64_t heros, others; // the DECIDED_ bits of each side's dice
        } items[MOST_PASSES];
        int count;
    } passes;
    int sigils;                    // passes that earned one
    int near_misses;               // likewise
    struct CellTally *tallies;     // one for each cell of the box in view
    VEC(Point) paint_from_nowhere; // shown, but not laid by anything that is known
} TurnResults;

// `preview` must be empty.
void turn_results_init(TurnResults *results, const World *real, TurnPreview *preview);
// False once no other dice would give anything new.
bool turn_results_next_dice(TurnResults *results, Dice *dice);
// Call these around each pass.
void turn_results_begin(TurnResults *results, World *scratch);
void turn_results_end(TurnResults *results, World *scratch);
// Completes the preview, and frees the rest.
void turn_results_finish(TurnResults *results);
