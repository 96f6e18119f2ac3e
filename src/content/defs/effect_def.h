// The small parts that powers, hooks, terrain and plots are made of.
#pragma once

#include "base/formula.h"
#include "content/defs/effect_list.h"
#include "content/defs/stats.h"

// Allies fight for the hero; the party also follows by the stairs.
// Wild is for traps and fires that nobody set: hostile to all.
// Rivals are at war with the hostile as well as with the hero.
typedef enum { SIDE_HOSTILE, SIDE_NEUTRAL, SIDE_ALLY, SIDE_PARTY, SIDE_WILD, SIDE_RIVAL } Side;
extern const char *const SIDE_NAMES[]; // ends with NULL

static inline bool side_is_foes(Side side) {
    return side == SIDE_HOSTILE || side == SIDE_RIVAL;
}

static inline bool side_is_heros(Side side) {
    return side == SIDE_PARTY || side == SIDE_ALLY;
}

typedef enum { TO_DEFAULT, TO_SELF, TO_TARGET, TO_ATTACKER, TO_CELL } Recipient;

typedef struct EffectType EffectType;

// One line of data, such as `damage,fire,2d6,chance=50`. Its type's `parts` say which members it fills.
typedef struct {
    const EffectType *type;
    EffectKind kind;
    DefKind ref_kind;
    DefRef ref; // for damage, 0 is the weapon's type; for a journal entry, its plot
    TerrainRef replacement;
    Pool pool;
    Stat stat;
    Side side;
    bool quiet;     // left out of tooltips
    int64_t number; // a count, a FlagKey or a modifier
    const char *text;
    Formula amount;
    Formula condition;
    Recipient to;
    int chance;
    const char *says; // in tooltips, in place of the generated words
    Place place;
} Effect;
typedef LIST(Effect) EffectList;

typedef enum {
    HOOK_HIT,
    HOOK_HURT,
    HOOK_KILL,
    HOOK_DEATH,
    HOOK_ROUND,
    HOOK_CAST,
    HOOK_MOVE,
    HOOK_SPAWN,
    HOOK_ALERT,
    HOOK_DODGE,
    HOOK_INTERRUPT,
    HOOK_BROKEN,
    HOOK_SLAM,
    HOOK_SEAL,
    HOOK_END, // only a status has it
    HOOK_COUNT
} Hook;

// What a power, status, item or creature does to whoever has it.
typedef struct {
    ModifierList modifiers; // includes `resists`, an item's fatigue and a power's modify effects
    RefAmountList resists;  // percent, by damage type
    EffectList hooks[HOOK_COUNT];
    unsigned hook_bits; // one for each Hook that has effects; set by linking
} Traits;
