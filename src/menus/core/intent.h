// What a key or a button asks for. The MenuManager serves some intents and passes the rest to the engine.
#pragma once

#include "menus/core/screen_list.h"
#include "protocol/command.h"
#include "tools/workshop/workshop.h"

typedef enum { TAB_TREE, TAB_SPELLBOOK, TAB_GLYPHS, TAB_PATHS, TAB_CHARACTER, TAB_COUNT } PowersTab;

typedef enum {
    INTENT_NONE,
    INTENT_OPEN,      // the ScreenId `value`
    INTENT_PAGE,      // turns to page `value`
    INTENT_CARD_PAGE, // likewise, in a long card
    INTENT_TAB,       // opens the powers menu at the PowersTab `value`
    INTENT_FIRE,      // uses or starts to aim the PowerRef `value`, with the command's `item` if it is thrown
    INTENT_DETAIL,    // opens the part `value` of the screen, or closes it with 0
    INTENT_REFUSE,    // tells the player of the Refusal `value`
    INTENT_ORDER,     // gives the Order `value` to the companion at `command.at`, or to all
    INTENT_OWN,       // for the open screen's `act`, which gives `value` and `command.index` their meanings
    INTENT_GO,        // goes back to the map and gives the command, with no question
    INTENT_ADJUST,    // steps the Setting `value` by the command's `index`; SETTING_COUNT resets them all
    INTENT_DISMISS_HINT,
    INTENT_TRIAL_HINT,
    // Requests to the engine
    INTENT_COMMAND,       // with a `value`, it raises no question
    INTENT_KEEP_SETTINGS, // the Setting `value` has changed, or with SETTING_COUNT anything may have
    INTENT_PERFORM,       // goes back to the map and does the Action `value`
    INTENT_SKIP_TALK,
    INTENT_NEW_RUN,   // as the ClassRef `value`
    INTENT_CONTINUE,  // the run numbered `value`, or for 0 the one played last
    INTENT_LEAVE_RUN, // saves any run and opens the ScreenId `value`
    INTENT_MOD,       // makes the ModChange `command.index` to the listed mod `value`
    INTENT_WORKSHOP,  // starts a workshop run, and opens the painter
    INTENT_EDIT,      // of a workshop run
    INTENT_REWIND,    // puts a workshop run back as its last edit left it
    INTENT_SAVE_SCENARIO,
    INTENT_FIGHT, // takes a workshop run into the painting, and opens the ScreenId `value`
    INTENT_SAVE_PAINTING,
    INTENT_WATCH,     // the film of the run numbered `value`
    INTENT_TRIAL,     // starts the TrialRef `value`
    INTENT_TAKE_BACK, // puts a trial back to just after `value` moves
    INTENT_QUIT,
    INTENT_KIND_COUNT
} IntentKind;

typedef struct {
    IntentKind kind;
    int value;
    Command command;
    Edit edit;
} Intent;

static inline Intent intent_command(Command command) {
    return (Intent){.kind = INTENT_COMMAND, .command = command};
}
static inline Intent intent_own(int value, int index) {
    return (Intent){INTENT_OWN, value, {.index = index}};
}
static inline Intent intent_go(Command command) {
    return (Intent){.kind = INTENT_GO, .command = command};
}
static inline Intent intent_adjust(int setting, int direction) {
    return (Intent){INTENT_ADJUST, setting, {.index = direction}};
}
static inline Intent intent_bind(int slot, PowerRef power) {
    return intent_command((Command){.kind = COMMAND_BIND, .index = slot, .power = power});
}
