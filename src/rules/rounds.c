#include "rules/rounds.h"

#include "rules/ai/awareness.h"
#include "rules/combat/pools.h"
#include "rules/combat/population.h"
#include "rules/effects/effects.h"
#include "rules/map/belts.h"
#include "rules/narration.h"
#include "rules/powers/hazard_manager.h"
#include "rules/pulse.h"
#include "rules/report.h"
#include "rules/story/stakes.h"
#include "rules/story/wagers.h"
#include "rules/timeline.h"

enum { MOST_HUNTERS_AT_ONCE = 6, BARRIER_FADE_DIVISOR = 10 };

int rounds_until_hunter(const World *world) {
    const FloorDef *floor = world_floor(world);
    if (!floor->hunter)
        return -1;
    int wagered = content_wager(world->content, world->record.wager)->hunter_rounds;
    bool is_wagered = wagered && world->record.wagered_on == world->level.floor;
    int overdue = world->level.rounds_spent - (is_wagered ? wagered : floor->hunter_rounds);
    int interval = int_max(1, world_rules(world)->hunter_interval);
    return overdue < 0 ? -overdue : interval - overdue % interval;
}

static void send_hunter(World *world) {
    const Level *level = &world->level;
    MonsterRef kind = world_floor(world)->hunter;
    int loose = 0;
    EACH_CREATURE (block, level)
        loose += block->monster == kind;
    Point hero_at = world_hero(world)->at;
    bool exit_is_farther = level_inside(level, level->exit) &&
                           point_steps(level->exit, hero_at) > point_steps(level->entry, hero_at);
    Caster deep = {.side = SIDE_HOSTILE};
    if (loose >= MOST_HUNTERS_AT_ONCE ||
        !population_summon(world, kind, exit_is_farther ? level->exit : level->entry, &deep))
        return;
    report_rules_cue(world, CUE_HUNTER, hero_at);
    NARRATE(world, 0,
            MSG("You have lingered too long. The {hunter} has your scent.",
                msg_name(INK_BAD, &content_monster(world->content, kind)->head)));
    report_alarm(world, ALARM_NEW_FOE);
}

static void wear_barrier(const World *world, StatBlock *block) {
    if (!block->barrier_until)
        block->barrier -= int_divide_up(block->barrier, BARRIER_FADE_DIVISOR);
    else if (block->barrier_until <= world->clock)
        block->barrier = block->barrier_until = 0;
}

void rounds_end(World *world) {
    timeline_begin_round(world);
    bool hunted = awareness_hunted(world) || world->notes.hunted_unseen;
    pulse_end_round(world, hunted);
    EACH_CREATURE (block, &world->level) {
        int regained = pools_end_round(world, block, hunted);
        if (regained)
            jobs_push_hook(&world->jobs, block, HOOK_BEFORE_HEAL, (CreatureHandle){0}, regained, 0);
        wear_barrier(world, block);
        if (!hunted)
            block->chipped = 0;
        jobs_push_hook(&world->jobs, block, HOOK_ROUND, (CreatureHandle){0}, 0, 0);
        if (!block->trail.count)
            effects_run_ground(world, block); // a creature that moved got these effects on entering the cell
    }
    belts_end_round(world);
    hazard_manager_end_round(world);
    stakes_end_round(world);
    wagers_end_round(world);
    bool hunter_is_due = rounds_until_hunter(world) == 1;
    world->level.rounds_spent++;
    if (hunter_is_due && !world->is_scratch) // it comes from a place that the player may not know
        send_hunter(world);
}
