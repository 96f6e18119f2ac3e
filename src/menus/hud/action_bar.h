// The twelve slots at the foot of the screen.
#pragma once

#include "menus/core/targeting.h"
#include "menus/core/widgets.h"

typedef struct {
    PowerView powers[BAR_SLOTS];  // `power` is 0 in an empty slot
    PouchView pouches[BAR_SLOTS]; // of the item behind each power; zeroed if there is none
    bool locked[BAR_SLOTS];
    bool aims[BAR_SLOTS]; // a tap raises the cursor, and does not cast
    struct {
        bool is_done;
        ActorId selected, pointed;
        int aiming;
    } judged; // what `aims` was worked out for
} MenuActionBar;

// Call after each command.
void menu_action_bar_refresh(MenuActionBar *bar, const Game *game);
// Call before each frame's previews, which it may overwrite. `pointed` is the foe under the mouse, or NULL.
void menu_action_bar_judge_taps(MenuActionBar *bar, Targeting *targeting, const Ui *ui,
                                const ActorView *pointed);
// `aimed` glows; 0 for none.
void menu_action_bar_draw(const MenuActionBar *bar, Ui *ui, PowerRef aimed);
Rect menu_action_bar_rect(const Ui *ui);
// The lower edge of the bottom corners: beside the bar if there is room, and otherwise above it.
int menu_action_bar_corner_foot(const Ui *ui);

// The slot that holds a power; -1 if none does.
int menu_action_bar_find(const MenuActionBar *bar, PowerRef power);
// Marks an icon elsewhere with the name of the slot that holds its power, if one does.
void menu_action_bar_tag(const MenuActionBar *bar, Ui *ui, Rect icon, PowerRef power);
