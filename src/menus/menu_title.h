// The screens before a run.
#pragma once

#include "game/run_store.h"
#include "menus/widgets.h"

// `saved` is NULL if there is no run to continue.
void menu_title_draw(Ui *ui, const RunSummary *saved);
// What went wrong in loading the data. Without any content, the only way on is out.
void menu_problems_draw(Ui *ui, const Diagnostics *problems);

enum { LISTED_RUNS = 60 };

// Those in progress, latest first.
typedef struct {
    RunSummary items[LISTED_RUNS];
    int count;
} MenuRuns;
void menu_runs_draw(Ui *ui, const MenuRuns *runs);
