// Where a row of text may begin.
#pragma once

#include <stdbool.h>

// Says of each byte of UTF-8 whether a row may begin with it. For the caller to free.
bool *line_breaks_find(const char *text);
