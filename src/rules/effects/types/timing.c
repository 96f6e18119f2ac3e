// Effects that change when a creature can act, or use a power again.
#include "rules/combat/status.h"
#include "rules/effects/effect_definition.h"
#include "rules/limits.h"
#include "rules/powers/power_now.h"
#include "rules/powers/powers.h"
#include "rules/timeline.h"

// Others can delay a creature only once between two of its actions, so that it always gets to act.
// Terrain counts as another's doing, or one blast through a ring of walls would cost a turn for each.
static void delay(const EffectCall *call) {
    StatBlock *block = call->recipient;
    bool is_own_doing =
        block == call->user && !call->terrain && !(call->release->bearer.generation && call->release->power);
    if (!is_own_doing && (block->delay_guard || !status_tests_resolve(call->world, block)))
        return;
    block->delay_guard |= !is_own_doing;
    timeline_shift(call->world, block, call->amount);
}

static Message delay_words(const EffectWording *w) {
    return MSG_IN(w->arena, "delays {who} by {time}", w->who, wording_ticks(w));
}

DEFINE_EFFECT(EFFECT_DELAY) = {
    .name = "delay",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Puts the next action off by that many ticks, once between two actions.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = delay,
    .words = delay_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_DELAY,
    .facts = FACT_HARMS,
};

static void hasten(const EffectCall *call) {
    timeline_shift(call->world, call->recipient, -call->amount);
}

static Message hasten_words(const EffectWording *w) {
    Message action = w->recipients(w, MSG("next action"));
    return MSG_IN(w->arena, "brings {action} forward by {time}", action, wording_ticks(w));
}

DEFINE_EFFECT(EFFECT_HASTEN) = {
    .name = "hasten",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Brings the next action forward by that many ticks.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = hasten,
    .words = hasten_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_HASTE,
};

static void act_again(const EffectCall *call) {
    if (!timeline_act_again(call->world, call->recipient))
        limits_report(call->world, MSG("Time moves on, after so many actions in one moment."));
}

static Message act_again_words(const EffectWording *w) {
    return MSG_IN(w->arena, "lets {who} act again before any time passes", w->who);
}

DEFINE_EFFECT(EFFECT_ACT_AGAIN) = {
    .name = "act_again",
    .parts = NO_PARTS,
    .help = "The next action comes in this very tick, unless the recipient is winding up. After 100 in one "
            "tick, time moves on.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = act_again,
    .words = act_again_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_ONE_BLOW,
};

// Unless it is named, the power that has this effect keeps its own cooldown, or it could be used over and
// over.
static void recharge(const EffectCall *call) {
    StatBlock *block = call->recipient;
    Tick ticks = call->amount * ROUND_TICKS;
    Tick now = call->world->clock;
    PowerRef named = call->effect->ref;
    bool is_running = false;
    EACH (Cooldown, cooldown, block->cooldowns) {
        if ((cooldown->ready_at <= now && !cooldown->turns) ||
            (named ? cooldown->power != named : cooldown->power == call->release->power))
            continue;
        cooldown_shorten(cooldown, call->amount, now);
        is_running = true;
    }
    if (named && !is_running && ticks < 0)
        stat_block_start_cooldown(block, named, now + int_min(-ticks, LONGEST_TICKS));
}

static Message recharge_words(const EffectWording *w) {
    Message cooldowns =
        w->recipients(w, w->is_on_user && w->is_of_power ? MSG("other cooldowns") : MSG("cooldowns"));
    if (w->effect->named.how)
        cooldowns = MSG_IN(w->arena, "the cooldown of {power}", w->record);
    else if (w->effect->ref)
        cooldowns = MSG_IN(w->arena, "{cooldown} of {power}", w->recipients(w, MSG("cooldown")), w->record);
    if (w->amount.high < 0)
        return MSG_IN(w->arena, "lengthens {cooldowns} by {time}", cooldowns,
                      MSG_N("{n} round", "{n} rounds", msg_range(-w->amount.high, -w->amount.low)));
    return MSG_IN(w->arena, "shortens {cooldowns} by {time}", cooldowns, wording_rounds(w));
}

DEFINE_EFFECT(EFFECT_RECHARGE) = {
    .name = "recharge",
    .parts = PARTS(PART_AMOUNT("ROUNDS"), {"POWER", EFFECT_AT(ref), AS_NAMED(KIND_POWER), ""}),
    .help = "Shortens every other running cooldown, or lengthens them if negative. With POWER, named as for "
            "`cast`, changes only "
            "that one, which may be this power, and a negative starts it.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = recharge,
    .words = recharge_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_RECHARGE,
};

static void exhaust(const EffectCall *call) {
    PowerRef power = call->effect->ref;
    if (!stat_block_cooldown_rounds(call->recipient, power, call->world->clock))
        powers_start_cooldown(call->world, call->recipient, power,
                              power_now(call->world, call->recipient, power));
}

static Message exhaust_words(const EffectWording *w) {
    return w->effect->named.how ? MSG_IN(w->arena, "starts the full cooldown of {power}", w->record)
                                : MSG_IN(w->arena, "starts {cooldown} of {power}",
                                         w->recipients(w, MSG("full cooldown")), w->record);
}

DEFINE_EFFECT(EFFECT_EXHAUST) = {
    .name = "exhaust",
    .parts = PARTS(PART_NAMED("POWER", KIND_POWER)),
    .help = "If the recipient's power, named as for `cast`, is ready, starts its own cooldown or spends a "
            "charge, as if it had been used.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = exhaust,
    .words = exhaust_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_TAKES_AWAY,
};
