// What a status lays over its bearer: a side, a form and a way of behaving.
#pragma once

#include "content/defs/effect_def.h"

typedef enum { AI_MELEE, AI_STILL, AI_RANGED, AI_ERRATIC, AI_OPEN, AI_WANDER, AI_FLEE, AI_BERSERK } Ai;
extern const char *const AI_NAMES[]; // ends with NULL

static inline bool ai_closes_in(Ai ai) {
    return ai == AI_MELEE || ai == AI_OPEN;
}

static inline bool ai_never_attacks(Ai ai) {
    return ai == AI_STILL || ai == AI_WANDER || ai == AI_FLEE;
}

// What a creature keeps of its own under a form.
enum { KEEPS_HEALTH = 1U << 0, KEEPS_POOLS = 1U << 1, KEEPS_STATS = 1U << 2, KEEPS_POWERS = 1U << 3 };

typedef struct {
    MonsterRef form;   // 0 for none
    MarkRef form_mark; // of whoever causes the status, which holds the form
    unsigned keeps;
    bool has_side, has_ai;
    Side side;
    Ai ai;
} Guise;

static inline bool guise_is_given(Guise guise) {
    return guise.form || guise.form_mark || guise.has_side || guise.has_ai;
}
