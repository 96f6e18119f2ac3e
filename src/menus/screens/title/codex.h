// The guide, and every monster, power and item that the player has met in any run.
#pragma once

#include "menus/core/widgets.h"
#include "save/profile.h"

// These are also the values of its INTENT_OWNs.
typedef enum {
    CODEX_GUIDE,
    CODEX_MONSTERS,
    CODEX_POWERS,
    CODEX_ITEMS,
    CODEX_TABS,
    CODEX_REPEAT_HINTS
} CodexTab;

// Zeroed is ready to open.
typedef struct {
    CodexTab tab;
    VEC(DefRef) listed;
    int on_show;       // an index in `listed`
    Game *stand_in;    // lends its numbers between runs
    bool hints_repeat; // as the player has just asked
} MenuCodex;

void menu_codex_open(MenuCodex *codex, Ui *ui, const Profile *profile, CodexTab tab);
void menu_codex_draw(MenuCodex *codex, Ui *ui, const Profile *profile, Intent close);
void menu_codex_free(MenuCodex *codex);
