#include "rules/timeline.h"

bool timeline_takes_turns(const World *world, const StatBlock *block) {
    return stat_block_is_hero(block) || stat_block_ai(world->content, block) != AI_STILL;
}

Moment timeline_turn_of(const StatBlock *block) {
    return (Moment){timeline_next_turn(block), stat_block_is_hero(block) ? MOMENT_HERO : MOMENT_CREATURE,
                    block->acted_order, block->self.slot, block->self.generation};
}

static void add_turn(World *world, const StatBlock *block) {
    if (timeline_takes_turns(world, block))
        schedule_add(&world->cache.schedule, timeline_turn_of(block));
}

void timeline_set_turn(World *world, StatBlock *block, Tick at) {
    block->acts_at = int_max(at, world->clock);
    world->cache.threats_stale |= block->conjure.power != 0;
    add_turn(world, block);
}

void timeline_spend(World *world, StatBlock *block, Tick ticks) {
    block->acted_order = ++world->last_action;
    block->stun_guard = block->delay_guard = false;
    block->trail.count = 0;
    timeline_set_turn(world, block, world->clock + int_max(1, ticks));
}

void timeline_shift(World *world, StatBlock *block, Tick ticks) {
    timeline_set_turn(world, block,
                      int_max(block->acts_at + ticks, int_min(block->acts_at, world->clock + 1)));
}

void timeline_add_expiry(World *world, const StatBlock *block, Tick at) {
    if (at == NEVER)
        return;
    schedule_add(&world->cache.schedule,
                 (Moment){at, MOMENT_EXPIRY, stat_block_id(block), block->self.slot, block->self.generation});
}

void timeline_add_hazard(World *world, const Hazard *hazard) {
    if (hazard->due_at)
        schedule_add(&world->cache.schedule, (Moment){hazard->due_at, MOMENT_HAZARD, hazard->self.generation,
                                                      hazard->self.slot, hazard->self.generation});
}

static void add_round(World *world) {
    schedule_add(&world->cache.schedule, (Moment){world->next_round_at, MOMENT_ROUND});
}

void timeline_begin_round(World *world) {
    world->next_round_at += ROUND_TICKS;
    add_round(world);
}

void timeline_add_creature(World *world, const StatBlock *block) {
    add_turn(world, block);
    EACH (const ActiveStatus, active, block->statuses)
        timeline_add_expiry(world, block, active->ends_at);
    if (block->expires_at)
        timeline_add_expiry(world, block, block->expires_at);
}

void timeline_rebuild(World *world) {
    add_round(world);
    EACH_CREATURE (block, &world->level)
        timeline_add_creature(world, block);
    EACH (const Hazard, hazard, world->level.hazards)
        timeline_add_hazard(world, hazard);
}

void timeline_shift_level(World *world, Tick by) {
    EACH_CREATURE (block, &world->level)
        stat_block_shift_time(block, by);
    EACH (Hazard, hazard, world->level.hazards)
        hazard->due_at += hazard->due_at ? by : 0;
}

// Floors that were left need no change: they are shifted by the clock's difference when the hero returns.
void timeline_prevent_overflow(World *world) {
    enum { LATEST_CLOCK = 2040000000, TURNED_BACK = 20000000 * ROUND_TICKS };
    _Static_assert(LATEST_CLOCK <= INT32_MAX - 2 * LONGEST_TICKS, "whatever is put off still fits a Tick");
    if (world->clock <= LATEST_CLOCK)
        return;
    world->clock -= TURNED_BACK;
    world->next_round_at -= TURNED_BACK;
    timeline_shift_level(world, -TURNED_BACK);
    world->cache.schedule.count = 0;
    timeline_rebuild(world);
    world->cache.threats_stale = world->level.view_stale = true;
}

static bool expires_at(const StatBlock *block, Tick at) {
    EACH (const ActiveStatus, active, block->statuses)
        if (active->ends_at == at)
            return true;
    return block->expires_at && block->expires_at == at;
}

static bool still_holds(const World *world, const Moment *moment) {
    if (moment->kind == MOMENT_ROUND)
        return moment->at == world->next_round_at;
    if (moment->kind == MOMENT_HAZARD) {
        const Hazard *hazard = SLOTS_FIND(world->level.hazards, *moment);
        return hazard && hazard->due_at == moment->at;
    }
    const StatBlock *block = level_living(&world->level, (CreatureHandle){moment->slot, moment->generation});
    if (!block)
        return false;
    if (moment->kind == MOMENT_EXPIRY)
        return expires_at(block, moment->at);
    return timeline_next_turn(block) == moment->at && block->acted_order == moment->order &&
           timeline_takes_turns(world, block);
}

Moment timeline_peek(World *world) {
    Schedule *schedule = &world->cache.schedule;
    while (!still_holds(world, &schedule->items[0]))
        schedule_pop(schedule);
    return schedule->items[0];
}
