// The small parts that powers, hooks, terrain and plots are made of.
#pragma once

#include "base/formula.h"
#include "content/stats.h"

// Written hostile, neutral, ally, party. Allies fight for the hero; the party also follows by the stairs.
// Wild is for traps and fires that nobody set: hostile to all.
typedef enum { SIDE_HOSTILE, SIDE_NEUTRAL, SIDE_ALLY, SIDE_PARTY, SIDE_WILD } Side;
extern const char *const SIDE_NAMES[]; // ends with NULL

typedef enum {
    EFFECT_DAMAGE,  // damage,TYPE,FORMULA; the type `weapon` is ref 0
    EFFECT_HEAL,    // heal,FORMULA
    EFFECT_MEND,    // mend,FORMULA: cures wounds
    EFFECT_RESTORE, // restore,POOL,FORMULA
    EFFECT_DRAIN,   // drain,POOL,FORMULA
    EFFECT_MODIFY,  // modify,STAT,N (N in `number`); only among a power's effects
    EFFECT_STATUS,  // status,ID,ROUNDS (a formula)
    EFFECT_CURE,    // cure,ID
    EFFECT_SPAWN, // spawn,ID[,COUNT]: a hazard or a monster, see ref_kind. COUNT (`number`) [0]: one in every
                  // cell
    EFFECT_PUSH,  // push,FORMULA
    EFFECT_PULL,  // pull,FORMULA
    EFFECT_TELEPORT,   // teleport[,FORMULA]: to the aimed cell, or a random cell within that distance
    EFFECT_TERRAIN,    // terrain,ID
    EFFECT_SIEGE,      // siege
    EFFECT_REVEAL,     // reveal,FORMULA: maps that radius and shows its traps
    EFFECT_DELAY,      // delay,FORMULA in ticks
    EFFECT_HASTEN,     // hasten,FORMULA in ticks
    EFFECT_POWER,      // power,ID
    EFFECT_FLAG,       // flag,KEY (`number`)
    EFFECT_CLEAR_FLAG, // clear_flag,KEY
    EFFECT_GIVE,       // give,ITEM[,N] (`number`) [1]
    EFFECT_TAKE,       // take,ITEM[,N] [1]
    EFFECT_GOLD,       // gold,FORMULA
    EFFECT_XP,         // xp,FORMULA
    EFFECT_LEARN,      // learn,POWER
    EFFECT_FORGET,     // forget,POWER
    EFFECT_SIDE,       // side,MONSTER,SIDE: every such creature on the floor
    EFFECT_DISMISS,    // dismiss,MONSTER: they leave the floor
    EFFECT_SAY,        // say,TEXT: a line in the log. TEXT may be quoted
    EFFECT_JOURNAL,    // journal,TEXT
    EFFECT_SHOP,       // shop: shows the speaker's wares
    EFFECT_KIND_COUNT
} EffectKind;

// to=self|target|attacker|cell
typedef enum { TO_DEFAULT, TO_SELF, TO_TARGET, TO_ATTACKER, TO_CELL } Recipient;

typedef struct {
    EffectKind kind;
    DefKind ref_kind;
    DefRef ref;
    Pool pool;
    Stat stat;
    Side side;
    int64_t number;
    const char *text;
    Formula amount;
    Recipient to;
    Formula condition; // if=
    int chance;        // [100]
    Place place;
} Effect;
typedef LIST(Effect) EffectList;

// Written on_hit, on_hurt, ...
typedef enum {
    HOOK_HIT,
    HOOK_HURT,
    HOOK_KILL,
    HOOK_DEATH,
    HOOK_ROUND,
    HOOK_CAST,
    HOOK_MOVE,
    HOOK_COUNT
} Hook;

// What a power, status, item or creature does to whoever has it.
typedef struct {
    ModifierList
        modifiers; // modify=STAT,N. Linking adds `resists`, an item's fatigue and a power's modify effects
    RefAmountList resists; // resist=TYPE,N from -100 to 100
    EffectList hooks[HOOK_COUNT];
} Traits;
