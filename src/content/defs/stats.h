// The numbers that describe a creature, and the names that formulas use for them.
#pragma once

#include "base/formula.h"
#include "content/defs/refs.h"

// A formula that was given for a number, with the range that its result is held to. A pointer to one stands
// beside the number, and is NULL if that is plain. Otherwise the number is a stand-in, for code that has no
// creature to ask about: what the formula gives if every name is 1, and never 0 for a key that is not signed.
typedef struct {
    Formula formula;
    int low, high;
    Place place;
} Varying;

// A [resource]'s place among them, from 0. The first is life. Places beyond those that the data has are
// empty.
typedef int Pool;
enum { POOL_HEALTH, POOL_COUNT = 10 };

static inline unsigned pool_bit(Pool pool) {
    return 1U << (unsigned)pool;
}

enum { MAX_DISCIPLINES = 12, MAX_SCHOOLS = 8, MAX_DAMAGE_TYPES = 12, MAX_GROUPS = 32 };

// The first three families and the last three take their names from data.
typedef enum {
    STAT_MAX_HP,                                   // + Pool, max_ID
    STAT_REGEN_HP = STAT_MAX_HP + POOL_COUNT,      // + Pool, regen_ID: a round
    STAT_COST_HEALTH = STAT_REGEN_HP + POOL_COUNT, // + Pool, cost_ID: percent added to base costs
    STAT_SPEED = STAT_COST_HEALTH + POOL_COUNT,
    STAT_HIT,
    STAT_DEFENSE,
    STAT_P,
    STAT_M, // the physical and the magical weapon
    STAT_SPELLPOWER,
    STAT_FOCUS,
    STAT_FATIGUE,
    STAT_SIGHT, // added to the rules' sight
    STAT_LEVEL,
    STAT_UPKEEP_REFUND, // percent added to what dismissing returns
    STAT_CONJURE_HASTE, // percent taken off every conjure
    STAT_POISE,         // added to the poise of every conjure
    STAT_STEALTH,       // cells taken off the distance at which foes notice
    STAT_STUNNED,
    STAT_ROOTED,
    STAT_FLYING,
    STAT_STEADY, // true above 0, as are the three before and the five after
    STAT_INVISIBLE,
    STAT_AFRAID,
    STAT_CONFUSED,
    STAT_SILENCED,
    STAT_REFLECT,
    STAT_ARMOUR,
    STAT_DAMAGE_DEALT,
    STAT_DAMAGE_TAKEN, // both percent added
    STAT_STEP_TIME,    // percent added to the time of a step
    STAT_DISCIPLINE,   // + DisciplineRef - 1, named by id: po, pd, mo, md
    STAT_AFFINITY =
        STAT_DISCIPLINE + MAX_DISCIPLINES,     // + SchoolRef - 1, affinity_ID: percent off its conjures
    STAT_RESIST = STAT_AFFINITY + MAX_SCHOOLS, // + DamageTypeRef - 1, resist_ID
    STAT_COUNT = STAT_RESIST + MAX_DAMAGE_TYPES
} Stat;

// The pool that a stat of the first three families is about.
static inline Pool stat_pool(Stat stat) {
    return (int)stat % POOL_COUNT;
}
static inline Stat stat_pool_max(Pool pool) {
    return (Stat)(STAT_MAX_HP + (int)pool);
}
static inline Stat stat_pool_regen(Pool pool) {
    return (Stat)(STAT_REGEN_HP + (int)pool);
}
static inline Stat stat_pool_cost(Pool pool) {
    return (Stat)(STAT_COST_HEALTH + (int)pool);
}
static inline Stat stat_discipline(DisciplineRef discipline) {
    return (Stat)(STAT_DISCIPLINE + discipline - 1);
}
static inline Stat stat_affinity(SchoolRef school) {
    return (Stat)(STAT_AFFINITY + school - 1);
}
static inline Stat stat_resist(DamageTypeRef type) {
    return (Stat)(STAT_RESIST + type - 1);
}

// The ticks that a step of that base delay takes.
static inline int stats_step_ticks(const int stats[STAT_COUNT], int base_delay) {
    int ticks = base_delay * stats[STAT_SPEED];
    return stats[STAT_STEP_TIME] ? (int)(((int64_t)ticks * (100 + stats[STAT_STEP_TIME]) + 99) / 100) : ticks;
}

typedef struct {
    Stat stat;
    int amount;
    const Varying *varying;
} Modifier;
typedef LIST(Modifier) ModifierList;

// Symbol.subject: no prefix is the user; `target.`; `hero.`; `source.`. In a scenario a letter and a dot is
// that spawned creature, and the subject is the letter's character code. A mark's id and a dot is
// SUBJECT_MARK plus its ref.
typedef enum { SUBJECT_USER, SUBJECT_TARGET, SUBJECT_HERO, SUBJECT_SOURCE, SUBJECT_MARK = 256 } Subject;

// 0 if the subject is no mark.
static inline DefRef subject_mark(int subject) {
    return subject > SUBJECT_MARK ? subject - SUBJECT_MARK : 0;
}

// How a creature is turned to another.
typedef enum { FACES_TOWARD, FACES_ACROSS, FACES_AWAY } Faces;

// Symbol.kind, with how it is written and what Symbol.argument holds.
typedef enum {
    SYMBOL_STAT, // a Stat
    SYMBOL_POOL, // hp, or a resource's id: a Pool
    SYMBOL_X,
    SYMBOL_Y,
    SYMBOL_ALIVE,
    SYMBOL_WOUNDS,
    SYMBOL_CONJURING,
    SYMBOL_DRAWN,
    SYMBOL_ASLEEP,
    SYMBOL_HUNTING,
    SYMBOL_HOSTILE,
    SYMBOL_PHASE,
    SYMBOL_BARRIER,
    SYMBOL_STEPS,
    SYMBOL_ON_SIGIL,
    SYMBOL_BARE,
    SYMBOL_ON_BELT,
    SYMBOL_IS,         // is(MONSTER)
    SYMBOL_RANK,       // rank(RANK)
    SYMBOL_IN,         // in(HAZARD)
    SYMBOL_ROUNDS,     // rounds(STATUS)
    SYMBOL_NEAR,       // near(MONSTER,RADIUS): ref + radius * SYMBOL_ROW, as for the next three
    SYMBOL_BY,         // by(TERRAIN,RADIUS)
    SYMBOL_ALLIES,     // allies(RADIUS)
    SYMBOL_FOES,       // foes(RADIUS)
    SYMBOL_STACKS,     // stacks(STATUS)
    SYMBOL_HAS,        // has(STATUS)
    SYMBOL_ACTIVE,     // active(POWER)
    SYMBOL_KNOWS,      // knows(POWER)
    SYMBOL_COOLDOWN,   // cooldown(POWER), in rounds
    SYMBOL_COUNT,      // count(ITEM)
    SYMBOL_USES,       // uses(ITEM)
    SYMBOL_UPGRADES,   // upgrades(ITEM)
    SYMBOL_IDENTIFIED, // identified(ITEM)
    SYMBOL_CLASS,      // class(CLASS)
    SYMBOL_TERRAIN,    // terrain(TERRAIN): under the subject; with no prefix, in the cell being affected
    SYMBOL_HAS_MARK,   // has_mark(MARK), as for the next four
    SYMBOL_MARK,
    SYMBOL_TOTAL,
    SYMBOL_MARKED,
    SYMBOL_MARK_DISTANCE,
    SYMBOL_HELD,       // held(HAZARD)
    SYMBOL_CREATURES,  // creatures(MONSTER): how many are on this floor
    SYMBOL_FLAG,       // flag(KEY): a FlagKey
    SYMBOL_IN_PLAY,    // in_play(PLOT)
    SYMBOL_VISITED,    // visited(FLOOR)
    SYMBOL_ON_ROUTE,   // on_route(FLOOR)
    SYMBOL_WITH,       // with(MONSTER)
    SYMBOL_PARTY_ROOM, // companions who could yet join
    SYMBOL_WALL,       // wall(X,Y): x + y * SYMBOL_ROW, as for the next two
    SYMBOL_HAZARD,     // hazard(X,Y)
    SYMBOL_CHARGES,    // charges(X,Y) of a sigil
    SYMBOL_AMOUNT,     // the damage that set off this hook
    SYMBOL_DISTANCE,   // steps from the user to the target
    SYMBOL_INDEX,      // this and the next six are about the effects that are running
    SYMBOL_VICTIMS,
    SYMBOL_DEALT,
    SYMBOL_MOVED,
    SYMBOL_SLAIN,
    SYMBOL_SLAMMED,
    SYMBOL_BLOCKED,
    SYMBOL_FREE,
    SYMBOL_MARK_FREE, // mark_free(MARK)
    SYMBOL_SOLID,
    SYMBOL_REGENERATING,
    SYMBOL_CAUSE,      // cause(REASON): a Reason
    SYMBOL_POWER_STAT, // power_stat(NUMBER): a PowerStat
    SYMBOL_MISSILES,
    SYMBOL_FACES,     // faces(WAY): a Faces
    SYMBOL_THREATENS, // threatens(WHO): a Subject
    SYMBOL_THREATENED,
    SYMBOL_RESIST, // resist(TYPE), or 0 for the type in hand
    SYMBOL_AT_CENTRE,
    SYMBOL_IN_SIGHT,
    SYMBOL_BEARERS, // bearers(STATUS)
    SYMBOL_IS_FOE,  // of the user, as are the next two
    SYMBOL_IS_ALLY,
    SYMBOL_IS_MINE,
    SYMBOL_IS_SOURCE,
    SYMBOL_SUMMONS,
    SYMBOL_POWER,      // power(POWER). This and the next five ask about the power in hand
    SYMBOL_POWER_KIND, // kind(KIND): a PowerKind
    SYMBOL_SCHOOL,     // school(SCHOOL)
    SYMBOL_DEALS,      // deals(TYPE)
    SYMBOL_SHAPE,      // shape(SHAPE): a Shape
    SYMBOL_POWER_IS,   // power_is(QUALITY): a PowerQuality
    SYMBOL_STATUS,     // status(STATUS). This and the next ask about the status in hand
    SYMBOL_STATUS_IS,  // status_is(buff or debuff): whether it is harmful
    SYMBOL_STATUSES,   // statuses(SORT): a StatusSort
    SYMBOL_CLOCK,
    SYMBOL_ROUND,
    SYMBOL_PULSE_IN,
    SYMBOL_DEPTH,
    SYMBOL_GOLD,
    SYMBOL_XP,
    SYMBOL_CAN_RESPEC,
    SYMBOL_REFUSED,
    SYMBOL_KIND_COUNT
} SymbolKind;

// The subject that a name takes in brackets, or else the one before its dot.
static inline int symbol_object(Symbol symbol) {
    return symbol.kind == SYMBOL_THREATENS ? (int)symbol.argument : symbol.subject;
}

static inline bool symbol_asks_of_status(int kind) {
    return kind == SYMBOL_STATUS || kind == SYMBOL_STATUS_IS;
}

// These two sorts of name may be given `in_hand` in place of an id, which makes their argument 0.
static inline bool symbol_takes_status(int kind) {
    return kind == SYMBOL_HAS || kind == SYMBOL_STACKS || kind == SYMBOL_ROUNDS;
}

static inline bool symbol_takes_power(int kind) {
    return kind == SYMBOL_ACTIVE || kind == SYMBOL_KNOWS || kind == SYMBOL_COOLDOWN;
}

static inline bool symbol_takes_mark(int kind) {
    return (kind >= SYMBOL_HAS_MARK && kind <= SYMBOL_MARK_DISTANCE) || kind == SYMBOL_MARK_FREE;
}

static inline bool symbol_asks_of_tally(int kind) {
    return kind >= SYMBOL_INDEX && kind <= SYMBOL_BLOCKED;
}

static inline bool symbol_asks_of_power(int kind) {
    return kind >= SYMBOL_POWER && kind <= SYMBOL_POWER_IS;
}

typedef enum {
    QUALITY_EMPOWERED,
    QUALITY_AIMED,
    QUALITY_DAMAGING,
    QUALITY_WIDE,
    QUALITY_MISSILE,
    QUALITY_SUSTAINED,
    QUALITY_WOUND_UP,
    QUALITY_MELEE,
    QUALITY_RANGED,
    QUALITY_ATTACK,
    QUALITY_OFFENSIVE,
    QUALITY_MOVING,
    QUALITY_SHOVING,
    QUALITY_CREATING,
    QUALITY_PLACED,
    QUALITY_CHANNELLED,
    QUALITY_INTERRUPTING,
    QUALITY_COOLING,
    QUALITY_PAID,
    QUALITY_EMPOWERABLE,
    QUALITY_TWICE_AIMED,
    QUALITY_TIMED,
    QUALITY_COPIED,
    QUALITY_LAST,
    QUALITY_READY,
    QUALITY_PASSIVE,
    QUALITY_SET_OFF,
    QUALITY_COUNT
} PowerQuality;

typedef enum { POWER_STAT_COST, POWER_STAT_COOLDOWN, POWER_STAT_RANGE, POWER_STAT_RADIUS } PowerStat;

// What set off a hook: the first three for a change of health, and the rest for a move.
typedef enum {
    REASON_NONE,
    REASON_POWER,
    REASON_STATUS,
    REASON_TERRAIN,
    REASON_PUSH,
    REASON_PULL,
    REASON_THROW,
    REASON_RUSH,
    REASON_SWAP,
    REASON_TELEPORT,
    REASON_COUNT
} Reason;

enum { SYMBOL_ROW = 1 << 20 };

// A plot's resource id, 000, then the flag's number, read as one decimal number.
typedef int64_t FlagKey;
