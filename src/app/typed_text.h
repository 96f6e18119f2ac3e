// The keyboard as a way of writing, whatever its keys are bound to.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// What the event writes: "\b" for Backspace, and "" for a key whose text comes in an event of its own. NULL
// if it has nothing to do with writing.
const char *typed_text(const SDL_Event *event);
// Text input is off otherwise, since an input method would swallow the keys that move.
void typed_text_allow(bool allowed);
