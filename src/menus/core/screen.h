// The record by which a screen tells the MenuManager how to show and work it. Only `draw` is required.
// docs/contributing/adding-a-screen.md has a worked example.
#pragma once

#include "game/risks.h"
#include "menus/core/menu_context.h"

// How much of the HUD a screen shows, and whether it can be pointed at.
typedef enum { HUD_HIDDEN, HUD_BEHIND, HUD_LIVE } HudUse;

// What becomes of the open screen when the data is reloaded, which replaces the menus.
typedef enum {
    RELOAD_USUAL, // it opens again between runs, and in a run if it has a key
    RELOAD_CLOSES,
    RELOAD_REOPENS,
    RELOAD_KEEPS_PAGE // it opens again at the same page
} ReloadRule;

typedef enum {
    NEWS_RUN_ENTERED,
    NEWS_RUN_LEFT,         // `saved` is the run that Continue would open, or NULL
    NEWS_COMMAND_ANSWERED, // with the `refusal`, if the game refused it
    NEWS_COMMAND_HELD,     // back from the game, because of the `risk`
    NEWS_DATA_RELOADED,    // at `time`
    NEWS_MOD_REFUSED,      // because of `problems`, which last
    NEWS_WORKSHOP_SET_UP,  // `subject` is the creature to edit next, or 0
    NEWS_PAINTING_SAVED,   // or not, as the easel says
    NEWS_FILM_CHOSEN,      // at `path`
    NEWS_SCENARIO_SAVED    // to `path`
} NewsKind;

// Something that has happened outside the screens. Its pointers last only for the call.
typedef struct {
    NewsKind kind;
    const SavedRun *saved;
    Refusal refusal;
    const Risk *risk;
    const Diagnostics *problems;
    Millis time;
    ActorId subject;
    const char *path;
} MenuNews;

struct Screen {
    // Its private state, which menus_state returns. It starts zeroed and lasts as long as the menus.
    size_t state_size;
    void (*free_state)(void *state); // frees what the state points to

    void (*draw)(MenuContext *menus);
    Rect (*sheet)(const Ui *ui); // where it always draws a sheet, so that the map need not be drawn there
    HudUse hud;
    int dimming;     // percent, of the map
    bool on_map;     // the map is in front, and takes the keys
    bool covers_map; // with a picture of its own
    bool is_wide;    // it takes the room under the hero's panel, so companions and conditions are left out
    bool is_tall;    // it takes the action bar's room, so that is left out

    Action key;          // opens it from the map, and closes it
    Intent back;         // what the Back key and a right-click outside it do
    bool serves_watcher; // it takes input even while something else plays
    ReloadRule reload;

    bool (*may_open)(MenuContext *menus); // asked before an INTENT_OPEN
    void (*open)(MenuContext *menus);
    void (*close)(MenuContext *menus);

    // Called while it is open
    void (*act)(MenuContext *menus, Intent intent);           // serves INTENT_OWN
    void (*handle)(MenuContext *menus, const Input *input);   // in place of menus_handle_menu
    bool (*ignores)(MenuContext *menus, const Input *input);  // true drops the input before it has any effect
    bool (*captures)(MenuContext *menus, const Input *input); // true takes the chord, whatever it is bound to
    void (*type)(MenuContext *menus, const char *text);       // takes the keys that write
    bool (*is_typing)(const MenuContext *menus); // whether it wants them just now; by default, always
    void (*mark_map)(MenuContext *menus, MapMarks *marks);   // adds a cursor or a preview
    bool (*is_ready)(MenuContext *menus, Millis now);        // until then only the map and the HUD are drawn
    bool (*is_moving)(const MenuContext *menus, Millis now); // whether it needs every frame just now
    Soundscape (*sound)(const MenuContext *menus);           // in place of the usual music

    // Called whether it is open or not
    void (*hear)(MenuContext *menus, const MenuNews *news);
    void (*draw_badge)(MenuContext *menus);           // over the open screen
    void (*inherit)(void *state, const void *before); // copies what should outlast a reload
};
