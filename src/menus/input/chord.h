// Something that can be bound to an action: a key, a mouse button or a gamepad button, with its modifiers.
// Keys are known by where they lie, and labelled with what is printed on them.
#pragma once

#include "base/text.h"

#include <SDL.h>

typedef enum { DEVICE_NONE, DEVICE_KEYBOARD, DEVICE_MOUSE, DEVICE_PAD } Device;

// A gamepad's two analogue triggers are its modifiers.
typedef enum {
    HELD_CTRL = 1 << 0,
    HELD_ALT = 1 << 1,
    HELD_SHIFT = 1 << 2,
    HELD_LT = 1 << 3,
    HELD_RT = 1 << 4
} Held;

// These follow SDL's five buttons.
enum { MOUSE_WHEEL_UP = SDL_BUTTON_X2 + 1, MOUSE_WHEEL_DOWN, MOUSE_CODES };
enum { PAD_CODES = SDL_CONTROLLER_BUTTON_TOUCHPAD + 1 };

// Zeroed is unbound.
typedef struct {
    Device device;
    int code;      // a scancode, a mouse button or a controller button
    unsigned held; // Held bits
} Chord;

// clang-format off
#define ON_KEY(name) {DEVICE_KEYBOARD, SDL_SCANCODE_##name}
#define ON_KEY_WITH(held, name) {DEVICE_KEYBOARD, SDL_SCANCODE_##name, HELD_##held}
#define ON_MOUSE(code) {DEVICE_MOUSE, (code)}
#define ON_PAD(name) {DEVICE_PAD, SDL_CONTROLLER_BUTTON_##name}
#define ON_PAD_WITH(held, name) {DEVICE_PAD, SDL_CONTROLLER_BUTTON_##name, HELD_##held}
// clang-format on

typedef struct {
    char text[48];
} ChordName;

// As the settings file has it: the same on every keyboard, and never with a comma or a `#`.
ChordName chord_name(Chord chord);
// As the screen shows it, for the keyboard layout now in use. Empty if it is unbound.
ChordName chord_label(Chord chord);
// The label, abbreviated if it would not fit over a slot.
ChordName chord_brief(Chord chord);
// Reads a name in any letter case and spacing. False if nothing that can be bound is called that.
bool chord_read(Span name, Chord *chord);

// Whether two names differ in no more than letter case, spaces, and `_` or `-` between words.
bool names_match(Span typed, const char *name);

static inline bool chord_equal(Chord a, Chord b) {
    return a.device == b.device && a.code == b.code && a.held == b.held;
}
static inline bool key_is_modifier(int scancode) {
    return scancode >= SDL_SCANCODE_LCTRL && scancode <= SDL_SCANCODE_RGUI;
}
