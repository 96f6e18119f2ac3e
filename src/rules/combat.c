#include "rules/combat.h"

#include "rules/awareness.h"
#include "rules/conjure.h"
#include "rules/narration.h"
#include "rules/perception.h"
#include "rules/report.h"

int combat_damage_to(const World *world, const StatBlock *target, DamageTypeRef type, int base, int percent) {
    int rank = content_rank(world->content, world_def(world, target)->rank)->damage_taken;
    int resistance = type ? target->stats[stat_resist(type)] : 0;
    return (int)((int64_t)int_max(0, base) * rank * (100 - resistance) * percent / 1000000);
}

int combat_room_for(const StatBlock *target, Pool pool, int amount) {
    return int_max(0, int_min(amount, stat_block_ceiling(target, pool) - target->pools[pool]));
}

void combat_take_health(const World *world, StatBlock *target, int damage) {
    damage = int_min(damage, target->pools[POOL_HEALTH]);
    target->pools[POOL_HEALTH] -= damage;
    if (target->side != SIDE_PARTY)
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

void combat_queue_hook(JobQueue *jobs, const StatBlock *owner, Hook hook, CreatureHandle other, int amount,
                       PowerRef power) {
    if (owner && (owner->hooks & 1U << hook))
        jobs_push(jobs, &(Job){JOB_HOOK, .creature = owner->self, .other = other, .ref = power,
                               .amount = amount, .hook = hook});
}

void combat_queue_hurt(JobQueue *jobs, const StatBlock *target, const Caster *attacker, int damage) {
    bool self_inflicted = attacker->creature.generation == stat_block_id(target);
    if (!target->dead && damage > 0)
        combat_queue_hook(jobs, target, HOOK_HURT, self_inflicted ? (CreatureHandle){0} : attacker->creature,
                          damage, 0);
}

// "Your Fireball", "The Rat's Bite", or just "Burning".
static Line name_cause(const World *world, Cause cause) {
    const Content *content = world->content;
    Line line = {0};
    if (cause.status || cause.terrain) {
        line_add(&line, INK_PLAIN, "%s",
                 cause.status ? content_status(content, cause.status)->head.name
                              : content_terrain(content, cause.terrain)->head.name);
        return line;
    }
    const StatBlock *user = level_creature(&world->level, cause.caster->creature);
    if (user && perception_in_view(world, user->at))
        line = narration_subject(world, user, "r ", "'s ");
    const char *unnamed = line.text[0] ? "touch" : "Something";
    line_add(&line, INK_PLAIN, "%s", cause.power ? content_power(content, cause.power)->head.name : unnamed);
    return line;
}

static Line describe_blow(const World *world, const StatBlock *target, Cause cause, const char *verb) {
    Line line = name_cause(world, cause);
    if (stat_block_is_hero(target))
        line_add(&line, INK_PLAIN, " %s you", verb);
    else
        line_add(&line, INK_PLAIN, " %s the %s", verb, world_def(world, target)->head.name);
    return line;
}

static void report_damage(World *world, const StatBlock *target, DamageTypeRef type, int damage,
                          Cause cause) {
    if (!perception_in_view(world, target->at))
        return;
    report_event(world, &(Event){EVENT_DAMAGE, .actor = stat_block_id(target), .from = target->at,
                                 .at = target->at, .power = cause.power, .ref = type, .amount = damage});
    bool slain = target->pools[POOL_HEALTH] == 0 && !stat_block_is_hero(target);
    Line line = describe_blow(world, target, cause, slain ? "slays" : "hits");
    line_add(&line, INK_PLAIN, slain ? " with " : " for ");
    line_add(&line, side_is_heros(target->side) ? INK_BAD : INK_GOLD, "%d", damage);
    line_add(&line, INK_PLAIN, ".");
    narrate(world, &line);
    if (stat_block_is_hero(target) && damage > 0) {
        report_alarm(world, ALARM_HURT);
        report_rules_cue(world, CUE_HURT, target->at);
    }
    report_actor(world, target, MOVE_WALK);
}

void combat_report_miss(World *world, const StatBlock *target, Cause cause) {
    if (!perception_in_view(world, target->at))
        return;
    report_seen(world,
                (Event){EVENT_MISS, .actor = stat_block_id(target), .at = target->at, .power = cause.power});
    report_rules_cue(world, CUE_MISS, target->at);
    Line line = describe_blow(world, target, cause, "misses");
    line_add(&line, INK_PLAIN, ".");
    narrate(world, &line);
}

void combat_kill(World *world, StatBlock *target, Cause cause) {
    target->pools[POOL_HEALTH] = 0;
    conjure_clear(world, target);
    level_mark_dead(&world->level, target);
    report_seen(world, (Event){EVENT_DEATH, .actor = stat_block_id(target), .at = target->at,
                               .ref = target->monster});
    report_actor(world, target, MOVE_WALK);
    jobs_push(&world->jobs, &(Job){JOB_DEATH, .creature = target->self, .other = cause.caster->creature,
                                   .ref = cause.power});
    if (!stat_block_is_hero(target))
        return;
    world->record.killer = cause.caster->monster;
    world->record.killing_power = cause.power;
    world->record.killing_status = cause.status;
    world->record.killing_terrain = cause.terrain;
}

void combat_hurt(World *world, StatBlock *target, DamageTypeRef type, int damage, Cause cause) {
    combat_take_health(world, target, damage);
    report_damage(world, target, type, damage, cause);
    if (target->pools[POOL_HEALTH] == 0)
        combat_kill(world, target, cause);
    awareness_on_hurt(world, target, cause.caster);
    if (target->dead || damage == 0)
        return;
    if (target->conjure.power && rng_percent(&world->combat, conjure_break_chance(world, target, damage)))
        conjure_break(world, target);
    combat_queue_hurt(&world->jobs, target, cause.caster, damage);
}

void combat_restore(World *world, StatBlock *target, Pool pool, int amount) {
    amount = combat_room_for(target, pool, amount);
    if (amount == 0)
        return;
    target->pools[pool] += amount;
    report_seen(world, (Event){EVENT_HEAL, .actor = stat_block_id(target), .at = target->at,
                               .ref = (DefRef)pool, .amount = amount});
    report_actor(world, target, MOVE_WALK);
}
