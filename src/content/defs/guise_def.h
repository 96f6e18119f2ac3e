// What a status lays over its bearer: a side, a form and a way of behaving.
#pragma once

#include "content/defs/effect_def.h"

typedef enum { AI_MELEE, AI_STILL, AI_RANGED, AI_ERRATIC, AI_OPEN } Ai;
extern const char *const AI_NAMES[]; // ends with NULL

static inline bool ai_closes_in(Ai ai) {
    return ai == AI_MELEE || ai == AI_OPEN;
}

typedef struct {
    MonsterRef form; // 0 for none
    bool has_side, has_ai;
    Side side;
    Ai ai;
} Guise;

static inline bool guise_is_given(Guise guise) {
    return guise.form || guise.has_side || guise.has_ai;
}
