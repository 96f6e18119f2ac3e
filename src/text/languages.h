// The languages that a player can choose from: English, and each that the game or a mod has a catalogue for.
#pragma once

#include "base/text.h"
#include "protocol/message.h"
#include "text/translator.h"

enum { LANGUAGE_CODE_BYTES = 24 };

typedef struct {
    const char *code;
    const char *name, *origin; // in the language itself; the second may be empty
} LanguageEntry;
typedef VEC(LanguageEntry) Languages;

// English comes first. This reads every catalogue. The texts belong to the arena.
Languages languages_list(const Content *content, Arena *arena);
// The name of whichever language it is put into.
Message language_own_name(void);
// Whether it has the shape of a code, such as ru or zh_CN, and fits in LANGUAGE_CODE_BYTES.
bool language_is_code(Span text);
