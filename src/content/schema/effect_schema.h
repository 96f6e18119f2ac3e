// How effects are written, and the keys of the traits that powers, statuses, items and creatures share.
#pragma once

#include "content/load/codec.h"

extern const Form EFFECT_FORMS[];
extern const Field EFFECT_OPTIONS[], TRAITS_FIELDS[];
extern const Codec EFFECT_CODEC;
extern const Codec POWER_EFFECT_CODEC; // also allows `modify`

#define AS_EFFECT AS_CUSTOM(EFFECT_CODEC)

// Adds the resistances and `extra` to the modifiers.
void traits_link(Loader *loader, Traits *traits, ModifierList extra);
