#include "rules/powers/sustain.h"

#include "rules/combat/stats.h"
#include "rules/combat/watched.h"
#include "rules/narration.h"
#include "rules/report.h"

#include <string.h>

static bool recipient_is_here(const World *world, const StatBlock *block, ActorId recipient) {
    if (!recipient || recipient == stat_block_id(block))
        return true;
    EACH (const CreatureHandle, member, world->level.friends)
        if (member->generation == recipient)
            return true;
    return false;
}

static bool can_keep(const World *world, const StatBlock *block, const Sustained *running) {
    bool pool_suffices =
        !running->reserved || stat_block_max(block, running->pool) >= (running->pool == POOL_HEALTH);
    return pool_suffices && recipient_is_here(world, block, running->recipient) &&
           (running->from_consumable || known_powers_include(world, block, running->power));
}

// Returns whether it ended any.
static bool settle_one(World *world, StatBlock *block, bool is_fresh) {
    int sight = block->stats[STAT_SIGHT];
    int before = block->sustained.count;
    if (!is_fresh || stats_may_have_varied(world, block))
        stats_refresh(world, block);
    for (int i = block->sustained.count - 1; i >= 0; i--) {
        if (can_keep(world, block, &block->sustained.items[i]))
            continue;
        NARRATE_DEED(
            world, block, MSG_PATTERN("You lose hold of {power}."),
            MSG_PATTERN("{who:capital} loses hold of {power}."),
            msg_name(INK_SUSTAINED, &content_power(world->content, block->sustained.items[i].power)->head));
        REMOVE_AT(block->sustained, i);
        stats_refresh(world, block);
        i = block->sustained.count; // it may have been propping up a newer one
    }
    world->level.sight_stale |= stat_block_is_hero(block) && sight != block->stats[STAT_SIGHT];
    report_actor(world, block, MOVE_WALK);
    return block->sustained.count != before;
}

// `fresh`, unless it is NULL, has just had its stats refreshed.
static void settle_party(World *world, const StatBlock *fresh) {
    for (bool ended_any = true; ended_any; fresh = NULL) {
        ended_any = false;
        EACH (const CreatureHandle, handle, world->level.friends) {
            StatBlock *member = level_living(&world->level, *handle);
            ended_any |= settle_one(world, member, member == fresh && !ended_any);
        }
    }
}

void sustain_settle_party(World *world) {
    settle_party(world, NULL);
}

static void settle(World *world, StatBlock *block, bool is_fresh) {
    if (block->side == SIDE_PARTY)
        settle_party(world, is_fresh ? block : NULL);
    else
        settle_one(world, block, is_fresh);
}

void sustain_settle(World *world, StatBlock *block) {
    settle(world, block, false);
}

void sustain_settle_refreshed(World *world, StatBlock *block) {
    settle(world, block, true);
}

void sustain_settle_all_varying(World *world) {
    EACH_WATCHED (block, world) {
        if (!stats_may_have_varied(world, block))
            continue;
        int before[STAT_COUNT];
        memcpy(before, block->stats, sizeof before);
        stats_refresh(world, block);
        if (memcmp(before, block->stats, sizeof before) == 0)
            continue;
        memcpy(block->stats, before, sizeof before); // so that settling sees what changes
        sustain_settle(world, block);
    }
}

static void forget_lapse(World *world, const StatBlock *block, PowerRef power) {
    for (int i = world->avatar.lapsed.count - 1; stat_block_is_hero(block) && i >= 0; i--)
        if (world->avatar.lapsed.items[i] == power)
            REMOVE_AT(world->avatar.lapsed, i);
}

void sustain_start(World *world, StatBlock *block, Sustained running) {
    if (block->sustained.count == MAX_SUSTAINED)
        sustain_dismiss(world, block, block->sustained.items[0].power);
    block->pools[running.pool] -= running.reserved;
    block->sustained.items[block->sustained.count++] = running;
    forget_lapse(world, block, running.power);
    sustain_settle(world, block);
}

static int refund_of(const World *world, const StatBlock *block, int reserved) {
    return reserved *
           int_clamp(world_rules(world)->upkeep_refund + block->stats[STAT_UPKEEP_REFUND], 0, 100) / 100;
}

void sustain_dismiss(World *world, StatBlock *block, PowerRef power) {
    int index = stat_block_find_sustained(block, power);
    if (index < 0)
        return;
    Sustained ended = block->sustained.items[index];
    block->pools[ended.pool] += refund_of(world, block, ended.reserved);
    REMOVE_AT(block->sustained, index);
    NARRATE_DEED(world, block, MSG_PATTERN("You end {power}."), MSG_PATTERN("{who:capital} ends {power}."),
                 msg_name(INK_SUSTAINED, &content_power(world->content, power)->head));
    sustain_settle(world, block);
}

void sustain_lapse(World *world, StatBlock *block, PowerRef power) {
    int index = stat_block_find_sustained(block, power);
    if (index < 0)
        return;
    REMOVE_AT(block->sustained, index);
    if (stat_block_is_hero(block))
        VEC_PUSH(world->avatar.lapsed, power);
    NARRATE_DEED(world, block, MSG_PATTERN("You cannot keep up {power}."),
                 MSG_PATTERN("{who:capital} cannot keep up {power}."),
                 msg_name(INK_SUSTAINED, &content_power(world->content, power)->head));
    sustain_settle(world, block);
}

void sustain_end_rivals(World *world, StatBlock *block, const PowerDef *power) {
    for (int i = 0; power->ends_bits && i < block->sustained.count; i++) {
        PowerRef running = block->sustained.items[i].power;
        if (content_power(world->content, running)->group_bits & power->ends_bits) {
            sustain_dismiss(world, block, running);
            i = -1; // ending one may have ended others
        }
    }
    for (int i = world->avatar.lapsed.count - 1; stat_block_is_hero(block) && i >= 0; i--)
        if (content_power(world->content, world->avatar.lapsed.items[i])->group_bits & power->ends_bits)
            REMOVE_AT(world->avatar.lapsed, i);
}
