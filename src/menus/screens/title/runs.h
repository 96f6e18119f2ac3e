// The runs in progress, to continue or to give up.
#pragma once

#include "save/run_store.h"

// The screen's state. Outside its own file, only tests read it.
typedef struct {
    SavedRun *items; // latest first
    int count;
    int in_doubt; // the run that one more press gives up
} RunsScreen;
