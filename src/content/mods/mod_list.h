// The mods that a player has, which of them are on and in what order. They are kept in `mods` in the saves
// folder or come with the game, and the choices are in mods.txt beside the saves.
#pragma once

#include "content/load/load.h"
#include "content/mods/mod_info.h"

typedef struct {
    const char *path;
    const ModInfo *info;
    bool on;
    bool pinned; // given on the command line, so it is on and comes last
} ListedMod;

// Zeroed is empty.
typedef struct {
    const char *folder, *choices_file;
    VEC(ListedMod) mods; // in loading order
    VEC(Text) paths;
    Content *survey;
    Arena arena;
} ModList;

typedef enum { MOD_SWITCH, MOD_EARLIER, MOD_LATER } ModChange;

// Replaces what the list held. Returns `given` with the mods that are on put first; that lasts as long as the
// list is not read again.
ContentSources mod_list_read(ModList *list, const ContentSources *given, const char *saves);
// The index of the mod at that path, or -1.
int mod_list_find(const ModList *list, const char *path);
// Switching a mod on brings along those that it needs, and off those that need it. False, with the cause in
// `errno`, if the choices cannot be written. A mod that is moved must have a neighbour on that side.
bool mod_list_change(ModList *list, int index, ModChange change);
void mod_list_free(ModList *list);
