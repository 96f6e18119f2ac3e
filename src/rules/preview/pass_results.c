#include "rules/preview/pass_results.h"

#include "rules/powers/area.h"
#include "rules/timeline.h"

_Static_assert((int)PLAN_STATUSES >= (int)MAX_STATUSES, "a Victim can list every status");

// What one pass did to a creature.
typedef struct {
    int damage, healing, health;
    Point at;
    FailReason fail_reason;
    bool gone, interrupted, turned, hit_own_side, chose, chose_first;
} PassEnd;

typedef struct CreatureResults {
    CreatureHandle creature;
    Point at; // `at`, `health` and `max_health` are as the pass began
    int health, max_health;
    PassEnd ends[MOST_PASSES];
    int survivals; // passes so far that it has lived through
    StatusGains gains;
} CreatureResults;

void pass_results_begin(PassResults *results, const World *scratch) {
    if (results->passes)
        return;
    EACH_CREATURE (block, &scratch->level) {
        if (level_creature_at(&scratch->level, block->at) != block)
            continue; // a companion out of sight
        VEC_RESERVE(results->creatures, results->creatures.count + 1);
        CreatureResults *result = &results->creatures.items[results->creatures.count++];
        result->creature = block->self;
        result->at = block->at;
        result->health = block->pools[POOL_HEALTH];
        result->max_health = stat_block_max(block, POOL_HEALTH);
        result->survivals = result->gains.count = result->gains.sure = 0;
    }
}

static PassEnd end_of(const CreatureResults *result, const World *scratch, const StatBlock *after) {
    PassEnd end = {
        .health = after ? after->pools[POOL_HEALTH] : 0, after ? after->at : result->at, .gone = !after};
    bool died = false;
    EACH (const Outcome, outcome, scratch->notes.outcomes) {
        end.hit_own_side |= outcome->kind == OUTCOME_TURNED && outcome->amount == result->creature.generation;
        if (outcome->actor != result->creature.generation)
            continue;
        end.turned |= outcome->kind == OUTCOME_TURNED;
        end.chose |= outcome->kind == OUTCOME_CHOICE;
        end.chose_first |= end.chose && (outcome->kind == OUTCOME_DAMAGE || outcome->kind == OUTCOME_DEATH);
        end.damage += outcome->kind == OUTCOME_DAMAGE ? outcome->amount : 0;
        end.healing += outcome->kind == OUTCOME_HEALING ? outcome->amount : 0;
        end.interrupted |= outcome->kind == OUTCOME_INTERRUPT;
        if (outcome->kind == OUTCOME_FAILURE && !end.fail_reason)
            end.fail_reason = (FailReason)outcome->amount;
        if (outcome->kind == OUTCOME_DEATH) {
            died = true;
            end.at = outcome->at;
        }
    }
    // Health that is lost without a blow is damage too, unless it went with a change of the maximum.
    if (died || (after && stat_block_max(after, POOL_HEALTH) == result->max_health))
        end.damage = int_max(end.damage, result->health + end.healing - end.health);
    return end;
}

static bool is_gain(const StatBlock *before, const ActiveStatus *active) {
    int index = stat_block_find_status(before, active->status);
    return index < 0 || before->statuses.items[index].ends_at < active->ends_at ||
           before->statuses.items[index].extra_stacks < active->extra_stacks;
}

// A gain is sure while every pass that the creature survives has it.
static void note_gains(CreatureResults *result, const StatBlock *before, const StatBlock *after) {
    StatusGains *gains = &result->gains;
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
    if (!result->survivals++)
        gains->sure = gains->count;
}

void pass_results_end(PassResults *results, const World *scratch, const World *real) {
    EACH (CreatureResults, result, results->creatures) {
        const StatBlock *after = level_creature(&scratch->level, result->creature);
        after = after && !stat_block_has_died(after) ? after : NULL;
        result->ends[results->passes] = end_of(result, scratch, after);
        if (after)
            note_gains(result, level_creature(&real->level, result->creature), after);
    }
    if (!results->passes++)
        results->decided = scratch->combat.state | scratch->notes.idle_dice.state;
}

static bool a_life_depends_on_luck(const PassResults *results) {
    EACH (const CreatureResults, result, results->creatures)
        if (result->survivals && result->survivals < results->passes)
            return true;
    return false;
}

Luck pass_results_next_luck(const PassResults *results) {
    if (!results->passes)
        return LUCK_LEAST;
    if (results->passes == 1)
        return results->decided ? LUCK_MOST : LUCK_FAIR;
    // What might happen to a survivor does not show in a pass that kills it.
    bool needs_third = results->passes == 2 && results->decided == (DECIDED_CHANCE | DECIDED_AMOUNT) &&
                       a_life_depends_on_luck(results);
    return needs_third ? LUCK_MIXED : LUCK_FAIR;
}

// Says where a creature ends up, going by the passes that it lives through, if there are any.
static void describe_place(Victim *victim, const CreatureResults *result, int passes) {
    const PassEnd *first = NULL;
    for (const PassEnd *end = result->ends; end < result->ends + passes; end++) {
        if (end->gone && result->survivals)
            continue;
        first = first ? first : end;
        victim->may_move |= !point_equal(end->at, first->at);
        victim->ends_at = victim->may_move ? result->at : end->at;
    }
    if (victim->may_move)
        victim->gains.sure = 0; // any of them may come from the ground where it happened to land
}

static void describe(Victim *victim, const CreatureResults *result, int passes) {
    bool always_stopped = true;
    for (int i = 0; i < passes; i++) {
        const PassEnd *end = &result->ends[i];
        pass_results_widen(&victim->damage, end->damage, i == 0);
        pass_results_widen(&victim->healing, end->healing, i == 0);
        pass_results_widen(&victim->health, end->health, i == 0);
        victim->may_interrupt |= end->interrupted;
        always_stopped &= end->interrupted || end->gone;
        victim->fail_reason = victim->fail_reason ? victim->fail_reason : end->fail_reason;
    }
    victim->at = result->at;
    victim->kill = (KillOdds)((result->survivals < passes) + !result->survivals);
    victim->gains = result->gains;
    victim->interrupts = victim->may_interrupt && always_stopped;
    if (victim->interrupts && fail_reason_is_of_interrupt(victim->fail_reason))
        victim->fail_reason = FAIL_NONE; // it broke in some other way
    describe_place(victim, result, passes);
}

Victim pass_results_of(const PassResults *results, ActorId actor) {
    Victim victim = {actor};
    EACH (const CreatureResults, result, results->creatures)
        if (result->creature.generation == actor)
            describe(&victim, result, results->passes);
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
        victim->fail_reason = FAIL_TOO_LATE;
}

static Victim *find_victim(Plan *plan, ActorId actor) {
    EACH (Victim, victim, plan->victims)
        if (victim->actor == actor)
            return victim;
    return NULL;
}

// Adds a Victim for a creature outside the area. NULL if nothing happened to it, or its list is full.
static Victim *add_victim(Plan *plan, const CreatureResults *result, int passes) {
    bool is_affected = result->gains.count > 0;
    for (const PassEnd *end = result->ends; end < result->ends + passes; end++) {
        if (end->damage || end->healing || end->gone)
            return plan->victims.count < PLAN_CELLS ? &plan->victims.items[plan->victims.count++] : NULL;
        is_affected |= end->interrupted || end->fail_reason || end->health != result->health ||
                       !point_equal(end->at, result->at);
    }
    return is_affected && plan->bystanders.count < PLAN_BYSTANDERS
               ? &plan->bystanders.items[plan->bystanders.count++]
               : NULL;
}

// A missile that is turned back does not burst, so its area is void but for whoever turned it.
static void drop_reflected_area(const PassResults *results, const World *real, const Release *release,
                                Plan *plan) {
    if (release->indirect || release_power(real, release)->handler != HANDLER_MISSILE)
        return;
    EACH (const CreatureResults, result, results->creatures) {
        if (result->ends[0].fail_reason != FAIL_REFLECTED || !point_equal(result->at, plan->centre))
            continue;
        plan->cells.count = 0;
        plan->victims.count = 1;
        plan->victims.items[0] = area_victim(release, level_creature(&real->level, result->creature), 100);
    }
}

// No pass has one victim die and the next live. If that can happen, the first may not be there to block it.
static void doubt_blocked_moves(Plan *plan) {
    int in_doubt = 0;
    EACH (const Victim, victim, plan->victims)
        in_doubt += victim->kill == KILL_MAYBE;
    EACH (Victim, victim, plan->victims) {
        if (in_doubt < 2 || victim->kill != KILL_MAYBE || victim->fail_reason != FAIL_BLOCKED)
            continue;
        victim->may_move = true;
        victim->ends_at = victim->at;
        victim->gains.sure = 0;
    }
}

void pass_results_fill_plan(const PassResults *results, const World *real, const Release *release,
                            Tick lands_at, Plan *plan) {
    plan->bystanders.count = 0;
    drop_reflected_area(results, real, release, plan);
    EACH (const CreatureResults, result, results->creatures) {
        const StatBlock *block = level_creature(&real->level, result->creature);
        Victim *victim = find_victim(plan, stat_block_id(block));
        if (!victim) {
            victim = add_victim(plan, result, results->passes);
            if (!victim)
                continue;
            *victim = area_victim(release, block, 100);
        }
        describe(victim, result, results->passes);
        compare_times(victim, real, block, release, lands_at);
    }
    doubt_blocked_moves(plan);
}

// A shove that may miss is shown where it would lead, but a move with several ends is not.
static void describe_move(Fate *fate, const CreatureResults *result, int passes) {
    int moves = 0;
    bool scatters = false;
    for (const PassEnd *end = result->ends; end < result->ends + passes; end++) {
        if ((end->gone && result->survivals) || point_equal(end->at, result->at))
            continue;
        scatters |= moves++ && !point_equal(end->at, fate->ends_at);
        fate->ends_at = end->at;
    }
    fate->moves =
        scatters ? ODDS_MAYBE : odds_from_count(moves, result->survivals ? result->survivals : passes);
    fate->ends_at = scatters ? result->at : fate->ends_at;
}

static Fate fate_of(const CreatureResults *result, int passes) {
    Fate fate = {result->creature.generation, result->at, result->at};
    fate.gains.sure = result->gains.sure;
    EACH (const StatusRef, status, result->gains)
        fate.gains.items[fate.gains.count++] = *status;
    int breaks = 0;
    int stops = 0;
    int turned = 0;
    int hits_own_side = 0;
    for (int i = 0; i < passes; i++) {
        const PassEnd *end = &result->ends[i];
        pass_results_widen(&fate.health, end->health, i == 0);
        pass_results_widen(&fate.damage, end->damage, i == 0);
        breaks += end->interrupted;
        stops += end->interrupted || end->gone;
        turned += end->turned;
        hits_own_side += end->hit_own_side;
        fate.chooses |= end->chose;
        fate.chooses_first |= end->chose_first;
    }
    fate.dies = odds_from_count(passes - result->survivals, passes);
    fate.breaks = odds_from_count(breaks ? stops : 0, passes);
    fate.turned = odds_from_count(turned, passes);
    fate.hits_own_side = odds_from_count(hits_own_side, passes);
    describe_move(&fate, result, passes);
    return fate;
}

void pass_results_fill_fates(const PassResults *results, TurnPreview *preview) {
    EACH (const CreatureResults, result, results->creatures)
        preview->fates.items[preview->fates.count++] = fate_of(result, results->passes);
}

void pass_results_free(PassResults *results) {
    VEC_FREE(results->creatures);
}
