#include "rules/effect_parts.h"

#include "base/sight.h"
#include "rules/appearance.h"
#include "rules/awareness.h"
#include "rules/belongings.h"
#include "rules/combat.h"
#include "rules/movement.h"
#include "rules/narration.h"
#include "rules/plots.h"
#include "rules/progress.h"
#include "rules/report.h"
#include "rules/status.h"
#include "rules/sustain.h"
#include "rules/terrain.h"
#include "rules/timeline.h"

static Cause cause_of(const EffectCall *call) {
    const EffectContext *context = call->context;
    return (Cause){&context->release->caster, context->release->power, context->source.status,
                   context->terrain};
}

static void deal_damage(const EffectCall *call) {
    const EffectContext *context = call->context;
    DamageTypeRef type = effect_damage_type(call->effect, context);
    combat_hurt(call->world, context->recipient, type,
                combat_damage_to(call->world, context->recipient, type, call->amount, context->percent),
                cause_of(call));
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
        combat_kill(call->world, block, cause_of(call));
}

static void add_status(const EffectCall *call) {
    status_apply(call->world, call->context->recipient, call->effect->ref, call->amount,
                 effect_status_source(call->context));
}

static void cure(const EffectCall *call) {
    status_cure(call->world, call->context->recipient, call->effect->ref);
}

static void shove(const EffectCall *call) {
    movement_place(call->world, call->context->recipient,
                   effect_shove_end(call->runner, call->effect, call->context, call->amount), MOVE_PUSH);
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

static void shift_turn(const EffectCall *call) {
    timeline_shift(call->world, call->context->recipient,
                   call->effect->kind == EFFECT_HASTEN ? -call->amount : call->amount);
}

static void release_another(const EffectCall *call) {
    effect_release_power(call->runner, call->effect, call->context);
}

static void spawn(const EffectCall *call) {
    const Effect *effect = call->effect;
    Job job = {effect->ref_kind == KIND_HAZARD ? JOB_SPAWN_HAZARD : JOB_SPAWN_MONSTER,
               .at = call->context->cell, .ref = effect->ref, .amount = (int)effect->number,
               .release = *call->context->release};
    jobs_push(&call->world->jobs, &job);
}

static void change_terrain(const EffectCall *call) {
    terrain_change(call->world, call->context->cell, call->effect->ref);
}

static void siege(const EffectCall *call) {
    terrain_siege(call->world, call->context->cell);
}

static bool touches_open_ground(const Level *level, Point at) {
    Rect around = level_around(level, at, 1);
    EACH_POINT (cell, around)
        if (!grid_has(&level->grid, cell, CELL_BARRIER))
            return true;
    return false;
}

static void reveal(const EffectCall *call) {
    World *world = call->world;
    Level *level = &world->level;
    int radius = int_clamp(call->amount, 0, 2 * MAX_FLOOR_SIDE);
    Rect box = level_around(level, call->context->cell, radius);
    EACH_POINT (at, box) {
        if (!point_within(at, call->context->cell, radius) || !touches_open_ground(level, at))
            continue;
        for (Hazard *hazard = level_first_hazard(level, at); hazard;
             hazard = level_next_hazard(level, hazard))
            if (!hazard_is_apparent(world->content, hazard))
                level_reveal_hazard(level, world->content, hazard);
        level_recollect(level, world->content, at, appearance_recollect(world, at));
        report_cell(world, at);
    }
}

static void set_flag(const EffectCall *call) {
    plots_set_flag(call->world, call->effect->number, call->effect->kind == EFFECT_FLAG);
}

static void hand_over(const EffectCall *call) {
    RefAmount stack = {call->effect->ref, (int)call->effect->number};
    (call->effect->kind == EFFECT_GIVE ? belongings_give : belongings_take)(call->world,
                                                                            call->context->recipient, stack);
}

static void pay_gold(const EffectCall *call) {
    belongings_add_gold(call->world, call->amount);
}

static void award_xp(const EffectCall *call) {
    progress_gain_xp(call->world, call->amount);
}

static void teach(const EffectCall *call) {
    (call->effect->kind == EFFECT_LEARN ? progress_grant : progress_revoke)(
        call->world, call->context->recipient, call->effect->ref);
}

static bool party_is_full(const World *world) {
    int members = 0;
    EACH (const CreatureHandle, handle, world->level.friends)
        members += level_living(&world->level, *handle)->side == SIDE_PARTY;
    return members > world_rules(world)->party_size;
}

static void change_side(const EffectCall *call) {
    World *world = call->world;
    EACH_CREATURE (block, &world->level) {
        Side side = call->effect->side;
        if (block->monster != call->effect->ref || block->side == side)
            continue;
        level_set_side(&world->level, block, side == SIDE_PARTY && party_is_full(world) ? SIDE_ALLY : side);
        awareness_hunt(world, block, world_hero(world)->at);
        sustain_settle(world, block);
    }
    sustain_settle_party(world);
}

static void dismiss(const EffectCall *call) {
    EACH_CREATURE (block, &call->world->level)
        if (block->monster == call->effect->ref)
            jobs_push(&call->world->jobs, &(Job){JOB_REMOVE, .creature = block->self});
}

static void say(const EffectCall *call) {
    if (perception_in_view(call->world, call->context->cell))
        narrate_text(call->world, INK_SIGIL, call->effect->text);
}

static void write_journal(const EffectCall *call) {
    Line entry = {0};
    line_add(&entry, INK_GOLD, "%s", call->effect->text);
    VEC_PUSH(call->world->journal, entry);
    narrate(call->world, &entry);
    report_rules_cue(call->world, CUE_QUEST, world_hero(call->world)->at);
}

static void open_shop(const EffectCall *call) {
    Prompt *prompt = &call->world->avatar.prompt;
    if (prompt->kind == PROMPT_DIALOGUE)
        *prompt = (Prompt){PROMPT_SHOP, prompt->speaker};
}

// `modify` is not here: linking turns it into a modifier.
static const EffectPart PARTS[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = {deal_damage, true},
    [EFFECT_HEAL] = {restore, true},
    [EFFECT_MEND] = {mend, true},
    [EFFECT_RESTORE] = {restore, true},
    [EFFECT_DRAIN] = {drain, true},
    [EFFECT_STATUS] = {add_status, true},
    [EFFECT_CURE] = {cure, true},
    [EFFECT_SPAWN] = {spawn},
    [EFFECT_PUSH] = {shove, true},
    [EFFECT_PULL] = {shove, true},
    [EFFECT_TELEPORT] = {teleport, true},
    [EFFECT_TERRAIN] = {change_terrain},
    [EFFECT_SIEGE] = {siege},
    [EFFECT_REVEAL] = {reveal},
    [EFFECT_DELAY] = {shift_turn, true},
    [EFFECT_HASTEN] = {shift_turn, true},
    [EFFECT_POWER] = {release_another},
    [EFFECT_FLAG] = {set_flag},
    [EFFECT_CLEAR_FLAG] = {set_flag},
    [EFFECT_GIVE] = {hand_over, true},
    [EFFECT_TAKE] = {hand_over, true},
    [EFFECT_GOLD] = {pay_gold},
    [EFFECT_XP] = {award_xp},
    [EFFECT_LEARN] = {teach, true},
    [EFFECT_FORGET] = {teach, true},
    [EFFECT_SIDE] = {change_side},
    [EFFECT_DISMISS] = {dismiss},
    [EFFECT_SAY] = {say},
    [EFFECT_JOURNAL] = {write_journal},
    [EFFECT_SHOP] = {open_shop},
};

const EffectPart *effect_part(EffectKind kind) {
    return &PARTS[kind];
}
