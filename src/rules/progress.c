#include "rules/progress.h"

#include "rules/narration.h"
#include "rules/report.h"
#include "rules/stats.h"
#include "rules/sustain.h"
#include "rules/timeline.h"

#include <stdio.h>
#include <string.h>

enum { MOST_XP = 1000000000 };

int progress_xp_for(const World *world, int level) {
    const RulesDef *rules = world_rules(world);
    return level >= 2 && level - 2 < rules->level_xp.count ? rules->level_xp.items[level - 2] : 0;
}

// Whatever a pool's maximum gains, the pool gains too.
static void grow(World *world, Stat stat) {
    StatBlock *hero = world_hero(world);
    int before[STAT_COUNT];
    memcpy(before, hero->stats, sizeof before);
    stat_block_gift(hero, stat, 1);
    stats_refresh(world, hero);
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        hero->pools[pool] += int_max(0, stat_block_max(hero, pool) - before[stat_pool_max(pool)]);
    sustain_settle(world, hero);
}

void progress_gain_xp(World *world, int xp) {
    const StatBlock *hero = world_hero(world);
    Avatar *avatar = &world->avatar;
    avatar->xp = int_clamp(avatar->xp + xp, 0, MOST_XP);
    for (int level = hero->stats[STAT_LEVEL] + 1;
         !hero->dead && progress_xp_for(world, level) && avatar->xp >= progress_xp_for(world, level);
         level++) {
        grow(world, STAT_LEVEL);
        avatar->discipline_points++;
        avatar->power_points++;
        char text[32];
        snprintf(text, sizeof text, "level %d", level);
        narrate_hero(world, "reach", INK_GOLD, text, "!");
        report_rules_cue(world, CUE_LEVEL_UP, hero->at);
    }
}

static int find_learned(const StatBlock *block, PowerRef power) {
    for (int i = 0; i < block->learned.count; i++)
        if (block->learned.items[i] == power)
            return i;
    return -1;
}

// Unlike knowing, this leaves out what an item grants, which is still worth learning.
static bool has_for_good(const World *world, const StatBlock *block, PowerRef power) {
    EACH (const PowerRef, innate, world_def(world, block)->powers)
        if (*innate == power)
            return true;
    return find_learned(block, power) >= 0;
}

void progress_grant(World *world, StatBlock *block, PowerRef power) {
    if (has_for_good(world, block, power))
        return;
    VEC_PUSH(block->learned, power);
    narrate_deed(world, block, " learn ", " learns ", INK_GOOD,
                 content_power(world->content, power)->head.name, ".");
    sustain_settle(world, block);
}

void progress_revoke(World *world, StatBlock *block, PowerRef power) {
    int index = find_learned(block, power);
    if (index < 0)
        return;
    REMOVE_AT(block->learned, index);
    narrate_deed(world, block, " lose ", " loses ", INK_BAD, content_power(world->content, power)->head.name,
                 ".");
    sustain_settle(world, block);
}

bool progress_in_tree(const World *world, PowerRef power) {
    const PowerDef *def = content_power(world->content, power);
    bool for_class = def->classes.count == 0;
    EACH (const ClassRef, allowed, def->classes)
        for_class |= *allowed == world_hero(world)->hero_class;
    if (def->specialisation)
        for_class = content_specialisation(world->content, def->specialisation)->hero_class ==
                    world_hero(world)->hero_class;
    return for_class && def->requirement.ref;
}

Refusal progress_can_learn(const World *world, PowerRef power) {
    RefAmount requirement = content_power(world->content, power)->requirement;
    if (has_for_good(world, world_hero(world), power))
        return REFUSAL_ALREADY_KNOWN;
    if (!progress_in_tree(world, power) ||
        world_hero(world)->stats[stat_discipline(requirement.ref)] < requirement.amount)
        return REFUSAL_REQUIREMENT;
    return world->avatar.power_points > 0 ? REFUSAL_NONE : REFUSAL_NO_POINTS;
}

Refusal progress_learn(World *world, PowerRef power) {
    Refusal refusal = progress_can_learn(world, power);
    if (refusal)
        return refusal;
    world->avatar.power_points--;
    progress_grant(world, world_hero(world), power);
    return REFUSAL_NONE;
}

Refusal progress_raise(World *world, DisciplineRef discipline) {
    if (discipline < 1 || discipline > content_count(world->content, KIND_DISCIPLINE))
        return REFUSAL_INVALID;
    if (world->avatar.discipline_points < 1)
        return REFUSAL_NO_POINTS;
    world->avatar.discipline_points--;
    grow(world, stat_discipline(discipline));
    return REFUSAL_NONE;
}

Refusal progress_read(World *world, Item *tome) {
    StatBlock *hero = world_hero(world);
    PowerRef power = content_item(world->content, tome->def)->teaches;
    if (has_for_good(world, hero, power))
        return REFUSAL_ALREADY_KNOWN;
    inventory_remove(&world->items, hero->inventory, tome, 1);
    timeline_spend(world, hero, stat_block_ticks(hero, STEP_DELAY));
    progress_grant(world, hero, power);
    report_rules_cue(world, CUE_LEVEL_UP, hero->at);
    return REFUSAL_NONE;
}
