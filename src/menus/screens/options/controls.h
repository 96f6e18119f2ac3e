// The screen of bindings: every action on one sheet, so that any is a click away.
#pragma once

#include "menus/core/menu_context.h"

// What an INTENT_OWN asks for. Its command's `index` is a preset, or its `at` an action and a place.
typedef enum {
    CONTROLS_LISTEN,
    CONTROLS_CANCEL,
    CONTROLS_CLEAR,
    CONTROLS_PRESET,
    CONTROLS_UNDO
} ControlsRequest;

// What came of the last change or attempt; may be empty. It lasts for the frame.
const char *controls_screen_outcome(const MenuContext *menus);
