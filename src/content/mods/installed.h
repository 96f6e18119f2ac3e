// Where an installed copy keeps things. They are found from the program's own place, so it can be moved.
#pragma once

#include "base/memory.h"

// The path of `name` among the installed data. NULL if there is no such thing, as in a checkout.
const char *installed_path(const char *name, Arena *arena);
// The user's own folder for saves, which this creates. NULL if it cannot.
const char *installed_user_folder(Arena *arena);
