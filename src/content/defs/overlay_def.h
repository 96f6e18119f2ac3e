// Overlays: changes that a status, an item, a passive or a creature lays over its owner's powers. A glyph is
// an overlay that is bound into one power.
#pragma once

#include "content/defs/power_def.h"

#include <string.h>

enum {
    MAX_OVERLAYS = 8, // on one power at once, its glyphs included
    GLYPHS_A_POWER = 2,
    MOST_GLYPHS = 100,      // that one creature has
    MAX_SPLICED_STEPS = 15, // of `cost` and `damage`, so that evaluating a stack of them cannot overflow
};

// In each formula but `fits`, `amount` is the present value. Whatever is omitted or 0 stays as it is.
typedef struct {
    DefHead head;
    SpriteRef icon;
    Formula fits, when;
    Formula cost, damage;
    Formula numbers[NUMBER_COUNT];
    Pool cost_pool;
    bool changes_pool;             // linked
    int shape, target;             // a Shape and a TargetKind, plus 1
    unsigned target_type, affects; // Who bits
    DamageTypeRef damage_type;
    bool takes_ground_type;
    int use, handler; // a PowerUse and a Handler, plus 1
    bool pierces, returns, homing, through_walls, needs_room, telegraphed;
    int bounces, charges;
    HazardRef buried;
    AnimationRef projectile;
    EffectList effects, flight_effects; // added after the power's own
} OverlayDef;

typedef struct {
    OverlayDef overlay;
    Traits traits; // as if they were the power's own
    bool empowers;
    const char *family; // two of one family cannot share a power; may be empty
    int level;          // the least at which it is offered
} GlyphDef;

static inline bool glyphs_clash(const GlyphDef *one, const GlyphDef *other) {
    return one == other || (*one->family && strcmp(one->family, other->family) == 0);
}

// A glyph that a creature has. It is loose if the creature does not know the power.
typedef struct {
    PowerRef power;
    GlyphRef glyph;
} HeldGlyph;
