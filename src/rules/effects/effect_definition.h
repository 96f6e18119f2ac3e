// What a file in types/ includes in order to define effects. content/defs/effect_type.h explains each member.
#pragma once

#include "content/schema/effect_parts.h"
#include "rules/effects/effect_call.h"
#include "rules/effects/effect_wording.h"

// DEFINE_EFFECT(EFFECT_HEAL) = {...}; does not compile unless content/defs/effect_list.h has EFFECT_HEAL.
#define DEFINE_EFFECT(kind)                                                                                  \
    _Static_assert((kind) < EFFECT_KIND_COUNT, "list it in effect_list.h");                                  \
    const EffectType kind##_TYPE
