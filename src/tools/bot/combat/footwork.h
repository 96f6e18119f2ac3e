// For a hero whose steps do something of themselves, or who gains by near misses. It matters to such a hero
// which cell each step ends on, so each is judged from its turn preview.
#pragma once

#include "tools/bot/outlook.h"

// What the step to a neighbouring cell does that waiting would not, while no painted attack is coming.
Worth footwork_worth_of_step(Outlook *outlook, Point at);
