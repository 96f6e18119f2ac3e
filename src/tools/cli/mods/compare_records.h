// What became of each power, glyph, item and monster that a mod adds or changes.
#pragma once

#include "tools/cli/simulate_report.h"

// Half the width of a 95% interval for the difference of two rates, in points.
double compare_margin(double successes, double trials, double other_successes, double other_trials);

// A table for each kind, for the caller to delete. `layer` is the mod's, in the content of `with`.
cJSON *compare_records(const Batch *without, const Batch *with, int layer);
