#include "rules/effects/effect_parts.h"

#include "rules/ai/awareness.h"
#include "rules/ai/companions.h"
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "rules/items/belongings.h"
#include "rules/narration.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"
#include "rules/story/plots.h"
#include "rules/timeline.h"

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

static void respec(const EffectCall *call) {
    progress_respec(call->world);
}

static void change_side(const EffectCall *call) {
    World *world = call->world;
    EACH_CREATURE (block, &world->level) {
        Side side = call->effect->side;
        if (block->monster != call->effect->ref || block->side == side)
            continue;
        level_set_side(&world->level, block,
                       side == SIDE_PARTY && !companions_room(world) ? SIDE_ALLY : side);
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

static void become(const EffectCall *call) {
    World *world = call->world;
    StatBlock *speaker = level_living(&world->level, world->avatar.prompt.speaker);
    Side side = content_monster(world->content, call->effect->ref)->side;
    if (!speaker || (side == SIDE_PARTY && !companions_room(world)))
        return;
    speaker->monster = call->effect->ref;
    speaker->mind = (Mind){AWARE_HUNTING, speaker->at, world->clock};
    speaker->wounds = speaker->phase = speaker->phase_mark = 0;
    speaker->first_form = 0;
    level_set_side(&world->level, speaker, side);
    stats_refresh(world, speaker);
    speaker->pools[POOL_HEALTH] = stat_block_max(speaker, POOL_HEALTH);
    timeline_spend_delay(world, speaker, STEP_DELAY);
    sustain_settle(world, speaker);
    sustain_settle_party(world);
}

static void mark_up(const EffectCall *call) {
    StatBlock *keeper = level_living(&call->world->level, call->world->avatar.prompt.speaker);
    if (keeper)
        keeper->markup = int_clamp(keeper->markup + call->amount, LEAST_MARKUP, MOST_MARKUP);
}

static void open_talk(const EffectCall *call) {
    jobs_push(&call->world->jobs, &(Job){JOB_TALK, .ref = call->effect->ref});
}

static void say(const EffectCall *call) {
    if (perception_in_view(call->world, call->context->cell))
        narrate_text(call->world, INK_SIGIL, call->effect->text);
}

static void write_journal(const EffectCall *call) {
    plots_write_journal(call->world, call->effect->ref, call->effect->text);
}

static void open_shop(const EffectCall *call) {
    Prompt *prompt = &call->world->avatar.prompt;
    if (prompt->kind == PROMPT_DIALOGUE && level_living(&call->world->level, prompt->speaker))
        *prompt = (Prompt){PROMPT_SHOP, prompt->speaker};
}

// What gives nothing when it dies must not carry anything off.
static void steal(const EffectCall *call) {
    StatBlock *thief = call->context->user;
    if (!thief || thief->dead || thief->worthless || thief == call->context->recipient)
        return;
    if (call->effect->kind == EFFECT_STEAL)
        belongings_steal(call->world, thief, call->context->recipient);
    else if (stat_block_is_hero(call->context->recipient))
        belongings_steal_gold(call->world, thief, call->amount);
}

const EffectPart STORY_PARTS[EFFECT_KIND_COUNT] = {
    [EFFECT_FLAG] = {set_flag},
    [EFFECT_CLEAR_FLAG] = {set_flag},
    [EFFECT_GIVE] = {hand_over, true},
    [EFFECT_TAKE] = {hand_over, true},
    [EFFECT_STEAL] = {steal, true},
    [EFFECT_STEAL_GOLD] = {steal, true},
    [EFFECT_GOLD] = {pay_gold},
    [EFFECT_XP] = {award_xp},
    [EFFECT_LEARN] = {teach, true},
    [EFFECT_FORGET] = {teach, true},
    [EFFECT_RESPEC] = {respec},
    [EFFECT_SIDE] = {change_side},
    [EFFECT_DISMISS] = {dismiss},
    [EFFECT_BECOME] = {become},
    [EFFECT_TALK] = {open_talk},
    [EFFECT_MARKUP] = {mark_up},
    [EFFECT_SAY] = {say},
    [EFFECT_JOURNAL] = {write_journal},
    [EFFECT_SHOP] = {open_shop},
};
