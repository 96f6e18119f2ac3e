// A font's file, as a stream that keeps the blocks that small reads have touched. FreeType reads a few bytes
// at a time for every letter, and the system calls would take longer than drawing it; the whole file would
// take ten times the memory.
#pragma once

#include <SDL.h>

// NULL, with the cause in SDL_GetError, if it cannot be opened.
SDL_RWops *font_file_open(const char *path);
