// Putting a mod among the player's own.
#pragma once

#include "content/mods/mod_list.h"

typedef struct {
    const char *path; // a folder, a zip or one data file
    const char *base, *saves;
    bool switch_on;
} ModArrival;

// What to load in order to check it: the installed mods that it needs, then itself. The result lasts as long
// as `list`, which the caller frees.
ContentSources mod_install_sources(ModList *list, ModArrival arrival, const EffectTypes *effects);

typedef struct {
    const char *path;     // where it now is; NULL if it could not be installed
    const char *replaced; // where an earlier mod of that name was put aside; NULL if there was none
} InstalledMod;

// A folder is installed as a zip. Switching it on switches off any other version of it. On failure the cause
// is in `problems`.
InstalledMod mod_install(ModArrival arrival, Diagnostics *problems, Arena *arena);
