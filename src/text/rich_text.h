// A Message put into words, with its colours. It may be of any length.
#pragma once

#include "protocol/message.h"
#include "text/translator.h"

// Colour is kept beside the text, never inside it, so that no name can act as markup.
typedef struct {
    const char *text;
    LIST(InkSpan) spans; // in order, and never overlapping; text outside them has no colour of its own
} RichText;

// The result belongs to the arena. A NULL translator gives plain English.
RichText rich_text(const Translator *translator, Message message, Arena *arena);
