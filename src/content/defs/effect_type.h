// All that the program knows about one kind of effect: how it is written, when it runs, what it does, how it
// reads and what it is worth. Each is defined in rules/effects/types/. The loader is handed the table of them
// and points every Effect at its type, so any layer can ask about an effect without including the rules.
// docs/contributing/adding-an-effect.md has a worked example.
#pragma once

#include "base/field.h"
#include "content/defs/effect_def.h"

// Only the rules and the cards, which call a type's functions, need to see inside these.
struct Content;
struct EffectCall;
struct EffectWording;
struct Message;
struct StatBlock;

// When an effect runs as a power lands. Hooks, terrain and plots run theirs as written, with no stages.
typedef enum {
    STAGE_UNSET,
    STAGE_FIRST,  // on the user, for an effect with `order=first`
    STAGE_ONCE,   // on the user. These and the next run in the order written
    STAGE_VICTIM, // on each creature that is hit
    STAGE_CELL,   // then on each cell of the area
    STAGE_LAST,   // and at the end, on the user
    STAGE_NEVER,  // the loader turns it into something else
} EffectStage;

typedef enum {
    NEEDS_UNSET,
    NEEDS_CREATURE, // it is skipped unless its recipient is alive
    NEEDS_NOBODY,   // its recipient may be NULL or dead
} EffectNeeds;

// What makes a monster choose a power that has the effect.
typedef enum {
    WANTED_UNSET,
    WANTED_BY_FORECAST, // only the foes hit, damage, healing and statuses that the power's preview shows
    WANTED_IF_NEEDED,   // each friend reached for whom `is_needed` holds
    WANTED_ALWAYS,      // whenever the power's `when` holds
} MonsterWorth;

// How the bot prices the effect, in tools/bot/judging/. "The amount" is the effect's formula.
typedef enum {
    WORTH_UNSET,
    WORTH_NOTHING,
    WORTH_ONE_BLOW,    // as much as the hero's usual attack
    WORTH_REPEAT,      // a share of the power in hand, by its RecastWay in `variant`
    WORTH_UNLEASH,     // the time that the power in hand would have taken
    WORTH_REFRESH,     // the amount of rounds off the cooldown of the power in hand
    WORTH_WOUND,       // the amount of wounds, suffered
    WORTH_DAMAGE,      // the amount, less resistance to the damage type in `ref`
    WORTH_NEW_DAMAGE,  // the amount, in place of a usual blow's damage
    WORTH_KILL,        // all the recipient's health
    WORTH_HEALING,     // the amount of health
    WORTH_MENDING,     // the amount of wounds
    WORTH_POOL_GAIN,   // the amount, added to `pool`
    WORTH_POOL_LOSS,   // the amount, taken from `pool`
    WORTH_POOL_SET,    // `pool`, brought to the amount
    WORTH_BARRIER,     // the amount of damage kept off
    WORTH_DELAY,       // the amount of ticks lost
    WORTH_HASTE,       // the amount of ticks gained
    WORTH_RECHARGE,    // the amount of rounds off cooldowns
    WORTH_STATUS,      // the status in `ref`, for the amount of rounds
    WORTH_STACKS,      // the amount of stacks of the status in `ref`
    WORTH_CURE,        // the end of the status in `ref`
    WORTH_CLEANSE,     // the end of harmful statuses
    WORTH_DISPEL,      // the end of helpful statuses and the barrier
    WORTH_TRANSFER,    // the statuses of that `sort` that the other party has
    WORTH_POWER,       // the power in `ref`
    WORTH_SPAWN,       // the hazard or monster in `ref`
    WORTH_MARK,        // setting the mark in `ref`, if it is unset
    WORTH_TERRAIN,     // any sigil charges of the terrain in `ref`
    WORTH_REPLACEMENT, // what foes lose as `ref` turns into `replacement`
} BotWorth;

// What other code asks about an effect, so that it need not list kinds.
enum {
    FACT_HARMS = 1U << 0,           // cards show it in spite of `quiet` if it falls on its owner or the hero
    FACT_TAKES_AWAY = 1U << 1,      // cards always show it in spite of `quiet`
    FACT_RESTORES = 1U << 2,        // the log says whether a shrine with it did any good
    FACT_MOVES_USER = 1U << 3,      // the bot weighs where it would land
    FACT_LASTING_GOOD = 1U << 4,    // the bot uses an item with it at once
    FACT_CLEARS_UP = 1U << 5,       // a boss's card leaves it out of what follows the boss's death
    FACT_GLOSSED = 1U << 6,         // cards also explain the record in `ref`
    FACT_UNTOLD = 1U << 7,          // it has no `words`, so cards leave it out unless it has `says`
    FACT_GOES_TO_MARK = 1U << 14,   // `at` names where its recipient goes; for other effects it means `to`
    FACT_STARTS_AT_MARK = 1U << 15, // it takes `from`
};

// test_effect_types fails if a member that is not marked optional is left out.
struct EffectType {
    const char *name;   // as data files write it
    const Field *parts; // the values that follow the name, and the members of Effect that they fill
    const char *help;   // for the reference

    EffectNeeds needs;
    EffectStage stage;
    // Optional: another stage for one way of writing it, or else STAGE_UNSET.
    EffectStage (*stage_for)(const Effect *effect);
    // Does it, in play and in previews alike. Its condition and chance have passed.
    void (*apply)(const struct EffectCall *call);
    // Optional: whether to skip it, asked before any dice are rolled.
    bool (*is_withheld)(const struct EffectCall *call);
    // Optional, for a remedy: whether the creature has what it treats. It warns of a wasted potion.
    bool (*is_needed)(const struct Content *content, const Effect *effect, const struct StatBlock *block);

    // A lower-case clause for cards: "heals you for 5".
    struct Message (*words)(const struct EffectWording *wording);

    MonsterWorth monster_worth;
    BotWorth bot_worth;
    unsigned facts; // optional
};

// Every type, by EffectKind.
typedef struct {
    const EffectType *of[EFFECT_KIND_COUNT];
    PaintTest is_painted; // handed to formulas, which cannot call the planner since that reads formulas
} EffectTypes;

static inline bool effect_has_fact(const Effect *effect, unsigned fact) {
    return effect->type->facts & fact;
}

static inline bool effects_have_fact(EffectList effects, unsigned fact) {
    EACH (const Effect, effect, effects)
        if (effect_has_fact(effect, fact))
            return true;
    return false;
}

// The first that the bot prices in that way; NULL if there is none.
static inline const Effect *effects_priced_as(EffectList effects, BotWorth worth) {
    EACH (const Effect, effect, effects)
        if (effect->type->bot_worth == worth)
            return effect;
    return NULL;
}

// The first of that kind, or NULL.
static inline const Effect *effects_find(EffectList effects, EffectKind kind) {
    EACH (const Effect, effect, effects)
        if (effect->kind == kind)
            return effect;
    return NULL;
}
