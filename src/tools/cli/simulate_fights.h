// The figures of a batch that say how good its fights were.
#pragma once

#include "tools/cli/simulate_report.h"

// Adds `fights`, `telegraphs`, `boss_attacks`, `largest_blows`, `heavy_blows` and `most_pressed`.
void cli_add_fight_figures(const Batch *batch, cJSON *json);
