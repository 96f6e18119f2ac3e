// The log since the run was opened, to scroll through.
#pragma once

#include "menus/core/widgets.h"

enum { LOG_KEPT = 1000 };

typedef struct {
    KeptMessage *said;
    int times; // in a row
    int turn;  // of the last of them; 0 if that was before the run was opened
} LogEntry;

// The screen's state. Outside its own file, only tests read it.
typedef struct {
    VEC(LogEntry) entries; // oldest first
    int hidden;            // how many of the newest have been scrolled off the bottom
    int shown;             // as last drawn
} LogScreen;
