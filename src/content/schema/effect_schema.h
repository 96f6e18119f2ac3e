// How effects are written, and the keys of the traits that powers, statuses, items and creatures share.
#pragma once

#include "content/defs/effect_type.h"
#include "content/load/codec.h"

extern const Field EFFECT_OPTIONS[], TRAITS_FIELDS[];
extern const Codec CLEARED_CODEC;
extern const Codec EFFECT_CODEC, STATUSES_CODEC, DAMAGE_TYPE_CODEC, SPAWNED_CODEC;
extern const Codec POWER_EFFECT_CODEC; // also allows `modify`

#define AS_EFFECT AS_CUSTOM(EFFECT_CODEC)

typedef struct {
    Form items[EFFECT_KIND_COUNT + 1]; // by EffectKind, and then one with no name
} EffectForms;

EffectForms effect_forms(const EffectTypes *types);

// Adds the resistances and `extra` to the modifiers.
void traits_link(Loader *loader, Traits *traits, ModifierList extra);
