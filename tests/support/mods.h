// The base game under mods that a test writes.
#pragma once

#include "support/fixtures.h"

typedef struct {
    ScratchPath folder; // holds the mods `first` and `second`
    Content *content;   // NULL if there were errors
    Diagnostics diagnostics;
} Modded;

// Each text is a mod's data/a.txt, or its data/plots/777.json if it starts with `{`. `second` may be NULL.
Modded modded_load(const char *first, const char *second);
// Loads again, after more files were written. `names` are within the folder.
void modded_reload(Modded *modded, const char *const *names, int count);
// Fails the test unless some problem, formatted, holds both texts.
void modded_expect(const Modded *modded, const char *place, const char *cause);
void modded_free(Modded *modded);
