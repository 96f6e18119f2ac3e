// Effects that heal, refill and shield a creature.
#include "rules/combat/combat.h"
#include "rules/effects/effect_definition.h"
#include "rules/effects/effect_hooks.h"
#include "rules/report.h"

static void heal(const EffectCall *call) {
    int amount = effect_hooks_before(call, HOOK_BEFORE_HEAL, call->amount, 0);
    amount = combat_room_for(call->recipient, POOL_HEALTH, amount);
    if (call->recipient->dead || !amount)
        return;
    combat_restore(call->world, call->recipient, POOL_HEALTH, amount);
    const Release *in_hand = effect_cause(call).in_hand;
    CreatureHandle healer = call->release->caster.creature;
    if (effect_is_in_hook(call, HOOK_HEAL) || effect_is_in_hook(call, HOOK_HEALED))
        return;
    jobs_push_hook_for(&call->world->jobs, level_living(&call->world->level, healer), HOOK_HEAL,
                       (Occasion){call->recipient->self, amount, in_hand, .why = effect_why(call)});
    jobs_push_hook_for(&call->world->jobs, call->recipient, HOOK_HEALED,
                       (Occasion){healer, amount, in_hand, .why = effect_why(call)});
}

static bool lacks_health(const Content *content, const Effect *effect, const StatBlock *block) {
    (void)content, (void)effect;
    return combat_room_for(block, POOL_HEALTH, 1);
}

static Message heal_words(const EffectWording *w) {
    return MSG_IN(w->arena, "heals {who} for {amount}", w->who, wording_number(w, INK_GOOD));
}

DEFINE_EFFECT(EFFECT_HEAL) = {
    .name = "heal",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Restores health, but not wounds.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = heal,
    .is_needed = lacks_health,
    .words = heal_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_HEALING,
    .facts = FACT_RESTORES,
};

static void mend(const EffectCall *call) {
    combat_mend(call->recipient, call->amount);
}

static bool has_wounds(const Content *content, const Effect *effect, const StatBlock *block) {
    (void)content, (void)effect;
    return block->wounds > 0;
}

static Message mend_words(const EffectWording *w) {
    if (w->is_vague)
        return MSG_IN(w->arena, "mends wounds on {who} equal to {amount}", w->who, w->number);
    return message_copy(w->arena, MSG_N("mends {n} wound on {who}", "mends {n} wounds on {who}",
                                        wording_number(w, INK_GOOD), w->who));
}

DEFINE_EFFECT(EFFECT_MEND) = {
    .name = "mend",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Cures wounds.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = mend,
    .is_needed = has_wounds,
    .words = mend_words,
    .monster_worth = WANTED_IF_NEEDED,
    .bot_worth = WORTH_MENDING,
    .facts = FACT_RESTORES,
};

static void restore(const EffectCall *call) {
    if (call->effect->pool == POOL_HEALTH)
        heal(call);
    else
        combat_restore(call->world, call->recipient, call->effect->pool, call->amount);
}

static bool has_room_in_pool(const Content *content, const Effect *effect, const StatBlock *block) {
    (void)content;
    return combat_room_for(block, effect->pool, 1);
}

static Message restore_words(const EffectWording *w) {
    Message pool = msg_pool(w->content, w->effect->pool);
    return w->is_vague
               ? MSG_IN(w->arena, "restores {pool} to {who} equal to {amount}", pool, w->who, w->number)
               : MSG_IN(w->arena, "restores {amount} {pool} to {who}", wording_number(w, INK_GOOD), pool,
                        w->who);
}

DEFINE_EFFECT(EFFECT_RESTORE) = {
    .name = "restore",
    .parts = PARTS(PART_POOL, PART_AMOUNT("FORMULA")),
    .help = "Adds to a pool.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = restore,
    .is_needed = has_room_in_pool,
    .words = restore_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_POOL_GAIN,
    .facts = FACT_RESTORES,
};

static void raise_barrier(const EffectCall *call) {
    StatBlock *block = call->recipient;
    if (call->amount >= block->barrier)
        block->barrier_until =
            call->effect->number ? call->world->clock + (Tick)call->effect->number * ROUND_TICKS : 0;
    block->barrier = int_max(block->barrier, call->amount);
    report_actor(call->world, block, MOVE_WALK);
}

static Message barrier_size_words(const EffectWording *w) {
    return w->is_vague ? MSG_IN(w->arena, "gives {who} a barrier equal to {amount}", w->who, w->number)
                       : MSG_IN(w->arena, "gives {who} a barrier that absorbs {amount} damage", w->who,
                                wording_number(w, INK_GOOD));
}

static Message barrier_words(const EffectWording *w) {
    if (!w->effect->number)
        return barrier_size_words(w);
    return MSG_IN(w->arena, "{effect} (it holds for {time} without fading)", barrier_size_words(w),
                  msg_time(w->arena, (int)w->effect->number * ROUND_TICKS));
}

DEFINE_EFFECT(EFFECT_BARRIER) = {
    .name = "barrier",
    .parts = PARTS(PART_AMOUNT("FORMULA"), PART_ROUNDS),
    .help = "Absorbs that much damage, and fades by a tenth each round. With ROUNDS it holds whole for that "
            "long, then goes. Of two barriers the larger stays.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = raise_barrier,
    .words = barrier_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_BARRIER,
};

// Only health that is missing can be wounded, so this never hurts by itself.
static void wound(const EffectCall *call) {
    StatBlock *block = call->recipient;
    int missing = stat_block_ceiling(block, POOL_HEALTH) - block->pools[POOL_HEALTH];
    block->wounds += int_clamp(call->amount, 0, int_max(0, missing));
}

static Message wound_words(const EffectWording *w) {
    return MSG_IN(w->arena, "turns up to {amount} of {health} into wounds", wording_number(w, INK_BAD),
                  w->recipients(w, MSG("missing health")));
}

DEFINE_EFFECT(EFFECT_WOUND) = {
    .name = "wound",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Turns that much missing health into wounds.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = wound,
    .words = wound_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_WOUND,
    .facts = FACT_TAKES_AWAY,
};
