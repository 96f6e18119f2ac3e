// What has to be loaded for a file to make sense: which base game, and which mods.
#pragma once

#include "content/load/load.h"

typedef struct {
    const char *base;
    const char *mod;        // its folder, or the file itself; NULL for the base game's data
    const char *extra_file; // the file, if it is not a mod's data: a scenario, say
} Home;

// Goes by the folders round the file. `base` is for a file that lies in no copy of the game.
Home home_of(DataText file, const char *base, Arena *arena);
// The home's mod, after the `given` mods and those that it requires. They are sought among the given, beside
// it, and then in the mods of `saves` and of the base game.
ContentSources home_sources(Home home, const ContentSources *given, const char *saves, DataTextList unsaved,
                            Arena *arena);
