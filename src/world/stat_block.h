// Everything about one creature, the same for the Avatar and every Enemy.
#pragma once

#include "content/content.h"
#include "world/handles.h"
#include "world/power_forms.h"

enum { MAX_STATUSES = 16, MAX_SUSTAINED = 8, TRAIL_LENGTH = 4 };
enum { KEPT_OVERLAYS = 8, KEPT_VARIED = 6, KEPT_HOOKED = 20 };
enum { LEAST_MARKUP = -50, MOST_MARKUP = 500 };

// A status with no end lasts ENDLESS_ROUNDS, which is more than any formula gives, and ends at NEVER.
enum { ENDLESS_ROUNDS = LONGEST_TICKS / ROUND_TICKS + 1, NEVER = INT32_MAX - ROUND_TICKS };

typedef struct {
    StatusRef status;
    Tick ends_at;
    CreatureHandle source;
    int extra_stacks; // beyond the first
    Side source_side; // as it was then; kept only by a status that changes its bearer's side
    Counts counts;
    int turns;       // left, unless it counts rounds. `ends_at` is then only an estimate
    bool fresh;      // no turn has started since it came, so the end of one does not count
    bool is_new;     // no action has been chosen since it came, so its `on_turn_end` waits
    bool skips;      // it is a stun that counts turns, and so uses them up
    bool from_aura;  // so it ends when none reaches its bearer
    MonsterRef form; // that its source had marked, if it takes its form from a mark
} ActiveStatus;

typedef struct {
    PowerRef power;
    Tick ready_at; // with all its charges
    int spares;    // charges beyond the first
    Tick period;   // in which one returns, if it has spares
    int turns;     // left, if it counts those. `ready_at` is then only an estimate
} Cooldown;

typedef struct {
    PowerRef power;
    bool empowered;
    bool from_consumable; // so it runs on without being known
    Pool pool;
    int reserved;      // as it was when cast, whatever the data says now
    ActorId recipient; // 0 for the whole party
    int fatigue;       // as it was when cast, if the power's is a formula
} Sustained;

// One value that a creature remembers. rules/names/marks.h says whether it still counts.
typedef struct {
    MarkRef mark;
    FloorRef floor;
    Point at;
    ActorId creature;
    int number;
    Tick ends_at; // 0 for never
    PowerRef power;
    MonsterRef monster;
    StatusRef status;
} Mark;

// A power that is winding up, or a channel between repeats. It fires at the creature's `acts_at`.
typedef struct {
    PowerRef power; // 0 for none
    Aim aim;
    int repeats;    // casts of a channel so far
    bool empowered; // of a channel, fixed at its first cast
    PowerForm form; // as it was begun; each repeat of a channel is worked out anew
    bool turned;    // by an effect, so it lands on whoever is there
    // The strongest interrupt of one moment is all that counts, so that a blow and its stun do not chip
    // twice.
    int last_chip;
    Tick chipped_at;
} Conjure;

typedef struct {
    Awareness awareness;
    Point goal; // where a foe was last noticed, or where it is wandering to
    Tick noticed_at;
    bool just_struck; // an erratic creature backs off next
    Order order;      // of a companion
    ActorId quarry;   // of ORDER_ATTACK
} Mind;

// Whom a spawned copy took after. Its stats are among its gifts, and its gear is in its inventory.
typedef struct {
    MonsterRef monster;
    ClassRef hero_class;
    PowerRef attack; // 0 if it is no copy
} Likeness;

// What a change of guise has left for guise_settle to do. It is empty between actions.
typedef struct {
    bool of_side, of_form;
    bool ended_sustained;
    MonsterRef old_form;
} GuiseChange;

// A modifier that is a formula, as it was last worked out.
typedef struct {
    const Modifier *modifier;
    StatusRef status; // that gives it, if one does
    int amount;
    int plain; // its stat, as the plain modifiers alone give it
} VariedTerm;

// Something of a creature's that has hooks, auras or overlays.
typedef struct {
    const Traits *traits;
    StatusRef status;
    PowerRef power;
    ActorId sustainer; // who keeps `power` running, if it is sustained
} HookSource;

// How far a creature is through its turn. It is kept only for one that `stat_block_minds_turns`.
typedef enum { TURN_AWAITED, TURN_BEGUN, TURN_WINDING_UP, TURN_ACTED } TurnPhase;

typedef struct StatBlock {
    CreatureHandle self;
    MonsterRef monster; // 0 for the hero
    ClassRef hero_class;
    KitRef kit;
    SpecialisationRef specialisation;
    EliteRef elite;
    Side own_side; // beneath any status. Rewards, arenas and the party's size go by it
    Likeness likeness;
    Point at;
    Tick acts_at;
    int acted_order;   // rises with every action in the run; the lower has waited longer
    Tick expires_at;   // of a summons; 0 for never
    Tick returns_at;   // from banishment, or 0. Until then it counts as `dead`, which keeps it off the board
    Tick idle_at;      // the earliest that it can next lose a turn
    int extra_actions; // that `act_again` gave it
    Tick extra_actions_at; // in this tick
    TurnPhase turn;
    int pools[POOL_COUNT];
    int wounds, wound_hundredths;
    int barrier;
    Tick barrier_until; // it holds whole until then, and vanishes; 0 if it fades
    ActorId summoner;
    // What rounding added to each pool and to the wounds as it took a form, in billionths of the maximum.
    int pool_rounding[POOL_COUNT], wound_rounding;
    int phase;             // how many have begun
    int phase_mark;        // the health, in percent, of the last phase that an earlier form began; 0 for none
    MonsterRef first_form; // what it was before any `morph`; 0 if it has had none
    int resolve;           // disables borne since it was last resolute
    Tick resolute_until;   // no disable takes hold before then
    int chipped;           // poise that its wind-ups lack, until one is broken or the fight ends
    int band;              // shared by those that wake and close in as one; 0 for none
    PowerRef lent_power;   // by its band's stake or the rules: it can cast this, but never chooses to
    PowerRef last_power;
    PowerRef last_ability; // the last that was no plain attack
    PowerRef prior_power;  // the last such other than that
    int facing;            // 1 + its place in DIRECTIONS, or 0 until it first turns
    PowerRef broken_power; // the last wind-up of its that was broken
    Tick broken_at;
    PowerRef copied_power;  // the one of `learned` that came by `copy_power`
    VEC(Modifier) gifts;    // permanent: levels, discipline points, a scenario's settings
    VEC(PowerRef) learned;  // by level, tome or plot
    VEC(PowerRef) given_up; // of those that its class or specialisation gives it
    VEC(HeldGlyph) glyphs;
    VEC(Mark) marks; // oldest first
    VEC(Cooldown) cooldowns;
    struct {
        ActiveStatus items[MAX_STATUSES];
        int count;
    } statuses;
    struct {
        Sustained items[MAX_SUSTAINED];
        int count;
    } sustained; // oldest first
    struct {
        Point items[TRAIL_LENGTH];
        int count;
    } trail;         // cells left in an unbroken run of steps, newest first
    Point left_cell; // by its last move of any kind. It is kept only for one that minds near misses
    Tick left_until; // when that stops being recent; 0 if it is not kept
    Conjure conjure;
    Mind mind;
    InventoryHandle inventory, wares;
    int wares_season; // bosses slain when the wares were stocked
    int markup;       // percent added to its prices
    bool drawn;
    bool counts_turns; // a status or a cooldown has been counted in its turns
    bool sighted;      // by the hero before, so it raises no alarm while it sleeps
    bool stun_guard;   // stunned since its last action, so no new stun takes hold
    bool delay_guard;  // the same for delays
    bool worthless;    // summoned, split, risen or a hunter: its death gives no reward
    bool dead;         // only the hero stays dead in place; others go when the jobs are drained

    // Derived by stats_refresh, never saved.
    HookBits hooks; // a bit for each Hook that it, its gear, powers or statuses have
    Guise guise;    // of all its statuses together
    GuiseChange guise_change;
    Side side; // that it fights on now
    int stats[STAT_COUNT];
    unsigned pool_bits; // the resources that it has
    ItemRef weapon;
    Tick stunned_until;
    CarriedOverlay overlays[KEPT_OVERLAYS]; // the first of them, to spare each use of a power a search
    int overlay_count;                      // of them all

    bool stats_vary;                // one of its modifiers is a formula
    VariedTerm varied[KEPT_VARIED]; // the first of those, to tell cheaply whether any has changed
    int varied_count;               // of them all

    int hooked_count;               // -1 if they could not be kept
    HookSource hooked[KEPT_HOOKED]; // to spare each hook a search. It comes last: see stat_block_size
} StatBlock;

// The bytes of it that are in use.
static inline size_t stat_block_size(const StatBlock *block) {
    return offsetof(StatBlock, hooked) + (size_t)int_max(0, block->hooked_count) * sizeof *block->hooked;
}

// What a power keeps of its user, who may be gone by the time it lands.
typedef struct {
    CreatureHandle creature;
    MonsterRef monster;
    Side side;
    DamageTypeRef weapon_type;
    int pools[POOL_COUNT];
    int stats[STAT_COUNT];
} Caster;

void stat_block_free(StatBlock *block);

static inline ActorId stat_block_id(const StatBlock *block) {
    return block->self.generation;
}
static inline bool stat_block_is_hero(const StatBlock *block) {
    return block->monster == 0;
}
static inline bool stat_block_has_died(const StatBlock *block) {
    return block->dead && !block->returns_at;
}

static inline bool stat_block_minds_turns(const StatBlock *block) {
    return block->counts_turns || block->hooks & (hook_bit(HOOK_TURN_START) | hook_bit(HOOK_TURN_END));
}

static inline bool stat_block_is(const StatBlock *block, Stat flag) {
    return block->stats[flag] > 0;
}
static inline bool stat_block_has_pool(const StatBlock *block, Pool pool) {
    return block->pool_bits & pool_bit(pool);
}
static inline int stat_block_max(const StatBlock *block, Pool pool) {
    return block->stats[stat_pool_max(pool)];
}
// A base delay at this creature's speed.
static inline Tick stat_block_ticks(const StatBlock *block, int base_delay) {
    return base_delay * block->stats[STAT_SPEED];
}

static inline const CreatureDef *stat_block_def(const Content *content, const StatBlock *block) {
    return block->monster ? content_monster(content, block->monster)
                          : content_hero(content, block->hero_class, block->kit);
}

// The record that gives it its stats, powers and ways: its form's, or else its own.
static inline const CreatureDef *stat_block_body(const Content *content, const StatBlock *block) {
    return block->guise.form ? content_monster(content, block->guise.form) : stat_block_def(content, block);
}
static inline Ai stat_block_ai(const Content *content, const StatBlock *block) {
    return block->guise.has_ai ? block->guise.ai : stat_block_body(content, block)->ai;
}
// Whether it can be talked to and provoked, as a foe that a status has calmed cannot.
static inline bool stat_block_is_bystander(const StatBlock *block) {
    return block->side == SIDE_NEUTRAL && block->own_side == SIDE_NEUTRAL;
}

// The step that it would take forward. One that has never turned faces south.
static inline Point stat_block_facing(const StatBlock *block) {
    return block->facing ? DIRECTIONS[block->facing - 1] : (Point){0, 1};
}
static inline void stat_block_face(const Content *content, StatBlock *block, Point toward) {
    for (int side = 0; content->has_facing && side < DIRECTION_COUNT; side++)
        if (point_equal(DIRECTIONS[side], point_toward(block->at, toward)))
            block->facing = side + 1;
}
static inline bool stat_block_is_berserk(const Content *content, const StatBlock *block) {
    return !stat_block_is_hero(block) && stat_block_ai(content, block) == AI_BERSERK;
}

// Derives `side` from `guise` and `own_side`.
void stat_block_derive_side(StatBlock *block);
// The sprite of its form or its likeness; 0 if it looks like itself.
SpriteRef stat_block_borrowed_sprite(const Content *content, const StatBlock *block);

bool stat_block_is_native(const Content *content, const StatBlock *block, TerrainRef terrain);

// The most that a pool can be refilled to: wounds hold health down.
int stat_block_ceiling(const StatBlock *block, Pool pool);
int stat_block_reserved(const StatBlock *block, Pool pool);

// These two return an index, or -1.
int stat_block_find_status(const StatBlock *block, StatusRef status);
int stat_block_find_sustained(const StatBlock *block, PowerRef power);

int stat_block_cooldown_rounds(const StatBlock *block, PowerRef power, Tick now);
void stat_block_start_cooldown(StatBlock *block, PowerRef power, Tick ready_at);
void stat_block_cool_for_turns(StatBlock *block, PowerRef power, int turns, Tick now);
// Lengthens it if `rounds` is negative.
void cooldown_shorten(Cooldown *cooldown, int rounds, Tick now);
// Uses one of a power's `charges`, which come back one after another, each in `period`.
void stat_block_spend_charge(StatBlock *block, PowerRef power, int charges, Tick period, Tick now);

typedef struct {
    int left;
    Tick next_in; // 0 if none is missing
} Charges;
Charges stat_block_charges(const StatBlock *block, PowerRef power, int most, Tick now);

// Within the limit that the data has now, which may be lower than when they were gained.
static inline int active_stacks(const Content *content, const ActiveStatus *active) {
    return active->extra_stacks
               ? int_min(active->extra_stacks + 1, content_status(content, active->status)->max_stacks)
               : 1;
}
bool stat_block_is_intangible(const Content *content, const StatBlock *block);
// Whether a status keeps its foes from singling it out, as one that is intangible does too.
bool stat_block_is_untargetable(const Content *content, const StatBlock *block);
// 0 if it lacks the status.
int stat_block_stacks(const Content *content, const StatBlock *block, StatusRef status);
// Rounded up; ENDLESS_ROUNDS if it has no end. For one that counts turns, those.
static inline int active_rounds(const ActiveStatus *active, Tick now) {
    if (active->counts)
        return active->turns;
    return active->ends_at == NEVER ? ENDLESS_ROUNDS : rounds_until(active->ends_at, now);
}
// Adds to a stat permanently. Any gift to a resource's maximum, even of 0, also gives that resource. Call
// stats_refresh afterwards.
void stat_block_gift(StatBlock *block, Stat stat, int amount);
// Moves every moment that the creature is waiting for.
void stat_block_shift_time(StatBlock *block, Tick by);

Caster caster_of(const Content *content, const StatBlock *block);
// The caster of a trap or fire that nobody set.
Caster caster_wild(const Content *content);

// The type of damage that a `damage` effect deals for this caster.
static inline DamageTypeRef caster_damage_type(const Caster *caster, const Effect *damage) {
    return damage->ref ? damage->ref : caster->weapon_type;
}

bool sides_hostile(Side a, Side b);
bool sides_friendly(Side a, Side b);
// The Who bits that `other` has in the eyes of a user. A neutral has none.
unsigned relation_to(CreatureHandle user, Side user_side, const StatBlock *other);
// Whether an `affects` mask takes in a relation. Only a mask that excludes nobody takes in neutrals.
bool relation_affected(unsigned mask, unsigned relation);
