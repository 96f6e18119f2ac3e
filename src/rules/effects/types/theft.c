// Effects by which one creature robs another.
#include "rules/combat/known_powers.h"
#include "rules/combat/progress.h"
#include "rules/effects/effect_definition.h"
#include "rules/items/belongings.h"

// A summoned creature drops nothing when it dies, so whatever it stole would be lost.
static bool can_steal(const EffectCall *call) {
    const StatBlock *thief = call->user;
    return thief && !thief->dead && !thief->worthless && thief != call->recipient;
}

static void steal(const EffectCall *call) {
    if (can_steal(call))
        belongings_steal(call->world, call->user, call->recipient);
}

static Message steal_words(const EffectWording *w) {
    return MSG_IN(w->arena, "steals an item from {who}", w->who);
}

DEFINE_EFFECT(EFFECT_STEAL) = {
    .name = "steal",
    .parts = NO_PARTS,
    .help = "Takes one item that is not worn, an artifact or for a quest. Summons cannot steal.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = steal,
    .is_withheld = effect_has_worthless_target,
    .words = steal_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
};

static void steal_gold(const EffectCall *call) {
    if (can_steal(call) && stat_block_is_hero(call->recipient))
        belongings_steal_gold(call->world, call->user, call->amount);
}

static Message steal_gold_words(const EffectWording *w) {
    return w->is_vague ? MSG_IN(w->arena, "steals gold from you equal to {amount}", w->number)
                       : MSG_IN(w->arena, "steals {amount} gold from you", wording_number(w, INK_GOLD));
}

DEFINE_EFFECT(EFFECT_STEAL_GOLD) = {
    .name = "steal_gold",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Takes the hero's gold. A thief drops all that it stole when it dies.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = steal_gold,
    .words = steal_gold_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
};

static void copy_power(const EffectCall *call) {
    StatBlock *thief = call->user;
    PowerRef power = call->recipient ? call->recipient->last_power : 0;
    if (!thief || thief->dead || !power || known_powers_include(call->world, thief, power))
        return;
    if (thief->copied_power)
        progress_revoke(call->world, thief, thief->copied_power);
    progress_grant(call->world, thief, power);
    thief->copied_power = power;
}

static Message copy_power_words(const EffectWording *w) {
    return MSG_IN(w->arena,
                  "teaches {user} the last power used by {who}, in place of any that was learnt in this way",
                  w->user, w->who);
}

DEFINE_EFFECT(EFFECT_COPY_POWER) = {
    .name = "copy_power",
    .parts = NO_PARTS,
    .help = "The user learns the last power that the recipient cast, and keeps it until it copies another or "
            "`forget_copy`.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = copy_power,
    .words = copy_power_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_ONE_BLOW,
};

static void forget_copy(const EffectCall *call) {
    StatBlock *block = call->recipient;
    if (block->copied_power)
        progress_revoke(call->world, block, block->copied_power);
    block->copied_power = 0;
}

static Message forget_copy_words(const EffectWording *w) {
    return MSG_IN(w->arena, "takes away {power}", w->recipients(w, MSG("copied power")));
}

DEFINE_EFFECT(EFFECT_FORGET_COPY) = {
    .name = "forget_copy",
    .parts = NO_PARTS,
    .help = "Takes back the power that `copy_power` taught.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = forget_copy,
    .words = forget_copy_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_TAKES_AWAY,
};
