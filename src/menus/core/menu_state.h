// The inside of the MenuManager, shared by the files that make it up.
#pragma once

#include "menus/core/menu_manager.h"
#include "menus/core/screens_annals.h"
#include "menus/hud/hud.h"
#include "menus/screens/hero/inventory.h"
#include "menus/screens/hero/powers.h"
#include "menus/screens/modding/workshop.h"
#include "menus/screens/options/options.h"
#include "menus/screens/play/defence_warning.h"
#include "menus/screens/play/targeting.h"
#include "menus/screens/play/warnings.h"
#include "menus/screens/title/classes.h"
#include "menus/screens/title/title.h"
#include "menus/screens/title/typing.h"

enum { WATCHED_FOES = 64 };

// The left button, from going down on a spot until it comes up.
typedef struct {
    Spot spot; // of SPOT_NONE while the button is up
    Point from;
    bool dragging;
} Grab;

typedef struct {
    ActorId items[WATCHED_FOES];
    int count;
} Foes;

struct MenuManager {
    MenuSetup setup;
    Ui ui;
    ScreenId screen;
    MenuActionBar action_bar;
    MenuClasses classes;
    NewRun new_run;
    Typing typing;
    MenuRuns runs;
    Annals annals;
    MenuPowers powers;
    Shelves shelves;
    Targeting targeting;
    MenuControls controls;
    Question question;
    Line defence_warning; // about the last command
    Grab grab;
    VEC(Rect) covers; // what the HUD hid when the map was last in front
    Bench bench;
    ScreenId behind_problems;
    Millis reloaded_at; // 0 if the data never was
    VEC(Intent) requests;
    Foes foes;       // in sight after the last command
    bool halted;     // something needs the player's eye, so a held key does nothing until it is pressed again
    Refusal refusal; // of the last command, for the log
    Banner banner;
    BossBar boss_bar;
    bool ending_shown;
    Millis ending_since;
    Millis asked_at; // when the open talk was first drawn; 0 until then
    bool has_saved;
    SavedRun saved;
    SaveNotice notice;
    bool notice_shown;
    Millis notice_since;
};

// How much of the HUD a screen shows, and whether it can be pointed at.
typedef enum { HUD_HIDDEN, HUD_BEHIND, HUD_LIVE } HudUse;

typedef struct {
    void (*draw)(MenuManager *menus);
    void (*handle)(MenuManager *menus, const Input *input);
    HudUse hud;
    int dimming; // percent, of the map
    Intent back;
    Action key;                                     // opens it from the map, and closes it
    bool on_map;                                    // the map is in front, and takes the keys
    bool covers_map;                                // with a picture of its own
    void (*open)(MenuManager *menus);               // may be NULL
    void (*act)(MenuManager *menus, Intent intent); // serves INTENT_OWN
} Screen;

extern const Screen SCREENS[SCREEN_COUNT];

void menus_act(MenuManager *menus, Intent intent);
// Straight to a screen, with no sound.
void menus_open(MenuManager *menus, ScreenId screen);
// The screen that the state of the game calls for; SCREEN_PLAY if the player is free to choose.
ScreenId menus_due_screen(const Game *game);
// 0 closes it, and gives the focus back to what opened it.
void menus_show_detail(MenuManager *menus, int detail);
void menus_refuse(MenuManager *menus, Refusal refusal);
void menus_sound(MenuManager *menus, const char *name);
// Opens or closes the screen that has this key. False if none has.
bool menus_toggle(MenuManager *menus, Action key);

// Whether the map and the HUD can both be pointed at.
bool menus_map_is_live(const MenuManager *menus);
// The mouse over spots: pointing, clicking and dragging. False if the input falls on the map instead.
bool menus_handle_mouse(MenuManager *menus, const Input *input);
// Locking and clearing what is pointed at. False for any other key.
bool menus_handle_spot_key(MenuManager *menus, Action action);

// Gives an input to the open screen, with the meaning that it has there.
void menus_dispatch(MenuManager *menus, Input input);
// Takes the next chord for the place that the controls screen is listening for.
void menus_listen(MenuManager *menus, const Input *input);
// What INTENT_ADJUST does, and the controls screen's own intents.
void menus_adjust(MenuManager *menus, Intent intent);
void menus_work_controls(MenuManager *menus, Intent intent);

// The ways in which a screen takes input.
void menus_handle_menu(MenuManager *menus, const Input *input);
void menus_handle_play(MenuManager *menus, const Input *input);
void menus_handle_conjure(MenuManager *menus, const Input *input);
void menus_handle_question(MenuManager *menus, const Input *input);
void menus_handle_options(MenuManager *menus, const Input *input);

// The map cell that the mouse is over. False if it is on a spot, or the keyboard was used last.
bool menus_pointed_cell(const MenuManager *menus, Point *cell);
// What a left click fires: its slot, or the plain attack if that is empty or its power is lost.
PowerRef menus_primary_power(const MenuManager *menus);

// screens_modding.c

void screen_problems_draw(MenuManager *menus);
void screen_problems_act(MenuManager *menus, Intent intent);
void screen_mods_draw(MenuManager *menus);
void screen_workshop_draw(MenuManager *menus);
void screen_workshop_handle(MenuManager *menus, const Input *input);
void screen_workshop_act(MenuManager *menus, Intent intent);
// The workshop's button and news of the data, over whatever screen can spare the room.
void menus_draw_modding_badges(MenuManager *menus);
