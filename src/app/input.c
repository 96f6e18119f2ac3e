#include "app/input.h"

static unsigned held_keys(unsigned modifiers) {
    return (modifiers & KMOD_CTRL ? HELD_CTRL : 0U) | (modifiers & KMOD_ALT ? HELD_ALT : 0U) |
           (modifiers & KMOD_SHIFT ? HELD_SHIFT : 0U);
}

// Keys that write go by their place, so that bindings suit every layout. The rest go by what the desktop has
// made of them, such as Escape or Ctrl in the place of Caps Lock.
SDL_Scancode input_key(SDL_Keysym key) {
    switch (key.sym) {
    case SDLK_ESCAPE:
        return SDL_SCANCODE_ESCAPE;
    case SDLK_BACKSPACE:
        return SDL_SCANCODE_BACKSPACE;
    case SDLK_RETURN:
        return SDL_SCANCODE_RETURN;
    case SDLK_TAB:
        return SDL_SCANCODE_TAB;
    case SDLK_DELETE:
        return SDL_SCANCODE_DELETE;
    default: {
        int meant = key.sym & SDLK_SCANCODE_MASK ? key.sym & ~SDLK_SCANCODE_MASK : 0;
        return meant ? (SDL_Scancode)meant : key.scancode;
    }
    }
}

static void press_or_release(const Bindings *bindings, bool down, Action *taken_for, Input *input) {
    input->kind = down ? INPUT_PRESS : INPUT_RELEASE;
    if (down)
        *taken_for = bindings_action(bindings, input->chord);
    input->action = *taken_for;
    input->menu_action = chord_menu_action(input->chord);
}

static bool translate_key(InputState *state, const Bindings *bindings, const SDL_KeyboardEvent *key,
                          Input *input) {
    int code = (int)input_key(key->keysym);
    bool down = key->type == SDL_KEYDOWN;
    // Chords with the desktop's own key belong to it.
    if (code <= 0 || code >= SDL_NUM_SCANCODES || key_is_modifier(code) ||
        (down && key->keysym.mod & KMOD_GUI))
        return false;
    // SDL lets go of every key when the window loses focus, which must not cast what was being aimed.
    if (!down && key->windowID && !SDL_GetKeyboardFocus())
        return false;
    input->chord = (Chord){DEVICE_KEYBOARD, code, held_keys(key->keysym.mod)};
    input->repeat = key->repeat != 0;
    press_or_release(bindings, down, &state->keys[code], input);
    return true;
}

static bool translate_button(InputState *state, const Bindings *bindings, const SDL_MouseButtonEvent *button,
                             Input *input) {
    bool down = button->type == SDL_MOUSEBUTTONDOWN;
    if (!button->button || button->button > SDL_BUTTON_X2)
        return false;
    input->at = (Point){button->x, button->y};
    input->chord = (Chord){DEVICE_MOUSE, button->button, held_keys(SDL_GetModState())};
    press_or_release(bindings, down, &state->mouse_buttons[button->button], input);
    if (button->button == SDL_BUTTON_LEFT)
        input->kind = down ? INPUT_LEFT_DOWN : INPUT_LEFT_UP;
    else if (button->button == SDL_BUTTON_RIGHT && down)
        input->kind = INPUT_RIGHT_DOWN;
    return true;
}

static bool translate_wheel(InputState *state, const Bindings *bindings, const SDL_MouseWheelEvent *wheel,
                            Input *input) {
    int code = wheel->y > 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    input->chord = (Chord){DEVICE_MOUSE, code, held_keys(SDL_GetModState())};
    press_or_release(bindings, true, &state->mouse_buttons[code], input);
    return wheel->y != 0;
}

static bool translate_pad_button(InputState *state, const Bindings *bindings,
                                 const SDL_ControllerButtonEvent *button, Input *input) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(button->which);
    // SDL lets go of an unplugged gamepad's buttons, which must not cast what was being aimed.
    if (button->button >= PAD_CODES || (controller && !SDL_GameControllerGetAttached(controller)))
        return false;
    input->chord = (Chord){DEVICE_PAD, button->button, state->pad.held};
    input->on_pad = true;
    press_or_release(bindings, button->type == SDL_CONTROLLERBUTTONDOWN, &state->pad_buttons[button->button],
                     input);
    gamepad_note_button(&state->pad, input);
    return true;
}

bool input_translate(InputState *state, const Bindings *bindings, const SDL_Event *event, Input *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(state, bindings, &event->key, input);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translate_button(state, bindings, &event->button, input);
    case SDL_MOUSEWHEEL:
        return translate_wheel(state, bindings, &event->wheel, input);
    case SDL_MOUSEMOTION:
        input->kind = INPUT_POINT;
        input->at = (Point){event->motion.x, event->motion.y};
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return translate_pad_button(state, bindings, &event->cbutton, input);
    default:
        return gamepad_handle(&state->pad, event, input);
    }
}
