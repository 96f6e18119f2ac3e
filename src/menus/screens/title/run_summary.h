// The line that sums up a saved run, on the title and in the list of runs.
#pragma once

#include "menus/core/widgets.h"
#include "save/run_store.h"

// It lasts for the frame.
const char *run_summary(const Ui *ui, const SavedRun *run);
