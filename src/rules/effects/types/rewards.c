// Effects on the hero's gold, experience and powers.
#include "rules/combat/known_powers.h"
#include "rules/combat/progress.h"
#include "rules/effects/effect_definition.h"
#include "rules/items/belongings.h"

static void pay_gold(const EffectCall *call) {
    belongings_add_gold(call->world, call->amount);
}

static Message gold_words(const EffectWording *w) {
    if (w->amount.high < 0)
        return MSG_IN(w->arena, "costs you {amount} gold", msg_range(-w->amount.high, -w->amount.low));
    return w->is_vague ? MSG_IN(w->arena, "gives you gold equal to {amount}", w->number)
                       : MSG_IN(w->arena, "gives you {amount} gold", wording_number(w, INK_GOLD));
}

DEFINE_EFFECT(EFFECT_GOLD) = {
    .name = "gold",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Adds gold, or takes it if negative.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = pay_gold,
    .is_withheld = effect_pays_nothing,
    .words = gold_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

static void award_xp(const EffectCall *call) {
    progress_gain_xp(call->world, call->amount);
}

static Message xp_words(const EffectWording *w) {
    return w->is_vague ? MSG_IN(w->arena, "gives you experience equal to {amount}", w->number)
                       : MSG_IN(w->arena, "gives you {amount} experience", wording_number(w, INK_GOLD));
}

DEFINE_EFFECT(EFFECT_XP) = {
    .name = "xp",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Adds experience.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = award_xp,
    .is_withheld = effect_pays_nothing,
    .words = xp_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};

static void learn(const EffectCall *call) {
    if (call->effect->named.how && known_powers_include(call->world, call->recipient, call->effect->ref))
        return;
    progress_grant(call->world, call->recipient, call->effect->ref);
}

static Message learn_words(const EffectWording *w) {
    return MSG_IN(w->arena, "teaches you {power}", w->record);
}

DEFINE_EFFECT(EFFECT_LEARN) = {
    .name = "learn",
    .parts = PARTS(PART_NAMED("POWER", KIND_POWER)),
    .help = "Teaches a power, which is named as for `cast`.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = learn,
    .words = learn_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};

static void forget(const EffectCall *call) {
    progress_revoke(call->world, call->recipient, call->effect->ref);
}

static Message forget_words(const EffectWording *w) {
    return MSG_IN(w->arena, "makes you forget {power}", w->record);
}

DEFINE_EFFECT(EFFECT_FORGET) = {
    .name = "forget",
    .parts = PARTS(PART_NAMED("POWER", KIND_POWER)),
    .help = "Takes back a power that was taught, which is named as for `cast`.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = forget,
    .words = forget_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_TAKES_AWAY,
};

static void respec(const EffectCall *call) {
    progress_respec(call->world);
}

static Message respec_words(const EffectWording *w) {
    return MSG_IN(w->arena, "gives back every point that you have spent");
}

DEFINE_EFFECT(EFFECT_RESPEC) = {
    .name = "respec",
    .parts = NO_PARTS,
    .help = "If `can_respec`, the hero gets back every point spent, and the choice of specialisation.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = respec,
    .words = respec_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};
