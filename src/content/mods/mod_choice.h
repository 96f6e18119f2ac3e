// A choice in the Mods menu, made in mods.txt as that now is, so that the choices of another copy of the game
// stand too, as do those of mods that the command line has pinned.
#pragma once

#include "content/mods/mod_list.h"

// `index` is in `shown`, which is left as it is. False, with the cause in `errno`, if it cannot be written.
bool mod_choice_make(const ModList *shown, int index, ModChange change, const char *base, const char *saves);
