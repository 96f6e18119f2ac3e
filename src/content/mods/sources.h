// Goes through the base game or a mod, as a folder or a zip: reads its data files and lists its other files.
#pragma once

#include "content/load/loader.h"

void source_read(Loader *loader, const char *path);
// The same for a single data file.
void source_read_file(Loader *loader, const char *path);
// The same for that file's text, which must be terminated and valid.
void source_read_text(Loader *loader, const char *file, Span text, bool is_mod_info);
// Whether the file is JSON, to go by its name.
bool source_is_plot(const char *file);
// The layer of the source that has the file among its data, or else the extra file's.
int source_layer_of(const ContentStore *store, const char *file);
