// The screens that change the settings. Both open from the title as well as from a run.
#pragma once

#include "menus/core/widgets.h"

// What an INTENT_OWN asks for. Its command's `index` is a preset, or its `at` an action and a place.
typedef enum {
    CONTROLS_LISTEN,
    CONTROLS_CANCEL,
    CONTROLS_CLEAR,
    CONTROLS_PRESET,
    CONTROLS_UNDO
} ControlsRequest;

// A sentence that can be kept without an arena. It takes the chord, then the name, of those that are set.
typedef struct {
    Message words;
    Chord chord;
    Message name;
} ControlsRemark;

// Zeroed is idle.
typedef struct {
    Binding listening;        // for the chord to put there
    ControlsRemark outcome;   // of the last change or attempt
    ControlsRemark displaced; // what became of the action that had the chord
    bool can_undo;
    Bindings before;
} MenuControls;

void menu_options_draw(Ui *ui);
void menu_controls_draw(const MenuControls *controls, Ui *ui);
// What came of the last change or attempt; may be empty.
const char *menu_controls_outcome(const MenuControls *controls, const Ui *ui);
// A sheet in the middle of the screen, over the title's picture if there is no run.
Rect menu_options_sheet(Ui *ui, int width, int height);
