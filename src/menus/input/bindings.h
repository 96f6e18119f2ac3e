// Which chord gives which action. No chord is ever bound twice.
#pragma once

#include "menus/input/input.h"
#include "protocol/message.h"

// Each action has three places for keys and mouse buttons, and then one for the gamepad.
enum { KEY_PLACES = 3, PAD_PLACE = KEY_PLACES, PLACES, PRESET_COUNT = 4, PRESET_CHANGES = 10 };

// In the order in which they are listed.
typedef enum {
    GROUP_MOVING,
    GROUP_EXPLORING,
    GROUP_FIGHTING,
    GROUP_MENUS,
    GROUP_SLOTS,
    GROUP_SCREENS,
    GROUP_VIEW,
    GROUP_COUNT
} ActionGroup;

typedef struct {
    const char *key;
    Message name;
    ActionGroup group;
    Chord keys[KEY_PLACES], pad;
} ActionInfo;

// The usual bindings, with a few first places changed.
typedef struct {
    Message name;
    struct {
        Action action;
        Chord chord;
    } changes[PRESET_CHANGES];
} Preset;

extern const ActionInfo ACTIONS[ACTION_COUNT];
extern const Message GROUP_NAMES[GROUP_COUNT];
extern const Preset PRESETS[PRESET_COUNT];

typedef struct {
    Chord of[ACTION_COUNT][PLACES];
} Bindings;

typedef struct {
    Action action; // ACTION_NONE for nowhere
    int place;
} Binding;

// Preset 0 is the usual bindings. An action that loses its only key to a preset gets it with Shift.
void bindings_reset(Bindings *bindings, int preset);
// Why the chord cannot go there; zeroed if it can. The caller gives it the chord's name with MSG_WITH.
Message binding_objection(Binding binding, Chord chord);
// Binds a chord that has no objection. If it was taken, what it replaces goes to the place that it came
// from, which is returned.
Binding bindings_swap(Bindings *bindings, Binding binding, Chord chord);

Binding bindings_find(const Bindings *bindings, Chord chord);
// Shift is overlooked if nothing is bound with it.
Action bindings_action(const Bindings *bindings, Chord chord);
// What a chord does in menus whatever is bound, so that no binding can lock the player out of them.
Action chord_menu_action(Chord chord);

// ACTION_ANY_MOVE has no label unless the four moves are on letters.
void bindings_label(const Bindings *bindings, bool on_pad, KeyLabels *labels);
