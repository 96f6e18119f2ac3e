// What the player did, once keys have been given their meanings.
#pragma once

#include "menus/input/chord.h"
#include "protocol/command.h"
#include "render/playback/playback.h"

typedef enum {
    ACTION_NONE,
    ACTION_NORTH,
    ACTION_WEST,
    ACTION_SOUTH,
    ACTION_EAST,
    ACTION_NORTH_WEST,
    ACTION_NORTH_EAST,
    ACTION_SOUTH_WEST,
    ACTION_SOUTH_EAST,
    ACTION_WAIT,
    ACTION_EXPLORE,
    ACTION_REST,
    ACTION_PICK_UP,
    ACTION_DESCEND,
    ACTION_ASCEND,
    ACTION_INVENTORY,
    ACTION_POWERS,
    ACTION_QUESTS,
    ACTION_PARTY,
    ACTION_ORDER_ATTACK,
    ACTION_ORDER_HOLD,
    ACTION_ORDER_FALL_BACK,
    ACTION_EXAMINE,
    ACTION_LOG,
    ACTION_CODEX,
    ACTION_MAP,
    ACTION_ROUTE,
    ACTION_WORKSHOP,
    ACTION_PAINTER,
    ACTION_HELP,
    ACTION_PAUSE,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FULL_SCREEN,
    ACTION_LOOK,
    ACTION_TRY,
    ACTION_NEXT_TARGET,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_DISCARD,
    ACTION_LOCK,
    ACTION_SLOT, // + the slot, from 0
    ACTION_COUNT = ACTION_SLOT + BAR_SLOTS,
    // Only for labels, which stand for the whole family
    ACTION_ANY_MOVE,
    ACTION_ANY_SLOT,
    LABEL_COUNT
} Action;

typedef enum {
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_POINT,
    INPUT_LEFT_DOWN,
    INPUT_LEFT_UP,
    INPUT_RIGHT_DOWN
} InputKind;

typedef struct {
    InputKind kind;
    Action action;      // that the chord is bound to
    Action menu_action; // that takes its place in a menu, if any
    Chord chord;        // none for the stick
    Point at;           // of the mouse, in layout units
    bool repeat;
    bool on_pad;
    bool only_points; // the right stick: its move is tried, and never made
    Millis time;
} Input;

// Of a key or of any button.
static inline bool input_is_press(const Input *input) {
    return input->kind == INPUT_PRESS || input->kind == INPUT_LEFT_DOWN || input->kind == INPUT_RIGHT_DOWN;
}

// The name of each action's first binding on the device in use; empty if it has none.
typedef struct {
    char of[LABEL_COUNT][32];
} KeyLabels;

// Zero unless the action is a move.
Point action_step(Action action);
// ACTION_NONE unless it is one of the eight steps.
Action action_for_step(Point step);

static inline bool action_is_move(Action action) {
    return action >= ACTION_NORTH && action <= ACTION_SOUTH_EAST;
}
static inline bool action_repeats(Action action) {
    return action_is_move(action) || action == ACTION_WAIT;
}
static inline Action action_for_slot(int slot) {
    return (Action)(ACTION_SLOT + slot);
}
// Negative unless the action is a slot's.
static inline int action_slot(Action action) {
    return (int)action - ACTION_SLOT;
}
