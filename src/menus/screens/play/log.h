// The log since the run was opened, to scroll through.
#pragma once

#include "menus/core/widgets.h"

enum { LOG_KEPT = 1000 };

typedef struct {
    Line line;
    int times; // in a row
    int turn;  // of the last of them; 0 if that was before the run was opened
} LogEntry;

// Zeroed is empty.
typedef struct {
    VEC(LogEntry) entries; // oldest first
    int hidden;            // how many of the newest have been scrolled off the bottom
    int shown;             // as last drawn
} MenuLog;

// Takes the messages of the last command, or all that a new or loaded game has.
void menu_log_note(MenuLog *log, const Game *game, int turn);
// Toward the oldest, by lines.
void menu_log_scroll(MenuLog *log, int lines);
// Its buttons are INTENT_OWNs whose value is how many pages to scroll by.
void menu_log_draw(MenuLog *log, Ui *ui);
// With "×3" after it, if it came more than once.
Line log_line_folded(const Line *line, int times);
