// What using a power would do. One function makes it, for the preview, the monsters, the bot and the cast
// itself.
#pragma once

#include "content/content.h"
#include "protocol/command.h"

enum { PLAN_CELLS = MAX_AREA_CELLS, PLAN_WALK = 32, PLAN_STROKE = 128 };
// A missile's range starts anew with each reflection, and its way home may be twice as long.
enum { PLAN_PATH = (MAX_REFLECTIONS + 3) * MAX_RANGE, PLAN_TURNS = MAX_BOUNCES + MAX_REFLECTIONS + 1 };
enum { PLAN_STATUSES = 16, PLAN_BYSTANDERS = PLAN_CELLS };

typedef struct {
    Point at;
    Point from;           // the centre, the caster, or a chain's last jump
    int percent;          // of damage, after falloff
    ReactionRef reaction; // the first that the power sets off here
    int enclosed;         // the cells inside the shape that a stroke has closed here
    bool glances;         // a line comes off a mirror here, and leaves it as it is
} PlanCell;

typedef enum { KILL_NO, KILL_MAYBE, KILL_SURE } KillOdds; // if it hits

// Why something that a power tries on a creature fails.
typedef enum {
    FAIL_NONE,
    // An interrupt:
    FAIL_TOO_LATE,     // the conjure is over first
    FAIL_POISE,        // it is no stronger than the conjure's poise
    FAIL_IMMUNE,       // to the status that would interrupt
    FAIL_RESOLUTE,     // so no disable takes hold
    FAIL_JUST_STUNNED, // and it has not acted since
    // A push or a pull:
    FAIL_STEADY,
    FAIL_BLOCKED, // a pull meets a creature or something solid
    FAIL_CAUGHT,  // a pull ends early, on harmful ground
    // A missile:
    FAIL_REFLECTED,
    FAIL_COUNT
} FailReason;

static inline bool fail_reason_is_of_interrupt(FailReason fail_reason) {
    return fail_reason >= FAIL_TOO_LATE && fail_reason <= FAIL_JUST_STUNNED;
}

// Statuses that a creature would gain, or keep for longer.
typedef struct {
    StatusRef items[PLAN_STATUSES];
    int count;
    int sure; // this many come first and are certain; the rest are chance
} StatusGains;

// What would become of one creature, if the power hits.
typedef struct {
    ActorId actor;
    Point at;
    Who relation;   // to the user: WHO_SELF, WHO_HOSTILE, WHO_FRIENDLY, or 0 for a neutral
    int percent;    // of damage, after falloff
    int hit_chance; // percent
    Interval damage, healing;
    Interval health; // afterwards
    KillOdds kill;
    StatusGains gains;  // if it lives
    Point ends_at;      // after pushes and pulls; `at` if that is up to chance
    bool may_move;      // where it ends is up to chance
    bool interrupts;    // its conjure breaks for certain, unless it dies
    bool may_interrupt; // for certain or by chance
    bool acts_first;    // it gets a turn before the power lands
    FailReason fail_reason;
} Victim;

// The painted attacks on the hero's cell, if all of them hit.
typedef struct {
    Interval damage; // of them all
    KillOdds kill;
    Interval following; // of those aimed at the hero and not the cell, which a step does not shake off
    KillOdds following_kill;
    int blows; // that would do damage
} Peril;

// A cell that fire will spread to, or that a second cast or a blast set off on the way will reach.
typedef struct {
    Point at;
    ReactionRef reaction; // 0 if it is only in a blast
    bool later;           // at the end of a round, and not with the cast
} AftermathCell;

// The cells that a power draws its line in.
typedef struct {
    Point items[PLAN_STROKE];
    int count;
} Stroke;

// Large: pass it by pointer. Beyond each list's count the contents are unspecified.
typedef struct {
    PowerRef power;
    Refusal refusal; // the rest is filled in as far as it can be
    bool is_aimed;   // whatever the refusal, the aim is good
    bool empowered;
    bool dismisses; // it is sustained now, and using it ends it
    Pool pool, upkeep_pool;
    int cost, upkeep;
    int range;
    Point origin; // where it is cast from, after any walk
    Point aim;
    Point centre;       // where it lands, after interception
    bool awaits_second; // the first aim is good, but the power cannot be used without a second
    bool has_second;
    Point second_aim;
    Tick walk_ticks, draw_ticks, conjure_ticks, flight_ticks, delay_ticks; // flight includes a fuse
    struct {
        Point items[PLAN_WALK];
        int count;
    } walk; // steps into range
    struct {
        Point items[PLAN_PATH];
        int count;
    } path; // of a missile, without the origin
    struct {
        Point items[PLAN_TURNS];
        int count;
    } turns;       // where that path bounces, is reflected or heads home
    Stroke stroke; // if it draws one, `cells` are only those of the shapes that this closes
    struct {
        PlanCell items[PLAN_CELLS];
        int count;
    } cells;
    struct {
        Victim items[PLAN_CELLS];
        int count;
    } victims; // those in the cells, then any others who are hurt, healed or killed by what follows
    struct {
        Victim items[PLAN_BYSTANDERS];
        int count;
    } bystanders; // the rest of those affected: moved, interrupted or given a status
    struct {
        AftermathCell items[PLAN_CELLS];
        int count;
    } aftermath; // empty until game_plan_aftermath
} Plan;

// Ticks from now until the effects apply, and until the user can act again.
static inline Tick plan_lands_in(const Plan *plan) {
    return plan->walk_ticks + plan->draw_ticks + plan->conjure_ticks + plan->flight_ticks;
}
static inline Tick plan_takes(const Plan *plan) {
    return plan->walk_ticks + plan->draw_ticks + plan->conjure_ticks + plan->delay_ticks;
}
