// Writing a line, on the keyboard or on keys drawn for the mouse and the gamepad.
#pragma once

#include "menus/core/widgets.h"

typedef enum { TYPING_NAME, TYPING_SEED } TypingPurpose;

// The values of its INTENT_OWNs. The last two are for whoever opened it to serve.
typedef enum { TYPING_KEY, TYPING_RUB_OUT, TYPING_CLEAR, TYPING_DONE, TYPING_DAILY } TypingDeed;

typedef struct {
    TypingPurpose purpose;
    char text[HERO_NAME_BYTES];
    Message complaint; // about the last thing typed; may be empty
} Typing;

// Adds what it can of the text, and says why not of the rest. "\b" rubs out.
void typing_add(Typing *typing, Canvas *canvas, const char *text);
void typing_act(Typing *typing, Ui *ui, Intent intent);
void typing_draw(const Typing *typing, Ui *ui, Intent cancel);
