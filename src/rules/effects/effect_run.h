// Runs one effect: finds who does it and who gets it, and rolls its condition, chance and amount. What each
// kind then does is in types/.
#pragma once

#include "rules/effects/effect_call.h"

// Who stands there for effects, which pass over those whom the story cannot do without.
StatBlock *effect_run_creature_in(World *world, Point at);
// `effect` is one of `list`.
void effect_run(EffectList list, const Effect *effect, const EffectCall *call);
void effect_run_all(EffectList list, const EffectCall *call);
// Counts the move of one who was at `from`, and tells its hooks.
void effect_run_note_move(const EffectCall *call, const StatBlock *block, Point from);
