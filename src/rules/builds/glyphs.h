// The hero's glyphs: which powers they fit, and binding them.
#pragma once

#include "world/world.h"

// Whether it suits the power as that is written for this user, whatever the power has in it already.
bool glyphs_fit(const World *world, const StatBlock *user, PowerRef power, GlyphRef glyph);
// Gives any creature a bound glyph, if it fits. Refresh its stats afterwards.
void glyphs_outfit(const World *world, StatBlock *block, HeldGlyph held);
// Why the glyph could not go into that power of the hero's.
Refusal glyphs_can_bind(const World *world, PowerRef power, GlyphRef glyph);
// NULL if the hero lacks it.
HeldGlyph *glyphs_find(const World *world, GlyphRef glyph);
bool glyphs_is_bound(const World *world, const HeldGlyph *held);

// Gives the hero a glyph, bound into `power` unless that is 0.
Refusal glyphs_gain(World *world, GlyphRef glyph, PowerRef power);
// Binds a glyph that the hero has. Moving one that is bound takes a chisel.
Refusal glyphs_bind(World *world, GlyphRef glyph, PowerRef power);

// A copy of the hero with the glyph in that power, for asking what the power would be. It shares all but its
// glyphs with the hero, so free only those.
StatBlock glyphs_suppose(const World *world, PowerRef power, GlyphRef glyph);
