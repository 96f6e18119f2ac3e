// The screens before a run.
#pragma once

#include "menus/core/widgets.h"
#include "save/run_store.h"

// `saved` is NULL if there is no run to continue.
void menu_title_draw(Ui *ui, const SavedRun *saved);

// Those in progress, latest first.
typedef struct {
    SavedRun *items;
    int count;
    int in_doubt; // the run that one more press gives up
} MenuRuns;
// Its INTENT_OWNs give up the run numbered `value`.
void menu_runs_draw(Ui *ui, const MenuRuns *runs);
