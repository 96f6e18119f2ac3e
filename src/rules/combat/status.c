#include "rules/combat/status.h"

#include "rules/combat/guise.h"
#include "rules/combat/stats.h"
#include "rules/combat/status_hooks.h"
#include "rules/combat/watched.h"
#include "rules/names/marks.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/powers/fail_reason.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"
#include "rules/timeline.h"

static bool is_stun(const StatusDef *def) {
    EACH (const Modifier, modifier, def->traits.modifiers)
        if (modifier->stat == STAT_STUNNED && modifier->amount > 0)
            return true;
    return false;
}

bool status_is_immune(const World *world, const StatBlock *block, StatusRef status) {
    return REFS_INCLUDE(world_def(world, block)->immune, status);
}

static bool disables(const StatusDef *def) {
    return def->disable || is_stun(def);
}

bool status_tests_resolve(const World *world, StatBlock *block) {
    int most = content_rank(world->content, world_def(world, block)->rank)->resolve;
    if (block->resolute_until > world->clock)
        return false;
    if (most && ++block->resolve >= most) {
        block->resolve = 0;
        block->resolute_until = world->clock + world_rules(world)->resolve_rounds * ROUND_TICKS;
    }
    return true;
}

// A stun always ends, since the timeline needs a next turn for everyone.
static Tick end_of(const World *world, const StatBlock *block, const StatusDef *def, int rounds) {
    if (rounds >= ENDLESS_ROUNDS && !is_stun(def))
        return NEVER;
    int percent =
        disables(def) ? content_rank(world->content, world_def(world, block)->rank)->disable_length : 100;
    int64_t ticks = (int64_t)rounds * ROUND_TICKS * percent / 100;
    return world->clock + (ticks < LONGEST_TICKS ? (Tick)ticks : LONGEST_TICKS);
}

// When a creature has no room for another status, the one that would end soonest is dropped.
static int soonest_to_end(const StatBlock *block) {
    int soonest = 0;
    for (int i = 1; i < MAX_STATUSES; i++)
        if (block->statuses.items[i].ends_at < block->statuses.items[soonest].ends_at)
            soonest = i;
    return soonest;
}

bool status_take_off(const World *world, StatBlock *block, StatusRef status) {
    int index = stat_block_find_status(block, status);
    if (index < 0)
        return false;
    REMOVE_AT(block->statuses, index);
    stats_refresh(world, block);
    return true;
}

// To take the side of whoever caused it, a creature needs them to be there still, unless nobody did.
static bool lacks_master(const World *world, const StatusDef *def, CreatureHandle source) {
    return def->guise.has_side && def->guise.side == SIDE_ALLY && source.generation &&
           !level_creature(&world->level, source);
}

static MonsterRef marked_form(const World *world, const StatusDef *def, CreatureHandle source) {
    Mark value = {0};
    if (def->guise.form_mark)
        marks_recall(world, level_creature(&world->level, source), def->guise.form_mark, (Point){0}, &value);
    return value.monster;
}

static void note_side(const World *world, const StatBlock *block, ActiveStatus *active) {
    if (!content_status(world->content, active->status)->guise.has_side)
        return;
    const StatBlock *source = level_creature(&world->level, active->source);
    active->source_side = source ? source->side : SIDE_WILD;
    if (level_is_boss(&world->level, block))
        active->ends_at = int_min(active->ends_at, world->clock + LONGEST_BOSS_TURNING * ROUND_TICKS);
}

// `old` is what it bore of that status, or is empty. Of two times in different units, the later end is kept.
static void count_in_turns(const World *world, StatBlock *block, ActiveStatus *active,
                           const ActiveStatus *old, StatusTime time) {
    const StatusDef *def = content_status(world->content, active->status);
    Tick asked = end_of(world, block, def, time.amount);
    int turns = int_min(rounds_until(asked, world->clock), rounds_until(active->ends_at, world->clock));
    bool is_same_unit = old->counts == time.counts;
    if (old->status && (is_same_unit ? old->turns > turns : old->ends_at > asked)) {
        time.counts = old->counts;
        turns = old->turns;
    } else if (is_same_unit && !old->fresh && time.counts == COUNTS_TURNS && block->turn > TURN_BEGUN) {
        turns++; // for the turn that is under way
    }
    if (!time.counts || active->ends_at == NEVER)
        return;
    active->counts = time.counts;
    active->turns = turns;
    active->fresh = old->counts != COUNTS_TURNS || time.counts != COUNTS_TURNS || old->fresh;
    active->skips = is_stun(def);
    block->counts_turns = true;
}

static bool put(const World *world, StatBlock *block, StatusRef status, StatusTime time,
                CreatureHandle source) {
    const StatusDef *def = content_status(world->content, status);
    Tick ends_at = end_of(world, block, def, int_max(0, time.amount));
    MonsterRef form = marked_form(world, def, source);
    if (ends_at == world->clock || (def->guise.form_mark && !form) ||
        status_is_immune(world, block, status) || lacks_master(world, def, source) ||
        (is_stun(def) && block->stun_guard))
        return false;
    // What a creature does to itself, such as reeling from its own charge, is no test of resolve.
    if (disables(def) && source.generation != stat_block_id(block) && source.generation &&
        !status_tests_resolve(world, block))
        return false;
    EACH (const StatusRef, cured, def->cures)
        status_take_off(world, block, *cured);
    int index = stat_block_find_status(block, status);
    int extra_stacks = int_min(stat_block_stacks(world->content, block, status), def->max_stacks - 1);
    ActiveStatus old = index >= 0 ? block->statuses.items[index] : (ActiveStatus){0};
    if (index >= 0)
        ends_at = int_max(ends_at, block->statuses.items[index].ends_at);
    else
        index = block->statuses.count < MAX_STATUSES ? block->statuses.count++ : soonest_to_end(block);
    block->statuses.items[index] =
        (ActiveStatus){status, ends_at, source, .extra_stacks = extra_stacks, .form = form};
    block->statuses.items[index].is_new =
        old.status ? old.is_new : (def->traits.hook_bits & hook_bit(HOOK_TURN_END)) != 0;
    if (old.from_aura) // which will give it again if this runs out
        block->statuses.items[index].ends_at = end_of(world, block, def, time.amount);
    note_side(world, block, &block->statuses.items[index]);
    if (time.counts || old.counts)
        count_in_turns(world, block, &block->statuses.items[index], old.from_aura ? &(ActiveStatus){0} : &old,
                       time);
    block->stun_guard |= is_stun(def) && timeline_takes_turns(world, block);
    stats_refresh(world, block);
    return true;
}

bool status_put(const World *world, StatBlock *block, StatusRef status, int rounds, CreatureHandle source) {
    return put(world, block, status, (StatusTime){rounds}, source);
}

// A stun that began or ended moves the creature's turn.
static void settle(World *world, StatBlock *block, const StatusesBefore *before) {
    bool sets_ai = block->guise.has_ai;
    EACH (const ActiveStatus, active, *before) {
        sets_ai |= content_status(world->content, active->status)->guise.has_ai;
        if (stat_block_find_status(block, active->status) < 0)
            hazard_manager_end_with(world, block, active->status);
    }
    if (sets_ai && !timeline_takes_turns(world, block))
        conjure_clear(world, block); // it would never land
    guise_settle(world, block);
    status_hooks_queue(world, block, before);
    world->level.sight_stale |= stat_block_is_hero(block);
    timeline_set_turn(world, block, block->acts_at);
    sustain_settle_refreshed(world, block);
}

// Why a status that would have interrupted did not take hold.
static FailReason fail_reason_of(const World *world, const StatBlock *block, StatusRef status) {
    if (status_is_immune(world, block, status))
        return FAIL_IMMUNE;
    if (block->resolute_until > world->clock)
        return FAIL_RESOLUTE;
    return block->stun_guard ? FAIL_JUST_STUNNED : FAIL_NONE;
}

void status_apply(World *world, StatBlock *block, StatusRef status, int rounds, CreatureHandle source) {
    status_apply_for(world, block, status, (StatusTime){rounds}, source);
}

void status_apply_for(World *world, StatBlock *block, StatusRef status, StatusTime time,
                      CreatureHandle source) {
    bool is_new = stat_block_find_status(block, status) < 0;
    bool is_full = block->statuses.count == MAX_STATUSES;
    StatusRef ousted = is_new && is_full ? block->statuses.items[soonest_to_end(block)].status : 0;
    int interrupt = content_status(world->content, status)->interrupt;
    StatusesBefore before;
    status_hooks_note(block, &before);
    if (!put(world, block, status, time, source)) {
        if (interrupt && block->conjure.power)
            fail_reason_report(world, block, fail_reason_of(world, block, status));
        conjure_chip(world, block, interrupt);
        return;
    }
    if (time.counts >= COUNTS_MY_TURNS)
        timeline_count_turns(world, level_living(&world->level, source));
    if (ousted && stat_block_find_status(block, ousted) < 0)
        NARRATE_DEED(world, block, MSG_PATTERN("You bear too many conditions, and lose {status}."),
                     MSG_PATTERN("{who:capital} bears too many conditions, and loses {status}."),
                     msg_name(INK_QUIET, &content_status(world->content, ousted)->head));
    if (is_new && stat_block_is_hero(block) && content_status(world->content, status)->disable)
        NARRATE(world, 0,
                MSG("You are hindered: {status}.",
                    msg_name(INK_BAD, &content_status(world->content, status)->head)));
    world->cache.has_no_holds &= !content_status(world->content, status)->holds;
    timeline_add_expiry(world, block, block->statuses.items[stat_block_find_status(block, status)].ends_at);
    conjure_interrupt(world, block, interrupt, source);
    if (is_new)
        report_seen(world,
                    (Event){EVENT_STATUS, .actor = stat_block_id(block), .at = block->at, .ref = status});
    settle(world, block, &before);
}

void status_cure(World *world, StatBlock *block, StatusRef status) {
    StatusesBefore before;
    status_hooks_note(block, &before);
    if (status_take_off(world, block, status))
        settle(world, block, &before);
}

void status_add_stacks(World *world, StatBlock *block, StatusRef status, int stacks) {
    int had = stat_block_stacks(world->content, block, status);
    int has = int_clamp(had + stacks, 0, content_status(world->content, status)->max_stacks);
    if (!had || !has) {
        status_cure(world, block, status);
        return;
    }
    StatusesBefore before;
    status_hooks_note(block, &before);
    block->statuses.items[stat_block_find_status(block, status)].extra_stacks = has - 1;
    stats_refresh(world, block);
    settle(world, block, &before);
}

static bool is_broken_hold(const World *world, const StatBlock *block, const ActiveStatus *active) {
    if (!content_status(world->content, active->status)->holds)
        return false;
    const StatBlock *other = level_living(&world->level, active->source);
    return !other || point_steps(other->at, block->at) > 1;
}

static void run_out(World *world, StatBlock *block, ActiveStatus active) {
    if (stat_block_is_hero(block) &&
        traits_hook(&content_status(world->content, active.status)->traits, HOOK_END).count &&
        REFS_INCLUDE(world->avatar.seen_statuses, active.status))
        world->avatar.unwarned = false; // the countdown was in plain view
    jobs_push_hook(&world->jobs, block, HOOK_END, active.source, 0, active.status);
    status_cure(world, block, active.status);
}

void status_prolong(World *world, StatBlock *block, StatusRef status, int amount) {
    int index = stat_block_find_status(block, status);
    if (index < 0 || block->statuses.items[index].ends_at == NEVER)
        return;
    ActiveStatus *active = &block->statuses.items[index];
    if (amount <= -active_rounds(active, world->clock)) {
        run_out(world, block, *active);
        return;
    }
    const StatusDef *def = content_status(world->content, status);
    Tick more = amount > 0 ? end_of(world, block, def, int_min(amount, ENDLESS_ROUNDS - 1)) - world->clock
                           : amount * ROUND_TICKS;
    StatusesBefore before;
    status_hooks_note(block, &before);
    Tick longest = def->guise.has_side && level_is_boss(&world->level, block)
                       ? LONGEST_BOSS_TURNING * ROUND_TICKS
                       : LONGEST_TICKS;
    active->ends_at = world->clock + int_clamp(active->ends_at - world->clock + more, 1, longest);
    if (active->counts)
        active->turns = int_min(active->turns + more / ROUND_TICKS, longest / ROUND_TICKS);
    timeline_add_expiry(world, block, active->ends_at);
    stats_refresh(world, block);
    settle(world, block, &before);
}

void status_expire(World *world, StatBlock *block) {
    for (int i = block->statuses.count - 1; i >= 0; i--) {
        ActiveStatus active = block->statuses.items[i];
        if ((active.counts ? !active.turns : active.ends_at <= world->clock) ||
            is_broken_hold(world, block, &active))
            run_out(world, block, active);
    }
}

bool status_release_holds(World *world) {
    if (world->cache.has_no_holds)
        return false;
    bool released = false;
    world->cache.has_no_holds = true;
    EACH_WATCHED (block, world) {
        for (int i = block->statuses.count - 1; i >= 0; i--) {
            ActiveStatus active = block->statuses.items[i];
            world->cache.has_no_holds &= !content_status(world->content, active.status)->holds;
            if (is_broken_hold(world, block, &active)) {
                run_out(world, block, active);
                released = true;
            }
        }
    }
    return released;
}

void status_take_off_all(const World *world, StatBlock *block, bool harmful) {
    for (int i = block->statuses.count - 1; i >= 0; i--) {
        const StatusDef *def = content_status(world->content, block->statuses.items[i].status);
        if (def->harmful == harmful && !def->lasting)
            status_take_off(world, block, block->statuses.items[i].status);
    }
}

void status_cure_all(World *world, StatBlock *block, bool harmful) {
    StatusesBefore before;
    status_hooks_note(block, &before);
    status_take_off_all(world, block, harmful);
    settle(world, block, &before);
}
