// What a batch of the bot's runs came to.
#pragma once

#include "game/game.h"

#include <stdatomic.h>

typedef struct {
    RunView run;
    bool stuck;
    uint64_t hash; // of its last state
} RunOutcome;

// Owns nothing.
typedef struct {
    const Content *content;
    LIST(RunOutcome) outcomes;      // in the order of their seeds
    const atomic_llong *power_uses; // by PowerRef
    double seconds;
} Batch;

void cli_print_batch(const Batch *batch, bool as_json);
