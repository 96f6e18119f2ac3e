// What the screens share, and how a screen opens another, plays a sound or asks the engine for something.
// Whatever only one screen needs belongs in that screen's own state instead.
#pragma once

#include "menus/core/menu_setup.h"
#include "menus/core/new_run.h"
#include "menus/core/targeting.h"
#include "menus/hud/deed_toast.h"
#include "menus/hud/herald.h"
#include "menus/hud/hint.h"
#include "menus/hud/hud.h"
#include "menus/hud/trial.h"
#include "save/history.h"
#include "save/run_store.h"

// The left button, from going down on a spot until it comes up.
typedef struct {
    Spot spot; // of SPOT_NONE while the button is up
    Point from;
    bool dragging;
} Grab;

typedef struct {
    SaveNotice words;
    bool shown; // its time runs from the first frame that shows it
    Millis since;
} MenuNotice;

typedef struct {
    MenuSetup setup;
    Ui ui;
    ScreenId screen; // the open one
    ScreenId came_from;
    const Screen *const *screens;
    void *states[SCREEN_COUNT];
    VEC(Intent) requests; // to the engine, oldest first
    MenuNotice notice;
    Grab grab;
    bool halted; // something needs the player's eye, so a held key does nothing until it is pressed again

    NewRun new_run;
    struct {
        char text[HERO_NAME_BYTES];
        ScreenId screen;
    } words; // that a screen has asked the drawn keys for

    // Of the run in play
    MenuActionBar action_bar;
    ItemLists item_lists;
    Targeting targeting;
    Targets foes;             // in sight after the last command
    const char *lost_defence; // the name of one that the last command ended; may be NULL
    HudHint hint;
    HudTrial trial;
    Banner banner;
    BossBar boss_bar;
    Herald herald;
    DeedToasts toasts;
    Refusal refusal;        // of the last command, for the log
    PowerRef refused_power; // which that command would have used, or 0
} MenuContext;

// The record of the open screen.
static inline const Screen *menus_screen(const MenuContext *menus) {
    return menus->screens[menus->screen];
}
// A screen's private state. Only its own file knows the type.
static inline void *menus_state(const MenuContext *menus, ScreenId screen) {
    return menus->states[screen];
}

// Serves an intent, with its sound, or else queues it as a request to the engine.
void menus_act(MenuContext *menus, Intent intent);
// Straight to a screen, with no sound.
void menus_open(MenuContext *menus, ScreenId screen);
// Opens or closes the screen that has this key. False if none has.
bool menus_toggle(MenuContext *menus, Action key);
// Hands an intent to the open screen's `act`, with no sound.
void menus_tell(MenuContext *menus, Intent intent);
// The screen that the state of the game calls for; SCREEN_PLAY if the player is free to choose.
ScreenId menus_due_screen(const Game *game);
// Opens a part of the screen over the rest. 0 closes it, and gives the focus back to what opened it.
void menus_show_detail(MenuContext *menus, int detail);
void menus_refuse(MenuContext *menus, Refusal refusal, PowerRef power);
void menus_sound(MenuContext *menus, const char *name);
// Shows a sentence for a while, over whatever screen is open.
void menus_notify(MenuContext *menus, Message message);

// Whether a deed is waiting to be announced, and the open screen leaves room for that.
bool menus_shows_toasts(const MenuContext *menus);
// Whether the run that is being chosen would have options that deeds have yet to open.
bool menus_next_run_has_locks(const MenuContext *menus);
// Whether the trial in play is the painter's, so that leaving it leads back there.
bool menus_paints_trial(const MenuContext *menus);
// Whether the player chose its seed, or it is the daily run.
bool menus_next_run_has_seed(const MenuContext *menus);
// The highest that the class may play. A run takes the lower of this and the one in its terms.
RevisionRef menus_highest_revision(const MenuContext *menus, const History *history, ClassRef hero_class);
// Replaces `history`, and tells the player of any trouble.
void menus_load_history(MenuContext *menus, History *history);

// Whether a boon is owed, and no point or path that could change its offer is still to be chosen.
static inline bool menus_boon_is_next(const HeroView *hero) {
    return hero->boons && !hero->discipline_points && !hero->power_points && !hero->may_specialise;
}
