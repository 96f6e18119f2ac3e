#include "rules/effects/effect_types.h"

#define DECLARATION(kind) extern const EffectType kind##_TYPE;
EFFECT_LIST(DECLARATION)

#define ADDRESS(kind) &kind##_TYPE,
const EffectTypes EFFECT_TYPES = {{EFFECT_LIST(ADDRESS)}};
