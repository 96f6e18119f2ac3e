#include "rules/effects/effect_parts.h"

#include "base/sight.h"
#include "rules/combat/movement.h"
#include "rules/combat/status.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/powers/setback.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"
#include "rules/timeline.h"

#include <string.h>

enum { LONGEST_RECHARGE = 1000 };

static Cause cause_of(const EffectCall *call) {
    const EffectContext *context = call->context;
    return (Cause){&context->release->caster, context->release->power, context->source.status,
                   context->terrain};
}

static void deal_damage(const EffectCall *call) {
    StatBlock *block = call->context->recipient;
    Blow blow = effect_blow(call->effect, call->context, call->amount);
    combat_hurt(call->world, block, blow.type, combat_damage_to(call->world, block, blow), cause_of(call));
}

static void restore(const EffectCall *call) {
    combat_restore(call->world, call->context->recipient,
                   call->effect->kind == EFFECT_HEAL ? POOL_HEALTH : call->effect->pool, call->amount);
}

static void mend(const EffectCall *call) {
    combat_mend(call->context->recipient, call->amount);
}

static void drain(const EffectCall *call) {
    StatBlock *block = call->context->recipient;
    Pool pool = call->effect->pool;
    bool is_own_upkeep = call->context->source.sustainer == stat_block_id(block);
    bool emptied = combat_drain(block, pool, call->amount, is_own_upkeep);
    report_actor(call->world, block, MOVE_WALK);
    if (emptied && is_own_upkeep)
        sustain_lapse(call->world, block, call->context->source.power);
    else if (emptied && pool == POOL_HEALTH)
        combat_take_life(call->world, block, cause_of(call));
    combat_queue_phases(call->world, &call->world->jobs, block);
}

// A plot's own `slay` is an ending that the story chose, so nobody clings on.
static void slay(const EffectCall *call) {
    const EffectContext *context = call->context;
    bool is_story = context->release->bearer.generation && !context->release->power && !context->terrain;
    (is_story ? combat_kill : combat_take_life)(call->world, context->recipient, cause_of(call));
}

static void raise_barrier(const EffectCall *call) {
    StatBlock *block = call->context->recipient;
    block->barrier = int_max(block->barrier, call->amount);
    report_actor(call->world, block, MOVE_WALK);
}

// Not its own, or it could be used again at once.
static void recharge(const EffectCall *call) {
    StatBlock *block = call->context->recipient;
    Tick ticks = int_clamp(call->amount, -LONGEST_RECHARGE, LONGEST_RECHARGE) * ROUND_TICKS;
    EACH (Cooldown, cooldown, block->cooldowns)
        if (cooldown->ready_at > call->world->clock && cooldown->power != call->context->release->power)
            cooldown->ready_at = int_max(call->world->clock, cooldown->ready_at - ticks);
}

static void cleanse(const EffectCall *call) {
    status_cure_all(call->world, call->context->recipient, true);
}

static void dispel(const EffectCall *call) {
    StatBlock *block = call->context->recipient;
    block->barrier = 0;
    while (block->sustained.count)
        sustain_lapse(call->world, block, block->sustained.items[0].power);
    status_cure_all(call->world, block, false);
}

static bool has_phase(const CreatureDef *form, PowerRef power) {
    EACH (const RefAmount, phase, form->phases)
        if (phase->ref == power)
            return true;
    return false;
}

// The new form does not go again through the phases that it shares with an earlier one.
static void change_form(const Content *content, StatBlock *block, MonsterRef monster) {
    const CreatureDef *old = content_monster(content, block->monster);
    if (block->phase && block->phase <= old->phases.count)
        block->phase_mark = old->phases.items[block->phase - 1].amount;
    block->first_form = block->first_form ? block->first_form : block->monster;
    block->monster = monster;
    block->phase = 0;
    EACH (const RefAmount, phase, content_monster(content, monster)->phases) {
        bool is_shared =
            has_phase(old, phase->ref) || has_phase(content_monster(content, block->first_form), phase->ref);
        if (!is_shared || !block->phase_mark || phase->amount < block->phase_mark)
            break;
        block->phase++;
    }
}

static void morph(const EffectCall *call) {
    World *world = call->world;
    StatBlock *block = call->context->recipient;
    if (stat_block_is_hero(block))
        return;
    int64_t health = block->pools[POOL_HEALTH];
    int64_t most = stat_block_max(block, POOL_HEALTH);
    const char *name = content_monster(world->content, call->effect->ref)->head.name;
    if (strcmp(name, world_def(world, block)->head.name) != 0)
        narrate_deed(world, block, " become ", " becomes ", INK_GOLD, name, "!");
    conjure_clear(world, block);
    change_form(world->content, block, call->effect->ref);
    stats_refresh(world, block);
    block->pools[POOL_HEALTH] = (int)((health * stat_block_max(block, POOL_HEALTH) + most - 1) / most);
    timeline_spend_delay(world, block, STEP_DELAY);
    sustain_settle(world, block);
    jobs_push_hook(&world->jobs, block, HOOK_SPAWN, (CreatureHandle){0}, 0, 0);
}

static void add_status(const EffectCall *call) {
    status_apply(call->world, call->context->recipient, call->effect->ref, call->amount,
                 effect_status_source(call->world, call->effect, call->context));
}

static void cure(const EffectCall *call) {
    status_cure(call->world, call->context->recipient, call->effect->ref);
}

static void shove(const EffectCall *call) {
    Skid skid = effect_skid(call->runner, call->effect, call->context, call->amount);
    movement_place(call->world, call->context->recipient, skid.end, MOVE_PUSH);
    if (skid.setback)
        setback_report(call->world, call->context->recipient, skid.setback);
}

static void swap(const EffectCall *call) {
    if (!effect_can_swap(call->context))
        return;
    report_rules_cue(call->world, CUE_TELEPORT, call->context->cell);
    movement_place(call->world, call->context->user, call->context->recipient->at, MOVE_BLINK);
}

// Only within sight, so that nobody lands in a sealed room or leaves a sealed arena.
static Point random_landing(World *world, Point from, int radius) {
    const Level *level = &world->level;
    Point chosen = from;
    int candidates = 0;
    Rect box = level_around(level, from, int_clamp(radius, 0, MAX_RANGE));
    EACH_POINT (at, box)
        if (level_is_free(level, at) && !grid_has(&level->grid, at, CELL_HARMFUL | CELL_STAIRS) &&
            point_within(from, at, radius) && sight_clear(&level->grid, from, at) &&
            rng_below(&world->combat, ++candidates) == 0)
            chosen = at;
    return chosen;
}

static void teleport(const EffectCall *call) {
    StatBlock *block = call->context->recipient;
    bool is_random = formula_given(&call->effect->amount);
    Point end = is_random ? random_landing(call->world, block->at, call->amount)
                          : effect_teleport_end(call->runner, call->context);
    bool is_magic = is_random || release_power(call->world, call->context->release)->kind == POWER_SPELL;
    if (is_magic)
        report_rules_cue(call->world, CUE_TELEPORT, block->at);
    movement_place(call->world, block, end, is_magic ? MOVE_BLINK : MOVE_PUSH);
}

// Once between two actions, so that several delayers cannot keep anyone from acting.
// Terrain counts as another's doing, or one blast through a ring of walls would cost a turn for each.
static void delay(const EffectCall *call) {
    StatBlock *block = call->context->recipient;
    bool is_own_doing = block == call->context->user && !call->context->terrain &&
                        !(call->context->release->bearer.generation && call->context->release->power);
    if (!is_own_doing && (block->delay_guard || !status_tests_resolve(call->world, block)))
        return;
    block->delay_guard |= !is_own_doing;
    timeline_shift(call->world, block, call->amount);
}

static void hasten(const EffectCall *call) {
    timeline_shift(call->world, call->context->recipient, -call->amount);
}

static void echo(const EffectCall *call) {
    effect_echo(call->runner, call->context);
}

static void release_another(const EffectCall *call) {
    effect_release_power(call->runner, call->effect, call->context);
}

const EffectPart CREATURE_PARTS[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = {deal_damage, true},
    [EFFECT_HEAL] = {restore, true},
    [EFFECT_MEND] = {mend, true},
    [EFFECT_RESTORE] = {restore, true},
    [EFFECT_DRAIN] = {drain, true},
    [EFFECT_SLAY] = {slay, true},
    [EFFECT_BARRIER] = {raise_barrier, true},
    [EFFECT_RECHARGE] = {recharge, true},
    [EFFECT_CLEANSE] = {cleanse, true},
    [EFFECT_DISPEL] = {dispel, true},
    [EFFECT_MORPH] = {morph, true},
    [EFFECT_STATUS] = {add_status, true},
    [EFFECT_CURE] = {cure, true},
    [EFFECT_PUSH] = {shove, true},
    [EFFECT_PULL] = {shove, true},
    [EFFECT_RUSH] = {shove, true},
    [EFFECT_SWAP] = {swap, true},
    [EFFECT_TELEPORT] = {teleport, true},
    [EFFECT_DELAY] = {delay, true},
    [EFFECT_HASTEN] = {hasten, true},
    [EFFECT_ECHO] = {echo},
    [EFFECT_POWER] = {release_another},
};
