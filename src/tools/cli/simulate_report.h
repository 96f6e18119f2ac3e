// What a batch of the bot's runs came to.
#pragma once

#include "tools/bot/measuring/tally.h"

#include <cJSON.h>

typedef struct {
    Tally tally;
    bool stuck;
    uint64_t hash; // of its last state
} RunOutcome;

// Owns its outcomes.
typedef struct {
    const Content *content;
    VEC(RunOutcome) outcomes; // in the order of their seeds
    double seconds;
} Batch;

void cli_batch_free(Batch *batch);

// Every figure, for the caller to delete.
cJSON *cli_batch_json(const Batch *batch);
// Those figures as tables.
void cli_print_report(const cJSON *figures);
// An object of rows with the same members. Prints nothing if it is empty.
void cli_print_table(const char *title, const cJSON *table);
