// The hooks in SCREENS of the screens that lead up to a run.
#pragma once

#include "menus/core/menu_state.h"

void screen_title_open(MenuManager *menus);
// For the title and the class screen.
void screen_new_run_act(MenuManager *menus, Intent intent);
void screen_typing_draw(MenuManager *menus);
void screen_typing_act(MenuManager *menus, Intent intent);
void screen_runs_open(MenuManager *menus);
void screen_runs_draw(MenuManager *menus);
void screen_runs_act(MenuManager *menus, Intent intent);
