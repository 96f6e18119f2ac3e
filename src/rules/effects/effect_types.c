#include "rules/effects/effect_types.h"

#include "rules/preview/threats.h"

#define DECLARATION(kind) extern const EffectType kind##_TYPE;
EFFECT_LIST(DECLARATION)

#define ADDRESS(kind) &kind##_TYPE,
const EffectTypes EFFECT_TYPES = {{EFFECT_LIST(ADDRESS)}, threats_cover};
