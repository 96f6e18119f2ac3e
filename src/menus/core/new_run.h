// What is settled before a run, besides the class: the kit, the name, the difficulty, the revision, the kind
// of death and the seed.
#pragma once

#include "game/game.h"

#include <time.h>

// Zeroed is the usual run.
typedef struct {
    RunTerms terms;
    bool has_seed;
    uint64_t seed;
} NewRun;

// The values of the INTENT_OWNs on the title and the class screen.
typedef enum {
    NEW_RUN_NAME,
    NEW_RUN_DIFFICULTY,
    NEW_RUN_REVISION,
    NEW_RUN_DEATH,
    NEW_RUN_SEED,
    NEW_RUN_DAILY,
    NEW_RUN_LOCKED, // a hero was pressed whose chosen kit is locked
    NEW_RUN_KIT
} NewRunButton;

// A seed is for the run that it was given for, and New run must not repeat it unasked.
static inline void new_run_forget_seed(NewRun *run) {
    run->has_seed = run->terms.daily = false;
}

// The date at Greenwich as YYYYMMDD, so that everyone has the same.
uint64_t new_run_daily_seed(time_t moment);

void new_run_take_daily_seed(NewRun *run);
