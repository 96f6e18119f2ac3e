// Which mods must be loaded with a mod, and in what order.
#pragma once

#include "content/content.h"

// The mods from `first` to before `end`, each after the others that it needs. `survey` is that of `paths`. A
// need that is not among them is left for the load to report.
TextList mod_order_with_needs(const Content *survey, TextList paths, int first, int end, Arena *arena);
