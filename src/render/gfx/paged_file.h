// Keeps the last few pages that were read from a file. FreeType seeks and reads a few bytes at a time, which
// would otherwise take several system calls for each letter, and a whole font is too large to hold.
#pragma once

#include <SDL.h>

// Takes the file over, for reading only. NULL if `file` is.
SDL_RWops *paged_file_over(SDL_RWops *file);
