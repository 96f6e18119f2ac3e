// Effects that change what a monster is, whose side it is on, or whether it is here.
#include "rules/ai/awareness.h"
#include "rules/ai/companions.h"
#include "rules/combat/banishment.h"
#include "rules/effects/effect_definition.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/powers/sustain.h"
#include "rules/timeline.h"

#include <string.h>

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
    StatBlock *block = call->recipient;
    if (stat_block_is_hero(block))
        return;
    int64_t health = block->pools[POOL_HEALTH];
    int64_t most = stat_block_max(block, POOL_HEALTH);
    const char *name = content_monster(world->content, call->effect->ref)->head.name;
    if (strcmp(name, world_def(world, block)->head.name) != 0)
        NARRATE_SEEN(world, block, 0,
                     MSG_WITH(content_monster(world->content, call->effect->ref)->proper
                                  ? MSG_PATTERN("{who:capital} becomes {name}!")
                                  : MSG_PATTERN("{who:capital} becomes the {monster}!"),
                              MSG_WHO(world, block), msg_ink(INK_GOLD, msg_data(name))));
    conjure_clear(world, block);
    change_form(world->content, block, call->effect->ref);
    stats_refresh(world, block);
    block->pools[POOL_HEALTH] = (int)((health * stat_block_max(block, POOL_HEALTH) + most - 1) / most);
    timeline_spend_delay(world, block, STEP_DELAY);
    sustain_settle(world, block);
    jobs_push_hook(&world->jobs, block, HOOK_SPAWN, (CreatureHandle){0}, 0, 0);
}

static Message morph_words(const EffectWording *w) {
    return MSG_IN(w->arena, "turns {who} into {monster}", w->who, w->record);
}

DEFINE_EFFECT(EFFECT_MORPH) = {
    .name = "morph",
    .parts = PARTS(PART_NAMED("MONSTER", KIND_MONSTER)),
    .help = "A monster turns into another, or the one that a mark holds, and keeps its share of health. It "
            "does not repeat a phase.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = morph,
    .is_withheld = effect_echoes_on_user,
    .words = morph_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

static void summon_clone(const EffectCall *call) {
    const StatBlock *model = call->recipient;
    if (!model || stat_block_is_hero(model) ||
        content_is_boss(call->world->content, world_def(call->world, model)))
        return;
    jobs_push(&call->world->jobs, &(Job){JOB_SPAWN_MONSTER, .at = model->at, .ref = model->monster,
                                         .rounds = (int)call->effect->number, .release = *call->release});
}

static Message clone_words(const EffectWording *w) {
    if (!w->effect->number)
        return MSG_IN(w->arena, "summons a creature of the same kind as {who} (never a boss)", w->who);
    return MSG_IN(w->arena, "summons a creature of the same kind as {who} (never a boss) for {time}", w->who,
                  msg_time(w->arena, (int)w->effect->number * ROUND_TICKS));
}

DEFINE_EFFECT(EFFECT_CLONE) = {
    .name = "clone",
    .parts = PARTS(PART_ROUNDS),
    .help = "Summons a fresh monster of the recipient's kind, even if that has just died, for ROUNDS or for "
            "good. Not the hero or a boss.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = summon_clone,
    .words = clone_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_ONE_BLOW,
};

static void change_side(const EffectCall *call) {
    World *world = call->world;
    EACH_CREATURE (block, &world->level) {
        Side side = call->effect->side;
        if (block->monster != call->effect->ref || block->own_side == side)
            continue;
        level_set_side(&world->level, block,
                       side == SIDE_PARTY && !companions_room(world) ? SIDE_ALLY : side);
        awareness_hunt(world, block, world_hero(world)->at);
        sustain_settle(world, block);
    }
    sustain_settle_party(world);
}

static Message side_words(const EffectWording *w) {
    static const Message sides[] = {
        [SIDE_HOSTILE] = MSG_INIT("turns every {monster} on this floor against you"),
        [SIDE_NEUTRAL] = MSG_INIT("makes every {monster} on this floor neutral"),
        [SIDE_ALLY] = MSG_INIT("makes every {monster} on this floor your ally"),
        [SIDE_PARTY] = MSG_INIT("makes every {monster} on this floor join your party"),
        [SIDE_WILD] = MSG_INIT("turns every {monster} on this floor against everyone"),
        [SIDE_RIVAL] = MSG_INIT("turns every {monster} on this floor against both you and your foes")};
    return message_copy(w->arena, MSG_WITH(sides[w->effect->side], w->record));
}

DEFINE_EFFECT(EFFECT_SIDE) = {
    .name = "side",
    .parts = PARTS(PART_RECORD("MONSTER", KIND_MONSTER),
                   {"SIDE", EFFECT_AT(side), AS_ENUM(SIDE_NAMES), REQUIRED}),
    .help = "Every such creature on the floor changes sides.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = change_side,
    .words = side_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

static void dismiss(const EffectCall *call) {
    if (!call->effect->ref) {
        if (call->recipient && !call->recipient->dead)
            banishment_dismiss(call->world, call->recipient);
        return;
    }
    EACH_CREATURE (block, &call->world->level)
        if (block->monster == call->effect->ref)
            jobs_push(&call->world->jobs, &(Job){JOB_REMOVE, .creature = block->self});
}

static EffectStage dismiss_stage(const Effect *effect) {
    if (effect->ref || effect->to == TO_MARK || effect->to == TO_CELL)
        return STAGE_UNSET;
    return effect->to == TO_SELF ? STAGE_LAST : STAGE_VICTIM;
}

static Message dismiss_words(const EffectWording *w) {
    if (!w->effect->ref && w->is_on_you)
        return MSG("tries to send you away, which always fails");
    if (!w->effect->ref)
        return MSG_IN(w->arena, "sends {who} away for good, with no death (never you, a companion or a boss)",
                      w->who);
    return content_monster(w->content, w->effect->ref)->proper
               ? MSG_IN(w->arena, "makes {person} leave this floor", w->record)
               : MSG_IN(w->arena, "makes every {monster} leave this floor", w->record);
}

DEFINE_EFFECT(EFFECT_DISMISS) = {
    .name = "dismiss",
    .parts = PARTS({"MONSTER", EFFECT_AT(ref), AS_REF(KIND_MONSTER), ""}),
    .help =
        "The recipient leaves the floor for good, unless `banish` would spare it. With MONSTER, every such "
        "creature does. They do not die, and drop only what their record did not give them.",
    .stage = STAGE_ONCE,
    .stage_for = dismiss_stage,
    .needs = NEEDS_NOBODY,
    .apply = dismiss,
    .words = dismiss_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_CLEARS_UP,
};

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

DEFINE_EFFECT(EFFECT_BECOME) = {
    .name = "become",
    .parts = PARTS(PART_RECORD("MONSTER", KIND_MONSTER)),
    .help = "In a talk, the speaker turns into that monster, on its side and at full health. A full party "
            "takes nobody.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = become,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};

static void banish(const EffectCall *call) {
    banishment_begin(call->world, call->recipient, call->amount);
}

static Message banish_words(const EffectWording *w) {
    if (w->is_on_you)
        return MSG("tries to banish you, which always fails");
    return MSG_IN(w->arena, "takes {who} off the board for {time} (never you, a companion or a boss)", w->who,
                  wording_rounds(w));
}

DEFINE_EFFECT(EFFECT_BANISH) = {
    .name = "banish",
    .parts = PARTS(PART_AMOUNT("ROUNDS")),
    .help = "Takes a monster off the board, and then returns it to its cell or the nearest room. Companions, "
            "bosses and stakes stay.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = banish,
    .words = banish_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_ONE_BLOW,
};
