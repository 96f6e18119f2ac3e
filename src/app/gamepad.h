// Gamepads as they come and go, and what SDL leaves to us: the stick as eight directions, the triggers as
// modifiers, and repeating. All that are plugged in act as one.
#pragma once

#include "menus/input/input.h"

// Zeroed has none.
typedef struct {
    bool started;
    unsigned held; // HELD_LT and HELD_RT
    Point stick, right_stick;
    Action pointed; // by the right stick, while it leans
    bool leaning;
    bool repeating;
    Millis poll_time; // when the gamepads are next read
    Millis last_use;
    Input next; // that a held button or the stick gives, at its time
} Gamepad;

// Starts looking for gamepads, which takes a moment. If that fails there are simply none.
void gamepad_start(Gamepad *pad);
void gamepad_free(Gamepad *pad);

// Gamepads cannot wake a sleeping program, so they are read on a timer: often while one is plugged in and the
// window has the focus, and otherwise just enough to notice a new one. What they did arrives as SDL events.
int gamepad_poll_wait(const Gamepad *pad, Millis now); // milliseconds; -1 if not started
void gamepad_poll(Gamepad *pad, Millis now, bool focused);
// Desktops do not count a gamepad as activity, so this holds off the screensaver for some minutes.
void gamepad_note_use(Gamepad *pad, Millis now);

// Takes axes and plugging, and ignores other events. Returns whether it has filled in `input`, which comes
// with its time: the right stick gives one whenever it points a new way.
bool gamepad_handle(Gamepad *pad, const SDL_Event *event, Input *input);
void gamepad_note_button(Gamepad *pad, const Input *input);
// Forgets what is held, for when its release may never be heard of.
void gamepad_let_go(Gamepad *pad);

// Milliseconds until gamepad_next has an input; -1 if none is coming.
int gamepad_wait(const Gamepad *pad, Millis now);
bool gamepad_next(Gamepad *pad, Millis now, Input *input);
