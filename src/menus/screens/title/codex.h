// The guide, and every monster, person, power and item that the player has met in any run.
#pragma once

#include "menus/core/widgets.h"
#include "save/profile.h"

// These are also the values of its INTENT_OWNs.
typedef enum {
    CODEX_GUIDE,
    CODEX_MONSTERS,
    CODEX_FOLK,
    CODEX_POWERS,
    CODEX_GLYPHS,
    CODEX_ITEMS,
    CODEX_TABS,
    CODEX_REPEAT_HINTS
} CodexTab;

// The screen's state. Outside its own file, only tests read it.
typedef struct {
    CodexTab tab;
    VEC(DefRef) listed;
    int on_show;       // an index in `listed`
    Game *stand_in;    // lends its numbers between runs
    bool hints_repeat; // as the player has just asked
} CodexScreen;
