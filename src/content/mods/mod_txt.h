// Reads a mod's mod.txt into its ModInfo, and checks what it says about other mods.
#pragma once

#include "content/load/loader.h"

extern const KindInfo MOD_KIND;

// Gives the source that is about to be read a ModInfo of defaults.
void mod_txt_begin(Loader *loader, const char *path);
// Takes in a mod.txt, checks what it needs and drops the records that it replaces.
void mod_txt_read(Loader *loader, EntryList block);
// What `replaces` drops can break much of the base game. Cuts those errors to a few, and names their cause.
void mod_txt_blame_replacements(Loader *loader);
// Reports mods that conflict or are out of order, once all are read.
void mod_txt_check_all(Loader *loader);
