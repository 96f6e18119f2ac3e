// Turns a data file's bytes into text that the readers can trust.
#pragma once

#include "content/load/loader.h"

// Keeps a terminated copy of a data file and hashes it. False, with an error, if it is not plain UTF-8.
bool data_text_adopt(Loader *loader, const char *file, Span bytes, Span *text);
