// What each kind of effect does.
#pragma once

#include "rules/effects/effect_walk.h"

// One effect whose condition and chance have passed.
typedef struct {
    World *world;
    EffectRunner *runner;
    const Effect *effect;
    const EffectContext *context;
    int amount; // its formula, rolled
} EffectCall;

typedef struct {
    void (*apply)(const EffectCall *call);
    bool needs_creature; // a living recipient
} EffectPart;

// Each kind is in one of these, but for `modify`, which linking turns into a modifier.
extern const EffectPart CREATURE_PARTS[EFFECT_KIND_COUNT], MAP_PARTS[EFFECT_KIND_COUNT],
    ITEM_PARTS[EFFECT_KIND_COUNT], STORY_PARTS[EFFECT_KIND_COUNT];
