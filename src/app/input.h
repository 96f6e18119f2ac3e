// Turns SDL's events from the keyboard, the mouse and gamepads into Inputs.
#pragma once

#include "app/gamepad.h"
#include "menus/input/bindings.h"

// What is down just now. Zeroed is nothing.
typedef struct {
    Gamepad pad;
    // What each press was taken for, so that its release ends the same action whatever is held by then.
    Action keys[SDL_NUM_SCANCODES], mouse_buttons[MOUSE_CODES], pad_buttons[PAD_CODES];
} InputState;

// The key that bindings know this one as.
SDL_Scancode input_key(SDL_Keysym key);

// `input` comes with its time and nothing else. False if the event means nothing to the menus. The place of
// the mouse is left in the units of the window.
bool input_translate(InputState *state, const Bindings *bindings, const SDL_Event *event, Input *input);
