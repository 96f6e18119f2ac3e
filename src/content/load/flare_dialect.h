// Recognises the Flare engine's files, which look like ours but use other keys. One message says so, in place
// of a wrong hint on each line.
#pragma once

#include "content/load/loader.h"

// True, with one error, if the text is such a file.
bool flare_dialect_report(Loader *loader, const char *file, Span text);
