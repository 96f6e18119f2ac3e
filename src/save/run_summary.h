// A run that has ended, as text to read or pass on.
#pragma once

#include "save/history.h"

// Paragraphs, each under a line that ends in a colon, but for the first.
const char *run_summary_write(const Game *game, const PastRun *past, Film *film, Arena *arena);
