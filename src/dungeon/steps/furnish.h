// Puts lamps where a generated floor is dark, and clutter in its corners. It is a part of build_dressing.
#pragma once

#include "dungeon/site.h"

// Does nothing on a floor that is drawn whole.
void furnish_site(Site *site);
