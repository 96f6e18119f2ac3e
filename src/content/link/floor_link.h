// Puts floors in order, and checks terrain, themes and drawings.
#pragma once

#include "content/load/loader.h"

void terrain_link(Loader *loader, const Record *record, void *def);
void theme_link(Loader *loader, const Record *record, void *def);
void vault_link(Loader *loader, const Record *record, void *def);
void floors_link_all(Loader *loader);
// Reports uneven rows, and characters that neither a legend nor `also_known` explains.
void drawing_check(Loader *loader, const Record *record, const Drawing *drawing, ThemeRef theme,
                   const char *also_known);
