#include "rules/powers/conjure.h"

#include "rules/combat/bookkeeping.h"
#include "rules/narration.h"
#include "rules/powers/fail_reason.h"
#include "rules/powers/poise.h"
#include "rules/powers/power_now.h"
#include "rules/powers/turning.h"
#include "rules/report.h"
#include "rules/timeline.h"

bool conjure_breaks_at(const World *world, const StatBlock *block, int level) {
    return block->conjure.power && level > 0 && poise_withstands(world, block) < level;
}

int conjure_break_chance(const World *world, const StatBlock *block, int damage) {
    int64_t share = (int64_t)world_rules(world)->interrupt_scale * damage /
                    int_max(1, stat_block_max(block, POOL_HEALTH));
    return (int)(share > INT16_MAX ? INT16_MAX : share) - block->stats[STAT_FOCUS];
}

void conjure_clear(World *world, StatBlock *block) {
    world->cache.threats_stale |= block->conjure.power != 0;
    block->conjure = (Conjure){0};
}

void conjure_forfeit(World *world, StatBlock *block) {
    int cooldown = power_conjured(world, block)->cooldown;
    if (!stat_block_is_hero(block) && !block->conjure.repeats)
        stat_block_spend_charge(block, block->conjure.power, power_conjured(world, block)->charges,
                                cooldown * ROUND_TICKS, world->clock);
    conjure_clear(world, block);
}

void conjure_break(World *world, StatBlock *block, CreatureHandle breaker) {
    PowerRef power = block->conjure.power;
    if (!power)
        return;
    world_note_outcome(world, block, OUTCOME_INTERRUPT, 0);
    bookkeeping_note_conjure(world, LEDGER_BROKEN, block);
    conjure_forfeit(world, block);
    block->broken_power = power;
    block->broken_at = world->clock;
    block->chipped = 0;
    timeline_set_turn(world, block,
                      world->clock + int_max(1, stat_block_ticks(block, world_rules(world)->stagger_delay)));
    report_seen(world,
                (Event){EVENT_INTERRUPTED, .actor = stat_block_id(block), .at = block->at, .power = power});
    report_rules_cue(world, CUE_INTERRUPT, block->at);
    NARRATE_DEED(world, block, MSG_PATTERN("Your {power} is interrupted!"),
                 MSG_PATTERN("{who:capital}'s {power} is interrupted!"),
                 msg_name(side_is_heros(block->side) ? INK_BAD : INK_GOOD,
                          &content_power(world->content, power)->head));
    report_actor(world, block, MOVE_WALK);
    jobs_push_hook(&world->jobs, block, HOOK_BROKEN, breaker, 0, 0);
    if (breaker.generation == stat_block_id(world_hero(world)))
        turning_reward_hero(world, block);
    if (breaker.generation != stat_block_id(block))
        jobs_push_hook(&world->jobs, level_living(&world->level, breaker), HOOK_INTERRUPT, block->self, 0, 0);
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
