#include "rules/combat/combat.h"

#include "rules/ai/awareness.h"
#include "rules/combat/blow_log.h"
#include "rules/combat/bookkeeping.h"
#include "rules/combat/witnesses.h"
#include "rules/map/perception.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/report.h"
#include "rules/story/deeds.h"

#include <limits.h>

// In percent. It keeps the product of all the factors within 64 bits.
enum { MOST_DAMAGE_BONUS = 500 };

int combat_damage_to(const World *world, const StatBlock *target, Blow blow) {
    ActorId dealer = blow.caster->creature.generation;
    int dealt = dealer && dealer != stat_block_id(target) ? blow.caster->stats[STAT_DAMAGE_DEALT] : 0;
    int rank = content_rank(world->content, world_def(world, target)->rank)->damage_taken;
    int resistance = blow.type ? target->stats[stat_resist(blow.type)] : 0;
    int64_t scaled = (int64_t)int_max(0, blow.base) * rank * (100 - resistance) * blow.percent *
                     (100 + int_clamp(dealt, -100, MOST_DAMAGE_BONUS)) *
                     (100 + int_clamp(target->stats[STAT_DAMAGE_TAKEN], -100, MOST_DAMAGE_BONUS));
    int damage = (int)(scaled / INT64_C(10000000000));
    return damage ? int_max(1, damage - target->stats[STAT_ARMOUR]) : 0;
}

int combat_room_for(const StatBlock *target, Pool pool, int amount) {
    return int_max(0, int_min(amount, stat_block_ceiling(target, pool) - target->pools[pool]));
}

void combat_take_health(const World *world, StatBlock *target, int damage) {
    int absorbed = int_min(damage, target->barrier);
    target->barrier -= absorbed;
    damage = int_min(damage - absorbed, target->pools[POOL_HEALTH]);
    target->pools[POOL_HEALTH] -= damage;
    if (target->own_side != SIDE_PARTY)
        return;
    // Hundredths are carried over, or a swarm of small bites would leave no wound at all.
    int hundredths = target->wound_hundredths + damage * world_rules(world)->wound_percent;
    target->wounds += hundredths / 100;
    target->wound_hundredths = hundredths % 100;
}

bool combat_drain(StatBlock *target, Pool pool, int amount, bool spares) {
    int least = spares && pool == POOL_HEALTH;
    target->pools[pool] = int_max(least, target->pools[pool] - int_max(0, amount));
    return target->pools[pool] == least;
}

void combat_mend(StatBlock *target, int amount) {
    target->wounds -= int_clamp(amount, 0, target->wounds);
}

static void queue_hurt(JobQueue *jobs, const StatBlock *target, Hook hook, DamageTypeRef type, int damage,
                       Cause cause) {
    bool self_inflicted = cause.caster->creature.generation == stat_block_id(target);
    jobs_push_hook_for(jobs, target, hook,
                       (Occasion){self_inflicted ? (CreatureHandle){0} : cause.caster->creature, damage,
                                  cause.in_hand, type, combat_why(cause)});
}

void combat_queue_phases(const World *world, JobQueue *jobs, StatBlock *block) {
    RefAmountList phases = world_def(world, block)->phases;
    int64_t health = block->pools[POOL_HEALTH];
    while (health > 0 && block->phase < phases.count &&
           100 * health <= (int64_t)phases.items[block->phase].amount * stat_block_max(block, POOL_HEALTH))
        jobs_push(jobs, &(Job){JOB_PHASE, .creature = block->self, .ref = phases.items[block->phase++].ref});
}

static void report_damage(World *world, const StatBlock *target, DamageTypeRef type, int damage,
                          Cause cause) {
    world_note_outcome(world, target, OUTCOME_DAMAGE, damage);
    if (stat_block_is_hero(target) && damage > 0)
        report_alarm(world, ALARM_HURT);
    if (world->is_scratch || !perception_in_view(world, target->at))
        return;
    const StatBlock *user = level_creature(&world->level, cause.caster->creature);
    bool is_plain = user && perception_shows(world, user) && !cause.status && !cause.terrain;
    Culprit culprit = {is_plain ? user->monster : 0, cause.status, cause.terrain};
    report_event(world,
                 &(Event){EVENT_DAMAGE, .actor = stat_block_id(target), .from = target->at, .at = target->at,
                          .power = cause.power, .ref = type, .amount = damage, .culprit = culprit});

    if (damage > 0 || is_plain) // a status or the ground that does nothing would say so every round
        blow_log_damage(world, target, damage, cause);
    if (stat_block_is_hero(target) && damage > 0)
        report_rules_cue(world, CUE_HURT, target->at);
    report_actor(world, target, MOVE_WALK);
}

void combat_report_miss(World *world, const StatBlock *target, Cause cause) {
    if (world->is_scratch || !perception_in_view(world, target->at))
        return;
    report_seen(world,
                (Event){EVENT_MISS, .actor = stat_block_id(target), .at = target->at, .power = cause.power});
    report_rules_cue(world, CUE_MISS, target->at);
    blow_log_miss(world, target, cause);
}

CreatureHandle combat_killer(const StatBlock *slain, const Caster *caster, StatusRef status) {
    int index =
        caster->creature.generation == stat_block_id(slain) ? stat_block_find_status(slain, status) : -1;
    return index < 0 ? caster->creature : slain->statuses.items[index].source;
}

static void kill_by(World *world, StatBlock *target, DamageTypeRef type, int damage, Cause cause) {
    CreatureHandle killer = combat_killer(target, cause.caster, cause.status);
    deeds_note_death(world, (Feat){FEAT_DEATH, killer, target, damage, cause.in_hand, type});
    world_note_outcome(world, target, OUTCOME_DEATH, 0);
    bookkeeping_note_conjure(world, LEDGER_SLAIN, target);
    target->pools[POOL_HEALTH] = 0;
    conjure_clear(world, target);
    level_mark_dead(&world->level, target);
    report_seen(world, (Event){EVENT_DEATH, .actor = stat_block_id(target), .at = target->at,
                               .ref = target->monster});
    report_actor(world, target, MOVE_WALK);
    Job death = {JOB_DEATH,          .creature = target->self, .other = killer,
                 .ref = cause.power, .amount = damage,         .why = combat_why(cause)};
    if (cause.in_hand)
        death.release = *cause.in_hand;
    jobs_push(&world->jobs, &death);
    witnesses_tell(world, HOOK_SEE_DEATH, target,
                   (Occasion){target->self, damage, cause.in_hand, .why = death.why});
    if (!stat_block_is_hero(target))
        return;
    world->record.killer = cause.caster->monster;
    world->record.killing_power = cause.power;
    world->record.killing_status = cause.status;
    world->record.killing_terrain = cause.terrain;
}

void combat_kill(World *world, StatBlock *target, Cause cause) {
    kill_by(world, target, 0, 0, cause);
}

// The hero is spared a death that the player had no warning of. The hero's own powers count as warned of,
// since they were previewed, but not what they set off, which may begin out of sight or land turns later.
static bool is_spared(const World *world, const StatBlock *target, Cause cause) {
    bool is_set_off = cause.status || cause.terrain || (cause.in_hand && cause.in_hand->indirect);
    bool is_own = cause.caster->creature.generation == stat_block_id(target) && !is_set_off;
    return stat_block_is_hero(target) && world->avatar.unwarned && !is_own;
}

static void report_spared(World *world) {
    NARRATE(world, INK_BAD, MSG("You had no warning, and cling on."));
    report_alarm(world, ALARM_HURT);
}

void combat_take_life(World *world, StatBlock *target, Cause cause) {
    if (!is_spared(world, target, cause) || REFS_INCLUDE(world->avatar.seen_statuses, cause.status)) {
        combat_kill(world, target, cause);
        return;
    }
    target->pools[POOL_HEALTH] = 1;
    report_actor(world, target, MOVE_WALK);
    report_spared(world);
}

int combat_land_blow(World *world, StatBlock *target, DamageTypeRef type, int damage, Cause cause) {
    int most = is_spared(world, target, cause) ? target->barrier + target->pools[POOL_HEALTH] - 1 : INT_MAX;
    bool clings_on = damage > most;
    damage = int_min(damage, most);
    combat_take_health(world, target, damage);
    report_damage(world, target, type, damage, cause);
    if (clings_on && damage > 0)
        report_spared(world);
    return damage;
}

void combat_follow_blow(World *world, StatBlock *target, DamageTypeRef type, int damage, Cause cause) {
    if (damage > 0)
        queue_hurt(&world->jobs, target, HOOK_DAMAGED, type, damage, cause);
    if (damage > 0 && stat_block_is_hero(target))
        deeds_note(world, (Feat){FEAT_HURT, cause.caster->creature, NULL, damage, cause.in_hand, type});
    if (target->pools[POOL_HEALTH] == 0 && !target->dead)
        kill_by(world, target, type, damage, cause);
    awareness_on_hurt(world, target, cause.caster);
    if (target->dead || damage == 0)
        return;
    if (target->conjure.power && conjure_rolls_break(world, target, damage))
        conjure_break(world, target, cause.caster->creature);
    queue_hurt(&world->jobs, target, HOOK_HURT, type, damage, cause);
    combat_queue_phases(world, &world->jobs, target);
}

void combat_restore(World *world, StatBlock *target, Pool pool, int amount) {
    amount = combat_room_for(target, pool, amount);
    if (amount == 0)
        return;
    target->pools[pool] += amount;
    if (pool == POOL_HEALTH)
        world_note_outcome(world, target, OUTCOME_HEALING, amount);
    else if (world->is_scratch)
        VEC_PUSH(world->notes.outcomes,
                 (Outcome){OUTCOME_RESTORED, stat_block_id(target), target->at, amount, pool});
    report_seen(world, (Event){EVENT_HEAL, .actor = stat_block_id(target), .at = target->at,
                               .ref = (DefRef)pool, .amount = amount});
    report_actor(world, target, MOVE_WALK);
}
