// Effects and traits in words. Numbers are those of the subjects' user, against their target if there is one.
#pragma once

#include "game/tooltip_text.h"
#include "rules/symbols.h"

// Appends "5–9 fire damage, Burning for 3 rounds". Effects that only serve a plot add nothing.
void line_add_effects(Line *line, const Subjects *subjects, EffectList effects);
// Appends "+3 defense; each round: heals 2".
void line_add_traits(Line *line, const Subjects *subjects, const Traits *traits);
// Appends "on a hit: drains 2 stamina"; nothing if the hook has no effects.
void line_add_hook(Line *line, const Subjects *subjects, const Traits *traits, Hook hook);

// A line for each effect. A status is followed by what it does.
void tooltip_effects(Tooltip *tooltip, const Subjects *subjects, EffectList effects);
// A line for the modifiers, and one for each hook.
void tooltip_traits(Tooltip *tooltip, const Subjects *subjects, const Traits *traits);
