// Effects that give and end statuses, and `modify`, which changes a stat without one.
#include "rules/combat/status.h"
#include "rules/effects/effect_definition.h"
#include "rules/powers/sustain.h"

// A status that `holds` ties its bearer to its source, so a user that takes one on is tied to its target.
static void add_status(const EffectCall *call) {
    bool is_tied_to_target = content_status(call->world->content, call->effect->ref)->holds &&
                             call->recipient == call->user && call->target;
    status_apply(call->world, call->recipient, call->effect->ref, call->amount,
                 is_tied_to_target ? call->target->self : call->release->caster.creature);
}

// An echo leaves out the price that the first user paid: any status that an attack puts on its user, and any
// harmful one that another power does.
static bool is_echoed_burden(const EffectCall *call) {
    if (!effect_echoes_on_user(call))
        return false;
    return call->release->echo == ECHO_ATTACK
               ? call->effect->to == TO_SELF
               : content_status(call->world->content, call->effect->ref)->harmful;
}

static Message status_words(const EffectWording *w) {
    if (w->amount.low >= ENDLESS_ROUNDS)
        return MSG_IN(w->arena, "puts {status} on {who} with no time limit", w->record, w->who);
    return MSG_IN(w->arena, "puts {status} on {who} for {time}", w->record, w->who, wording_rounds(w));
}

DEFINE_EFFECT(EFFECT_STATUS) = {
    .name = "status",
    .parts = PARTS(PART_RECORD("STATUS", KIND_STATUS), PART_AMOUNT("ROUNDS")),
    .help = "Applies a status. ROUNDS is a formula.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = add_status,
    .is_withheld = is_echoed_burden,
    .words = status_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_STATUS,
    .facts = FACT_GLOSSED,
};

static void cure(const EffectCall *call) {
    status_cure(call->world, call->recipient, call->effect->ref);
}

static bool has_status(const Content *content, const Effect *effect, const StatBlock *block) {
    (void)content;
    return stat_block_find_status(block, effect->ref) >= 0;
}

static Message cure_words(const EffectWording *w) {
    return MSG_IN(w->arena, "ends {status} on {who}", w->record, w->who);
}

DEFINE_EFFECT(EFFECT_CURE) = {
    .name = "cure",
    .parts = PARTS(PART_RECORD("STATUS", KIND_STATUS)),
    .help = "Ends a status.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = cure,
    .is_needed = has_status,
    .words = cure_words,
    .monster_worth = WANTED_IF_NEEDED,
    .bot_worth = WORTH_CURE,
    .facts = FACT_TAKES_AWAY,
};

static void cleanse(const EffectCall *call) {
    status_cure_all(call->world, call->recipient, true);
}

static bool has_harmful_status(const Content *content, const Effect *effect, const StatBlock *block) {
    (void)effect;
    EACH (const ActiveStatus, active, block->statuses)
        if (content_status(content, active->status)->harmful)
            return true;
    return false;
}

static Message cleanse_words(const EffectWording *w) {
    return MSG_IN(w->arena, "ends every harmful status on {who}", w->who);
}

DEFINE_EFFECT(EFFECT_CLEANSE) = {
    .name = "cleanse",
    .parts = NO_PARTS,
    .help = "Ends every debuff.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = cleanse,
    .is_needed = has_harmful_status,
    .words = cleanse_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_CLEANSE,
};

static void dispel(const EffectCall *call) {
    StatBlock *block = call->recipient;
    block->barrier = 0;
    while (block->sustained.count)
        sustain_lapse(call->world, block, block->sustained.items[0].power);
    status_cure_all(call->world, block, false);
}

static Message dispel_words(const EffectWording *w) {
    return MSG_IN(w->arena, "strips helpful statuses, barriers and sustained powers from {who}", w->who);
}

DEFINE_EFFECT(EFFECT_DISPEL) = {
    .name = "dispel",
    .parts = NO_PARTS,
    .help = "Ends every buff that is not `lasting`, the barrier and all sustained powers.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = dispel,
    .words = dispel_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_DISPEL,
    .facts = FACT_HARMS,
};

// It never runs: the loader makes it one of the power's modifiers, which cards and the bot read as such.
DEFINE_EFFECT(EFFECT_MODIFY) = {
    .name = "modify",
    .parts = PARTS({"STAT", EFFECT_AT(stat), AS_CUSTOM(STAT_CODEC), REQUIRED},
                   {"N", EFFECT_AT(number), AS_EFFECT_NUMBER(-MAX_AMOUNT, MAX_AMOUNT, 0), REQUIRED}),
    .help = "Changes a stat while the power is known or sustained. Only in a power's `effect`.",
    .stage = STAGE_NEVER,
    .needs = NEEDS_NOBODY,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_UNTOLD,
};
