// What the language server is given to start with.
#pragma once

#include "content/load/load.h"

typedef struct {
    ContentSources sources; // its mods are loaded under every file
    const char *saves, *version;
    // Adds a record's tooltip, a line at a time, if its kind has one.
    void (*tooltip)(const Content *content, DefKind kind, DefRef ref, TextBuffer *text);
} LspSetup;
