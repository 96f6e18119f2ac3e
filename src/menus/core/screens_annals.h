// The screens that tell what is known and what has happened: their state, and their hooks in SCREENS.
#pragma once

#include "menus/core/menu_manager.h"
#include "menus/hud/hint.h"
#include "menus/screens/play/examine.h"
#include "menus/screens/play/log.h"
#include "menus/screens/play/recap.h"
#include "menus/screens/title/codex.h"
#include "menus/screens/title/history.h"

typedef struct {
    MenuExamine examine;
    MenuLog log;
    MenuCodex codex;
    MenuHistory history;
    Recap recap;
    MenuRecap replay;
    HudHint hint;
} Annals;

void annals_enter_run(MenuManager *menus);
// Call after each accepted command. Returns whether the hero has just died and come back.
bool annals_note(MenuManager *menus);
void annals_free(Annals *annals);
// The list of foes and any hint, down the left from `top`.
void annals_draw_hud(MenuManager *menus, int top);
void annals_dismiss_hint(MenuManager *menus, Intent intent);

void screen_examine_open(MenuManager *menus);
void screen_examine_draw(MenuManager *menus);
void screen_log_open(MenuManager *menus);
void screen_log_draw(MenuManager *menus);
void screen_log_handle(MenuManager *menus, const Input *input);
void screen_log_act(MenuManager *menus, Intent intent);
void screen_codex_open(MenuManager *menus);
void screen_codex_draw(MenuManager *menus);
void screen_codex_act(MenuManager *menus, Intent intent);
void screen_history_open(MenuManager *menus);
void screen_history_draw(MenuManager *menus);
void screen_history_act(MenuManager *menus, Intent intent);
void screen_recap_open(MenuManager *menus);
void screen_recap_draw(MenuManager *menus);
void screen_recap_act(MenuManager *menus, Intent intent);
