#include "rules/powers/conjure.h"

#include "rules/combat/bookkeeping.h"
#include "rules/narration.h"
#include "rules/powers/costs.h"
#include "rules/powers/fail_reason.h"
#include "rules/powers/poise.h"
#include "rules/powers/power_now.h"
#include "rules/powers/turning.h"
#include "rules/report.h"
#include "rules/story/deeds.h"
#include "rules/timeline.h"
#include "world/scratch.h"

bool conjure_breaks_at(const World *world, const StatBlock *block, int level) {
    return block->conjure.power && level > 0 && poise_withstands(world, block) < level;
}

int conjure_break_chance(const World *world, const StatBlock *block, int damage) {
    int64_t share = (int64_t)world_rules(world)->interrupt_scale * damage /
                    int_max(1, stat_block_max(block, POOL_HEALTH));
    return (int)(share > INT16_MAX ? INT16_MAX : share) - block->stats[STAT_FOCUS];
}

// In a preview this is the luck of the side that gains by it, whoever's blow it was. Otherwise no pass would
// have a foe both keep its wind-up and roll its worst.
bool conjure_rolls_break(World *world, const StatBlock *block, int damage) {
    bool was_heros = world->notes.uses_heros_dice;
    scratch_use_dice(world, !side_is_heros(block->side));
    bool breaks = rng_percent(&world->combat, conjure_break_chance(world, block, damage));
    scratch_use_dice(world, was_heros);
    return breaks;
}

void conjure_clear(World *world, StatBlock *block) {
    world->cache.threats_stale |= block->conjure.power != 0;
    block->conjure = (Conjure){0};
}

static void tell_of_break(World *world, StatBlock *block, PowerRef power) {
    world_note_outcome(world, block, OUTCOME_INTERRUPT, 0);
    report_seen(world,
                (Event){EVENT_INTERRUPTED, .actor = stat_block_id(block), .at = block->at, .power = power});
}

void conjure_lose(World *world, StatBlock *block) {
    if (block->conjure.power)
        tell_of_break(world, block, block->conjure.power);
    conjure_clear(world, block);
}

void conjure_forfeit(World *world, StatBlock *block) {
    int cooldown = power_conjured(world, block)->cooldown;
    if (!stat_block_is_hero(block) && !block->conjure.repeats)
        stat_block_spend_charge(block, block->conjure.power, power_conjured(world, block)->charges,
                                cooldown * ROUND_TICKS, world->clock);
    conjure_clear(world, block);
}

// The power that is landing, if it is the breaker's.
static const Release *breaking_power(const World *world, CreatureHandle breaker) {
    const Release *landing = world->jobs.landing;
    return landing && landing->caster.creature.generation == breaker.generation ? landing : NULL;
}

void conjure_break(World *world, StatBlock *block, CreatureHandle breaker) {
    PowerRef power = block->conjure.power;
    if (!power)
        return;
    int cost = costs_of_power(world, block, power_conjured(world, block));
    Release broken = {caster_of(world->content, block), power,
                      block->conjure.empowered,         .origin = block->at,
                      .aim = block->conjure.aim,        .form = block->conjure.form};
    bookkeeping_note_conjure(world, LEDGER_BROKEN, block);
    conjure_forfeit(world, block);
    block->broken_power = power;
    block->broken_at = world->clock;
    block->chipped = 0;
    timeline_set_turn(world, block,
                      world->clock + int_max(1, stat_block_ticks(block, world_rules(world)->stagger_delay)));
    tell_of_break(world, block, power);
    report_rules_cue(world, CUE_INTERRUPT, block->at);
    NARRATE_DEED(world, block, MSG_PATTERN("Your {power} is interrupted!"),
                 MSG_PATTERN("{who:capital}'s {power} is interrupted!"),
                 msg_name(side_is_heros(block->side) ? INK_BAD : INK_GOOD,
                          &content_power(world->content, power)->head));
    report_actor(world, block, MOVE_WALK);
    jobs_push_hook_for(&world->jobs, block, HOOK_BROKEN, (Occasion){breaker, cost, &broken});
    deeds_note_by_hero(world, (Feat){FEAT_INTERRUPT, breaker, block, cost, breaking_power(world, breaker)});
    if (breaker.generation == stat_block_id(world_hero(world)))
        turning_reward_hero(world, block);
    if (breaker.generation != stat_block_id(block))
        jobs_push_hook_for(&world->jobs, level_living(&world->level, breaker), HOOK_INTERRUPT,
                           (Occasion){block->self, cost, breaking_power(world, breaker)});
}

bool conjure_chip(World *world, StatBlock *block, int level) {
    if (!block->conjure.power || !poise_chip(world, block, level))
        return false;
    report_rules_cue(world, CUE_CHIP, block->at);
    report_actor(world, block, MOVE_WALK);
    return true;
}

void conjure_interrupt(World *world, StatBlock *block, int level, CreatureHandle breaker) {
    if (conjure_breaks_at(world, block, level))
        conjure_break(world, block, breaker);
    else if (conjure_chip(world, block, level))
        fail_reason_report(world, block, FAIL_POISE);
}
