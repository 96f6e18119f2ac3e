// settings.txt, in the saves folder.
#pragma once

#include "menus/input/settings.h"
#include "save/run_store.h"

// No file gives the defaults. So does whatever is wrong in one, and `notice` then says where and why.
void settings_load(const char *folder, Settings *settings, SaveNotice *notice);
// Writes what differs from `saved`, which is as last loaded or written; the rest of `settings` takes up any
// edits made to the file meanwhile. A file with mistakes is first set aside, and `notice` says where.
void settings_save(const char *folder, Settings *settings, Settings *saved, SaveNotice *notice);
