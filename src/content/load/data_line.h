// One line of a text data file, for whatever reads or rewrites one.
#pragma once

#include "base/text.h"

// Trimmed.
Span data_line_without_comment(Span line);
