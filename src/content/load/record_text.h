// Reads a text data file: `[kind]` blocks of `key=value` lines.
#pragma once

#include "content/load/loader.h"

void records_read_text(Loader *loader, const char *file, Span text, bool is_mod_info);
