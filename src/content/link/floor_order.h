// Gives each floor its depth, its theme and where its main stairs lead, and settles which floors win.
#pragma once

#include "content/load/loader.h"

// The depth of a floor that is beside one which a mod has removed. Nothing leads to it.
enum { UNPLACED = -1 };

void floor_order_link(Loader *loader);
