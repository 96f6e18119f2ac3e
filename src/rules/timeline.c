#include "rules/timeline.h"

bool timeline_takes_turns(const World *world, const StatBlock *block) {
    return stat_block_is_hero(block) || stat_block_ai(world->content, block) != AI_STILL;
}

Moment timeline_turn_of(const StatBlock *block) {
    return (Moment){timeline_next_turn(block), stat_block_is_hero(block) ? MOMENT_HERO : MOMENT_CREATURE,
                    block->acted_order, block->self.slot, block->self.generation};
}

bool timeline_skips_turns(const StatBlock *block) {
    EACH (const ActiveStatus, active, block->statuses)
        if (active->skips)
            return true;
    return false;
}

static Tick idle_turn_at(const StatBlock *block) {
    return int_max(block->acts_at, block->idle_at);
}

// A stun in rounds that will end within a step's time only holds the turn back.
bool timeline_loses_turn(const World *world, const StatBlock *block) {
    return stat_block_minds_turns(block) &&
           (!timeline_takes_turns(world, block) || timeline_skips_turns(block) ||
            block->stunned_until - idle_turn_at(block) >= stat_block_ticks(block, STEP_DELAY));
}

static void add_for(World *world, const StatBlock *block, MomentKind kind, Tick at) {
    schedule_add(&world->cache.schedule,
                 (Moment){at, kind, stat_block_id(block), block->self.slot, block->self.generation});
}

static void add_turn(World *world, const StatBlock *block) {
    if (block->turn == TURN_ACTED)
        add_for(world, block, MOMENT_TURN_END, world->clock);
    if (timeline_loses_turn(world, block)) {
        Moment lost = timeline_turn_of(block);
        lost.at = idle_turn_at(block);
        schedule_add(&world->cache.schedule, lost);
    }
    if (timeline_takes_turns(world, block))
        schedule_add(&world->cache.schedule, timeline_turn_of(block));
}

void timeline_set_turn(World *world, StatBlock *block, Tick at) {
    block->acts_at = int_max(at, world->clock);
    world->cache.threats_stale |= block->conjure.power != 0;
    add_turn(world, block);
}

void timeline_choose_action(StatBlock *block) {
    EACH (ActiveStatus, active, block->statuses) {
        active->is_new = false;
        active->fresh &= active->counts != COUNTS_TURNS;
    }
}

void timeline_spend(World *world, StatBlock *block, Tick ticks) {
    if (stat_block_minds_turns(block) && block->turn <= TURN_BEGUN)
        timeline_choose_action(block);
    block->acted_order = ++world->last_action;
    block->stun_guard = block->delay_guard = false;
    block->trail.count = 0;
    if (stat_block_minds_turns(block))
        block->turn = timeline_is_winding_up(block) ? TURN_WINDING_UP : ticks > 1 ? TURN_ACTED : TURN_BEGUN;
    else
        block->turn = TURN_AWAITED;
    timeline_set_turn(world, block, world->clock + int_max(1, ticks));
}

bool timeline_act_again(World *world, StatBlock *block) {
    enum { MOST_EXTRA_ACTIONS = 100 }; // in one tick, so that time always moves on
    int given = block->extra_actions_at == world->clock ? block->extra_actions : 0;
    if (block->conjure.power)
        return true;
    if (given >= MOST_EXTRA_ACTIONS)
        return false;
    block->extra_actions = given + 1;
    block->extra_actions_at = world->clock;
    timeline_set_turn(world, block, world->clock);
    return true;
}

void timeline_count_turns(World *world, StatBlock *block) {
    if (!block || block->counts_turns)
        return;
    block->counts_turns = true;
    timeline_set_turn(world, block, block->acts_at);
}

void timeline_shift(World *world, StatBlock *block, Tick ticks) {
    timeline_set_turn(world, block,
                      int_max(block->acts_at + ticks, int_min(block->acts_at, world->clock + 1)));
}

void timeline_add_expiry(World *world, const StatBlock *block, Tick at) {
    if (at != NEVER)
        add_for(world, block, MOMENT_EXPIRY, at);
}

void timeline_add_return(World *world, const StatBlock *block) {
    add_for(world, block, MOMENT_RETURN, block->returns_at);
}

void timeline_add_terrain(World *world, Tick at) {
    schedule_add(&world->cache.schedule, (Moment){at, MOMENT_TERRAIN});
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
    EACH (const StatBlock, block, world->level.creatures)
        if (block->self.generation && block->returns_at)
            timeline_add_return(world, block);
    EACH (const TimedTerrain, laid, world->level.timed_terrain)
        timeline_add_terrain(world, laid->ends_at);
}

void timeline_shift_level(World *world, Tick by) {
    EACH (StatBlock, block, world->level.creatures)
        if (block->self.generation && !stat_block_has_died(block))
            stat_block_shift_time(block, by);
    EACH (TimedTerrain, laid, world->level.timed_terrain)
        laid->ends_at += by;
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
        if (active->ends_at == at && !active->counts)
            return true;
    return block->expires_at && block->expires_at == at;
}

static bool terrain_ends_at(const Level *level, Tick at) {
    EACH (const TimedTerrain, laid, level->timed_terrain)
        if (laid->ends_at == at)
            return true;
    return false;
}

static bool is_turn_at(const World *world, const StatBlock *block, Tick at) {
    if (timeline_loses_turn(world, block) && idle_turn_at(block) == at)
        return true;
    return timeline_next_turn(block) == at && timeline_takes_turns(world, block) &&
           !(block->counts_turns && timeline_skips_turns(block));
}

static bool has_edge_due(const World *world, const StatBlock *block) {
    return stat_block_minds_turns(block) && (timeline_loses_turn(world, block) ||
                                             (block->turn != TURN_BEGUN && !timeline_is_winding_up(block)));
}

static bool still_holds(const World *world, const Moment *moment) {
    if (moment->kind == MOMENT_TERRAIN)
        return terrain_ends_at(&world->level, moment->at);
    if (moment->kind == MOMENT_ROUND)
        return moment->at == world->next_round_at;
    if (moment->kind == MOMENT_HAZARD) {
        const Hazard *hazard = SLOTS_FIND(world->level.hazards, *moment);
        return hazard && hazard->due_at == moment->at;
    }
    const StatBlock *block =
        level_creature(&world->level, (CreatureHandle){moment->slot, moment->generation});
    if (!block || block->dead)
        return block && moment->kind == MOMENT_RETURN && block->returns_at == moment->at;
    if (moment->kind == MOMENT_TURN_END || moment->kind == MOMENT_RETURN)
        return moment->kind == MOMENT_TURN_END && block->turn == TURN_ACTED;
    if (moment->kind == MOMENT_EXPIRY)
        return expires_at(block, moment->at);
    return block->acted_order == moment->order && is_turn_at(world, block, moment->at);
}

Moment timeline_peek(World *world) {
    Schedule *schedule = &world->cache.schedule;
    while (!still_holds(world, &schedule->items[0]))
        schedule_pop(schedule);
    Moment next = schedule->items[0];
    if (next.kind >= MOMENT_HERO && has_edge_due(world, &world->level.creatures.items[next.slot]))
        next.kind = MOMENT_TURN_EDGE;
    return next;
}
