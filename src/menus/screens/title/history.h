// Past runs by score or by date, each with its summary.
#pragma once

#include "menus/core/widgets.h"
#include "save/history.h"

// These are also the values of its INTENT_OWNs.
typedef enum { HISTORY_BEST, HISTORY_LATEST } HistoryOrder;
enum { HISTORY_COPY_PATH = HISTORY_LATEST + 1 }; // of the film on show

// The screen's state. Outside its own file, only tests read it.
typedef struct {
    History history; // in the order listed
    HistoryOrder order;
    int on_show;
    char *summary;      // of that one; NULL if it cannot be read
    SaveNotice trouble; // and why not
    size_t film_size;   // of that one; 0 if it has no film
    bool copied;        // its path
    int page;           // and the focus, as it was left, for coming back from a film
    SpotId pointed;
} HistoryScreen;
