// The small parts that powers, hooks, terrain and plots are made of.
#pragma once

#include "base/formula.h"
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

// EFFECT_FORMS in effect_schema.c says what each does and which members of Effect it fills.
typedef enum {
    EFFECT_DAMAGE,
    EFFECT_HEAL,
    EFFECT_MEND,
    EFFECT_RESTORE,
    EFFECT_DRAIN,
    EFFECT_MODIFY,
    EFFECT_STATUS,
    EFFECT_CURE,
    EFFECT_SPAWN,
    EFFECT_PUSH,
    EFFECT_PULL,
    EFFECT_TELEPORT,
    EFFECT_TERRAIN,
    EFFECT_SIEGE,
    EFFECT_REVEAL,
    EFFECT_DELAY,
    EFFECT_HASTEN,
    EFFECT_POWER,
    EFFECT_ECHO,
    EFFECT_BARRIER,
    EFFECT_RECHARGE,
    EFFECT_CLEANSE,
    EFFECT_DISPEL,
    EFFECT_SLAY,
    EFFECT_MORPH,
    EFFECT_SWAP,
    EFFECT_RUSH,
    EFFECT_STEAL,
    EFFECT_STEAL_GOLD,
    EFFECT_NOISE,
    EFFECT_REPLACE,
    EFFECT_CLEAR,
    EFFECT_DRAIN_SIGIL,
    EFFECT_FLAG,
    EFFECT_CLEAR_FLAG,
    EFFECT_GIVE,
    EFFECT_TAKE,
    EFFECT_IDENTIFY,
    EFFECT_REFILL,
    EFFECT_UPGRADE,
    EFFECT_ENCHANT,
    EFFECT_GOLD,
    EFFECT_XP,
    EFFECT_LEARN,
    EFFECT_FORGET,
    EFFECT_RESPEC,
    EFFECT_SIDE,
    EFFECT_DISMISS,
    EFFECT_BECOME,
    EFFECT_TALK,
    EFFECT_MARKUP,
    EFFECT_SAY,
    EFFECT_JOURNAL,
    EFFECT_SHOP,
    EFFECT_KIND_COUNT
} EffectKind;

typedef enum { TO_DEFAULT, TO_SELF, TO_TARGET, TO_ATTACKER, TO_CELL } Recipient;

typedef struct {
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
