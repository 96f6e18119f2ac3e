// The small parts that powers, hooks, terrain and plots are made of.
#pragma once

#include "base/formula.h"
#include "base/geometry.h"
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

struct StatBlock;
struct World;
// Whether a cell is painted by that creature's wind-up or, with none given, by any foe of the side.
typedef bool (*PaintTest)(const struct World *world, const struct StatBlock *by, Side side, Point at);

// Whom or where an option names. The source applied the status whose hook this is, or else summoned the user.
typedef enum {
    TO_DEFAULT,
    TO_SELF,
    TO_TARGET,
    TO_ATTACKER,
    TO_CELL,
    TO_SECOND,
    TO_SOURCE,
    TO_BLOCKER,
    TO_MARK
} Recipient;

typedef enum { RUNS_AS_WRITTEN, RUNS_FIRST, RUNS_LAST, RUNS_ONCE } EffectOrder;

// How often an effect runs, where that goes by its power's area. Linking works it out.
typedef enum { SPREAD_USUAL, SPREAD_VICTIMS, SPREAD_CELLS } EffectSpread;

// A power, a status, a monster or a type of damage that is known only as the effect runs.
typedef enum { NAMED_BY_ID, NAMED_ATTACK, NAMED_IN_HAND, NAMED_LAST, NAMED_RANDOM, NAMED_BY_MARK } Naming;
typedef struct {
    Naming how;
    bool of_target; // and not of the user
    MarkRef mark;
} Named;

// What a status's time is counted in: rounds, or the ends or starts of its bearer's or its source's turns.
typedef enum {
    COUNTS_ROUNDS,
    COUNTS_TURNS,
    COUNTS_TURN_STARTS,
    COUNTS_MY_TURNS,
    COUNTS_MY_TURN_STARTS
} Counts;
extern const char *const COUNTS_NAMES[]; // ends with NULL

static inline bool counts_starts(Counts counts) {
    return counts == COUNTS_TURN_STARTS || counts == COUNTS_MY_TURN_STARTS;
}

enum { MOST_TIMES = 100 }; // that one effect is repeated

// Which of a creature's statuses an effect means. The one in hand is that of an `on_gain` hook.
typedef enum { STATUSES_BUFFS, STATUSES_DEBUFFS, STATUSES_IN_HAND } StatusSort;

// Which values an `unmark` forgets.
typedef enum { FORGETS_ALL, FORGETS_OLDEST, FORGETS_NEWEST, FORGETS_HERE } Forgets;

// What a `clear` removes.
typedef enum { CLEARS_ONE_KIND, CLEARS_HAZARDS, CLEARS_MISSILES } Clears;

// Where a `recast` goes.
typedef enum { RECAST_SAME, RECAST_OPPOSITE, RECAST_OTHER_FOE, RECAST_ALLY, RECAST_WAYS } RecastWay;

typedef struct EffectType EffectType;

// One line of data, such as `damage,fire,2d6,chance=50`. Its type's `parts` say which members it fills.
typedef struct {
    const EffectType *type;
    EffectKind kind;
    DefKind ref_kind;
    DefRef ref;  // for damage, 0 is the weapon's type; for a journal entry, its plot
    Named named; // in place of `ref`
    EffectSpread spread;
    TerrainRef replacement;
    Pool pool;
    Stat stat;
    Side side;
    StatusSort sort;
    EffectOrder order;
    Counts counts;
    int variant; // the place of a word among those that its type allows
    int chance;
    bool quiet;           // left out of tooltips
    bool uses_second_aim; // in place of the cell where the power landed
    bool pure;            // damage that no resistance, armour or percentage changes
    int64_t number;       // a count, a FlagKey or a modifier
    const char *text;
    Formula amount;
    Formula condition;
    Formula times;
    Recipient to, at, from, by;
    MarkRef to_mark, at_mark, from_mark; // its recipient, where that goes, and where it starts from
    MarkRef by_mark;
    Formula passed; // the `amount` of the power or hazard that it makes
    const Varying *varying_chance, *varying_number;
    const char *says; // in tooltips, in place of the generated words
    Place place;
} Effect;
typedef LIST(Effect) EffectList;

static inline bool effect_sets_off_power(const Effect *effect) {
    return effect->kind == EFFECT_POWER || effect->kind == EFFECT_CAST;
}

// Whether it is damage to a power's victims, and no price that its user pays.
static inline bool effect_is_blow(const Effect *effect) {
    return effect->kind == EFFECT_DAMAGE && effect->to != TO_SELF && effect->to != TO_SOURCE &&
           effect->to != TO_BLOCKER;
}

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
    HOOK_PULSE,
    HOOK_REACTION,
    HOOK_TRAP,
    HOOK_ENCLOSE,
    HOOK_SIGIL,
    HOOK_TURNED,
    HOOK_DISPLACED,
    HOOK_FOE_MOVE,
    HOOK_FOE_CAST,
    HOOK_SEE_DEATH,
    HOOK_TURN_START,
    HOOK_TURN_END,
    HOOK_DAMAGED,
    HOOK_WAIT,
    HOOK_NEAR_MISS,
    HOOK_FLOOR,
    HOOK_STRUCK,
    HOOK_MISS,
    HOOK_HEAL,
    HOOK_HEALED,
    HOOK_SUMMON,
    HOOK_BEFORE_DAMAGE, // this and the next eight run while something is pending
    HOOK_BEFORE_HURT,
    HOOK_BEFORE_HEAL,
    HOOK_BEFORE_STATUS,
    HOOK_BEFORE_STRUCK,
    HOOK_BEFORE_DEATH,
    HOOK_BEFORE_DISPLACED,
    HOOK_BEFORE_DRAIN,
    HOOK_BEFORE_CAST,
    HOOK_INFLICT,
    HOOK_GAIN, // of a status, as is the next
    HOOK_LOSE,
    HOOK_END, // only a status has it
    HOOK_COUNT
} Hook;

typedef uint64_t HookBits;

static inline HookBits hook_bit(Hook hook) {
    return (HookBits)1 << hook;
}

// Whether the hook's owner is the one who struck, and its target the one who was struck.
static inline bool hook_is_attackers(Hook hook) {
    return hook == HOOK_HIT || hook == HOOK_KILL || hook == HOOK_INTERRUPT || hook == HOOK_REACTION ||
           hook == HOOK_TRAP || hook == HOOK_ENCLOSE || hook == HOOK_BEFORE_DAMAGE || hook == HOOK_MISS ||
           hook == HOOK_INFLICT;
}

typedef struct {
    DamageTypeRef type;
    int percent;
    const Varying *varying;
} Resist;

typedef struct {
    OverlayRef overlay;
    PowerRef power; // the only one that it is tried on; 0 for all
} CarriedOverlay;

// The last two are only for a hazard's.
typedef enum { AURA_ALLIES, AURA_SIDE, AURA_FOES, AURA_OTHERS, AURA_SELF, AURA_AFFECTED } AuraReach;

// A status that creatures have for as long as they are near its owner, or in its hazard.
typedef struct {
    StatusRef status;
    int radius;
    AuraReach reach;
} Aura;

#define TRAITS_HAVE_AURAS ((HookBits)1 << 62)    // among the hook bits
#define TRAITS_HAVE_OVERLAYS ((HookBits)1 << 63) // among the hook bits
_Static_assert(HOOK_COUNT <= 62, "each hook needs a bit");

// What a power, status, item or creature does to whoever has it.
typedef struct {
    ModifierList modifiers; // includes `resists`, an item's fatigue and a power's modify effects
    HookBits hook_bits;     // one for each Hook that has effects; set by linking
    unsigned pool_bits;     // one for each of `resources`; set by linking
    bool varies;            // a modifier is a formula; set by linking
    LIST(Resist) resists;
    RefList resources;

    LIST(CarriedOverlay) overlays;
    LIST(Aura) auras;
    const EffectList
        *by_hook; // HOOK_COUNT of them, or NULL, since most records have no hook. See traits_hook
} Traits;

static inline EffectList traits_hook(const Traits *traits, Hook hook) {
    return traits->by_hook ? traits->by_hook[hook] : (EffectList){0};
}

// Leaves alone any Traits that these were copied from, and `hook_bits`.
static inline void traits_set_hook(Traits *traits, Hook hook, EffectList effects, Arena *arena) {
    if (!effects.count && !traits_hook(traits, hook).count)
        return;
    EffectList *lists = arena_alloc(arena, HOOK_COUNT * sizeof *lists);
    for (Hook each = 0; each < HOOK_COUNT; each++)
        lists[each] = each == hook ? effects : traits_hook(traits, each);
    traits->by_hook = lists;
}
