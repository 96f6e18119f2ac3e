// Overlays: changes that a status, an item, a passive or a creature lays over its owner's powers.
#pragma once

#include "content/defs/power_def.h"

enum {
    MAX_OVERLAYS = 8,       // on one power at once
    MAX_SPLICED_STEPS = 15, // of `cost` and `damage`, so that evaluating a stack of them cannot overflow
};

// In each formula but `fits`, `amount` is the present value. Whatever is omitted or 0 stays as it is.
typedef struct {
    DefHead head;
    SpriteRef icon;
    Formula fits;
    Formula cost, damage;
    Formula numbers[NUMBER_COUNT];
    Pool cost_pool;
    bool changes_pool;             // linked
    int shape, target;             // a Shape and a TargetKind, plus 1
    unsigned target_type, affects; // Who bits
    DamageTypeRef damage_type;
    EffectList effects; // added after the power's own
} OverlayDef;
