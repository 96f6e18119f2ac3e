// Goes through the base game or a mod, as a folder or a zip: reads its data files and lists its other files.
#pragma once

#include "content/load/loader.h"

void source_read(Loader *loader, const char *path);
// The same for a single data file.
void source_read_file(Loader *loader, const char *path);
