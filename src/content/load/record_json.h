// Turns a plot file into the same entries as a text record. cJSON keeps no positions, so a cursor walks the
// text in step with the parsed tree.
#pragma once

#include "content/load/loader.h"

void records_read_plot(Loader *loader, const char *file, Span text);
