// The table of every kind of effect, which is given to the loader in ContentSources.
#pragma once

#include "content/defs/effect_type.h"

extern const EffectTypes EFFECT_TYPES;
