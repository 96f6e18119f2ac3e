// Writing a line, on the keyboard or on keys drawn for the mouse and the gamepad.
#pragma once

#include "menus/core/widgets.h"

#include <string.h>

// TYPING_WORDS is for the `words` of the MenuContext.
typedef enum { TYPING_NAME, TYPING_SEED, TYPING_WORDS } TypingPurpose;

// The values of its INTENT_OWNs. Whoever opens it tells it TYPING_BEGIN, with a TypingPurpose as the index.
typedef enum {
    TYPING_BEGIN,
    TYPING_KEY,
    TYPING_RUB_OUT,
    TYPING_CLEAR,
    TYPING_DONE,
    TYPING_DAILY,
    TYPING_LEAVE
} TypingButton;

// Takes the last character off a line.
static inline void typing_rub_out(char *text) {
    size_t length = strlen(text);
    while (length > 0 && char_continues(text[--length]))
        continue;
    text[length] = '\0';
}

// The screen's state. Outside its own file, only tests read it.
typedef struct {
    TypingPurpose purpose;
    char text[HERO_NAME_BYTES];
    Message complaint; // about the last thing typed; may be empty
} TypingScreen;
