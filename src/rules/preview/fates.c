#include "rules/preview/fates.h"

#include "rules/powers/area.h"
#include "rules/timeline.h"

_Static_assert((int)PLAN_STATUSES >= (int)MAX_STATUSES, "a Victim can list every status");

enum { MOST_PASSES = 3 };

// What one pass did to a creature.
typedef struct {
    int damage, healing, health;
    Point at;
    bool gone, interrupted;
    Setback setback;
} Ending;

typedef struct Fate {
    CreatureHandle creature;
    Point at; // these three as the pass began
    int health, max_health;
    Ending endings[MOST_PASSES];
    int survivals; // passes so far that it has lived through
    StatusGains gains;
} Fate;

void fates_begin(Fates *fates, const World *scratch) {
    if (fates->passes)
        return;
    EACH_CREATURE (block, &scratch->level) {
        if (level_creature_at(&scratch->level, block->at) != block)
            continue; // a companion out of sight
        VEC_RESERVE(fates->creatures, fates->creatures.count + 1);
        Fate *fate = &fates->creatures.items[fates->creatures.count++];
        fate->creature = block->self;
        fate->at = block->at;
        fate->health = block->pools[POOL_HEALTH];
        fate->max_health = stat_block_max(block, POOL_HEALTH);
        fate->survivals = fate->gains.count = fate->gains.sure = 0;
    }
}

static Ending ending_of(const Fate *fate, const World *scratch, const StatBlock *after) {
    Ending ending = {.health = after ? after->pools[POOL_HEALTH] : 0, after ? after->at : fate->at, !after};
    bool died = false;
    EACH (const Outcome, outcome, scratch->notes.outcomes) {
        if (outcome->actor != fate->creature.generation)
            continue;
        ending.damage += outcome->kind == OUTCOME_DAMAGE ? outcome->amount : 0;
        ending.healing += outcome->kind == OUTCOME_HEALING ? outcome->amount : 0;
        ending.interrupted |= outcome->kind == OUTCOME_INTERRUPT;
        if (outcome->kind == OUTCOME_SETBACK && !ending.setback)
            ending.setback = (Setback)outcome->amount;
        if (outcome->kind == OUTCOME_DEATH) {
            died = true;
            ending.at = outcome->at;
        }
    }
    // Health that is lost without a blow is damage too, unless it went with a change of the maximum.
    if (died || (after && stat_block_max(after, POOL_HEALTH) == fate->max_health))
        ending.damage = int_max(ending.damage, fate->health + ending.healing - ending.health);
    return ending;
}

static bool is_gain(const StatBlock *before, const ActiveStatus *active) {
    int index = stat_block_find_status(before, active->status);
    return index < 0 || before->statuses.items[index].ends_at < active->ends_at;
}

// A gain is sure while every pass that the creature survives has it.
static void note_gains(Fate *fate, const StatBlock *before, const StatBlock *after) {
    StatusGains *gains = &fate->gains;
    for (int i = gains->sure - 1; i >= 0; i--) {
        StatusRef status = gains->items[i];
        int index = stat_block_find_status(after, status);
        if (index >= 0 && is_gain(before, &after->statuses.items[index]))
            continue;
        gains->items[i] = gains->items[--gains->sure];
        gains->items[gains->sure] = status;
    }
    EACH (const ActiveStatus, active, after->statuses)
        if (is_gain(before, active) && !REFS_INCLUDE(*gains, active->status) && gains->count < PLAN_STATUSES)
            gains->items[gains->count++] = active->status;
    if (!fate->survivals++)
        gains->sure = gains->count;
}

void fates_end(Fates *fates, const World *scratch, const World *real) {
    EACH (Fate, fate, fates->creatures) {
        const StatBlock *after = level_living(&scratch->level, fate->creature);
        fate->endings[fates->passes] = ending_of(fate, scratch, after);
        if (after)
            note_gains(fate, level_creature(&real->level, fate->creature), after);
    }
    if (!fates->passes++)
        fates->decided = scratch->combat.state;
}

static bool a_life_depends_on_luck(const Fates *fates) {
    EACH (const Fate, fate, fates->creatures)
        if (fate->survivals && fate->survivals < fates->passes)
            return true;
    return false;
}

Luck fates_next_luck(const Fates *fates) {
    if (!fates->passes)
        return LUCK_LEAST;
    if (fates->passes == 1)
        return fates->decided ? LUCK_MOST : LUCK_FAIR;
    // What might happen to a survivor does not show in a pass that kills it.
    bool needs_third = fates->passes == 2 && fates->decided == (DECIDED_CHANCE | DECIDED_AMOUNT) &&
                       a_life_depends_on_luck(fates);
    return needs_third ? LUCK_MIXED : LUCK_FAIR;
}

static void widen(Interval *span, int value, bool is_first) {
    *span = is_first ? (Interval){value, value}
                     : (Interval){int_min(span->low, value), int_max(span->high, value)};
}

// By the passes that it lives through, if there are any.
static void describe_place(Victim *victim, const Fate *fate, int passes) {
    const Ending *first = NULL;
    for (const Ending *ending = fate->endings; ending < fate->endings + passes; ending++) {
        if (ending->gone && fate->survivals)
            continue;
        first = first ? first : ending;
        victim->may_move |= !point_equal(ending->at, first->at);
        victim->ends_at = victim->may_move ? fate->at : ending->at;
    }
    if (victim->may_move)
        victim->gains.sure = 0; // any of them may come from the ground where it happened to land
}

static void describe(Victim *victim, const Fate *fate, int passes) {
    bool always_stopped = true;
    for (int i = 0; i < passes; i++) {
        const Ending *ending = &fate->endings[i];
        widen(&victim->damage, ending->damage, i == 0);
        widen(&victim->healing, ending->healing, i == 0);
        widen(&victim->health, ending->health, i == 0);
        victim->may_interrupt |= ending->interrupted;
        always_stopped &= ending->interrupted || ending->gone;
        victim->setback = victim->setback ? victim->setback : ending->setback;
    }
    victim->at = fate->at;
    victim->kill = (KillOdds)((fate->survivals < passes) + !fate->survivals);
    victim->gains = fate->gains;
    victim->interrupts = victim->may_interrupt && always_stopped;
    if (victim->interrupts && setback_is_of_interrupt(victim->setback))
        victim->setback = SETBACK_NONE; // it broke in some other way
    describe_place(victim, fate, passes);
}

Victim fates_of(const Fates *fates, ActorId actor) {
    Victim victim = {actor};
    EACH (const Fate, fate, fates->creatures)
        if (fate->creature.generation == actor)
            describe(&victim, fate, fates->passes);
    return victim;
}

static void compare_times(Victim *victim, const World *real, const StatBlock *block, const Release *release,
                          Tick lands_at) {
    bool is_alert =
        stat_block_is_hero(block) || (block->mind.awareness != AWARE_ASLEEP && block->side != SIDE_NEUTRAL);
    victim->acts_first = is_alert && victim->relation != WHO_SELF && timeline_takes_turns(real, block) &&
                         timeline_next_turn(block) < lands_at;
    if (!victim->acts_first || !block->conjure.power || block->conjure.repeats)
        return;
    bool would_interrupt = release_power(real, release)->interrupt > 0;
    EACH (const StatusRef, status, victim->gains)
        would_interrupt |= content_status(real->content, *status)->interrupt > 0;
    if (would_interrupt)
        victim->setback = SETBACK_TOO_LATE;
}

static Victim *find_victim(Plan *plan, ActorId actor) {
    EACH (Victim, victim, plan->victims)
        if (victim->actor == actor)
            return victim;
    return NULL;
}

// Makes room for one who is outside the area. NULL if nothing befell it, or its list is full.
static Victim *add_victim(Plan *plan, const Fate *fate, int passes) {
    bool is_affected = fate->gains.count > 0;
    for (const Ending *ending = fate->endings; ending < fate->endings + passes; ending++) {
        if (ending->damage || ending->healing || ending->gone)
            return plan->victims.count < PLAN_CELLS ? &plan->victims.items[plan->victims.count++] : NULL;
        is_affected |= ending->interrupted || ending->setback || ending->health != fate->health ||
                       !point_equal(ending->at, fate->at);
    }
    return is_affected && plan->bystanders.count < PLAN_BYSTANDERS
               ? &plan->bystanders.items[plan->bystanders.count++]
               : NULL;
}

// A missile that is turned back does not burst, so its area is void but for whoever turned it.
static void drop_reflected_area(const Fates *fates, const World *real, const Release *release, Plan *plan) {
    if (release->indirect || release_power(real, release)->handler != HANDLER_MISSILE)
        return;
    EACH (const Fate, fate, fates->creatures) {
        if (fate->endings[0].setback != SETBACK_REFLECTED || !point_equal(fate->at, plan->centre))
            continue;
        plan->cells.count = 0;
        plan->victims.count = 1;
        plan->victims.items[0] = area_victim(release, level_creature(&real->level, fate->creature), 100);
    }
}

void fates_tell(const Fates *fates, const World *real, const Release *release, Tick lands_at, Plan *plan) {
    plan->bystanders.count = 0;
    drop_reflected_area(fates, real, release, plan);
    EACH (const Fate, fate, fates->creatures) {
        const StatBlock *block = level_creature(&real->level, fate->creature);
        Victim *victim = find_victim(plan, stat_block_id(block));
        if (!victim) {
            victim = add_victim(plan, fate, fates->passes);
            if (!victim)
                continue;
            *victim = area_victim(release, block, 100);
        }
        describe(victim, fate, fates->passes);
        compare_times(victim, real, block, release, lands_at);
    }
}

void fates_free(Fates *fates) {
    VEC_FREE(fates->creatures);
}
