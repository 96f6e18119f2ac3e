// Effects and traits in words. Numbers are those of the subjects' user, against their target if there is one.
#pragma once

#include "game/tooltip_formula.h"

// Effects that only serve a plot, or are quiet, have none.
bool effect_has_words(const Effect *effect);
bool traits_have_hooks(const Traits *traits); // with words
// "on a hit"; NULL if the hook has nothing with words.
const char *hook_label(const Traits *traits, Hook hook);

// These append, after a comma if need be: "5–9 fire damage, Burning for 3 rounds".
void line_add_effect(Line *line, const Voice *voice, const Effect *effect);
void line_add_effects(Line *line, const Subjects *subjects, EffectList effects);
void line_add_modifiers(Line *line, const Content *content, ModifierList modifiers);
// "+3 defense; each round: heals 2"
void line_add_traits(Line *line, const Subjects *subjects, const Traits *traits);

// A line for each effect.
void tooltip_effects(Tooltip *tooltip, const Subjects *subjects, EffectList effects);
// A line for the modifiers, and one or more for each hook.
void tooltip_traits(Tooltip *tooltip, const Subjects *subjects, const Traits *traits);
// Explains, once each, the statuses, powers, hazards and summons that those lines name, and what those name
// in turn. `traits` may be NULL.
void tooltip_glossary(Tooltip *tooltip, const Subjects *subjects, EffectList effects, const Traits *traits);
