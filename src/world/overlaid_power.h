// What an overlay does to a power's definition, apart from its numbers, which depend on the user.
#pragma once

#include "content/content.h"

// `arena` owns the new formulas and effects.
void overlaid_power_change(PowerDef *power, const OverlayDef *overlay, Arena *arena);
// For an overlay that is `telegraphed`, once the power's numbers are final.
void overlaid_power_telegraph(PowerDef *power);
