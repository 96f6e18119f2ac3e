// Effects that give and end statuses, and `modify`, which changes a stat without one.
#include "content/load/store.h"
#include "rules/combat/status.h"
#include "rules/effects/effect_definition.h"
#include "rules/effects/effect_hooks.h"
#include "rules/powers/sustain.h"

// A status that `holds` ties its bearer to its source, so a user that takes one on is tied to its target.
static void give_status(const EffectCall *call, int rounds) {
    bool is_tied_to_target = content_status(call->world->content, call->effect->ref)->holds &&
                             call->recipient == call->user && call->target;
    int left = effect_hooks_before(call, HOOK_BEFORE_STATUS, rounds, call->effect->ref);
    if (!call->recipient->dead && (left || !rounds))
        status_apply_for(call->world, call->recipient, call->effect->ref,
                         (StatusTime){left, call->effect->counts},
                         is_tied_to_target ? call->target->self : call->release->caster.creature);
}

static ActiveStatus borne(const EffectCall *call) {
    int index = stat_block_find_status(call->recipient, call->effect->ref);
    return index < 0 ? (ActiveStatus){0} : call->recipient->statuses.items[index];
}

static void tell_inflicter(const EffectCall *call, ActiveStatus before) {
    const StatBlock *giver = level_living(&call->world->level, call->release->caster.creature);
    ActiveStatus now = borne(call);
    bool is_more = now.ends_at > before.ends_at || now.extra_stacks > before.extra_stacks;
    if (is_more && giver != call->recipient && !effect_is_in_hook(call, HOOK_INFLICT))
        jobs_push_hook(&call->world->jobs, giver, HOOK_INFLICT, call->recipient->self,
                       active_rounds(&now, call->world->clock), now.status);
}

static void add_status(const EffectCall *call) {
    ActiveStatus before = borne(call);
    give_status(call, call->effect->number == ENDLESS_ROUNDS ? ENDLESS_ROUNDS : call->amount);
    tell_inflicter(call, before);
}

// `forever` is noted in `number`, and estimates read it as the largest amount. A mod's own stat or flag of
// that name comes first.
static bool read_rounds(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = value;
    if (value_find_word(loader, span_unquote(text), NAMES("forever")) == 0 &&
        !name_map_get(&loader->store->stats, span_of("forever")) &&
        !flag_name_is_known(loader, span_of("forever"))) {
        effect->number = ENDLESS_ROUNDS;
        text = span_of("1000000");
    }
    return FORMULA_CODEC.read(loader, field, text, &effect->amount);
}

static const Codec ROUNDS_CODEC = {"formula or forever", read_rounds};

// An echo leaves out the price that the first user paid: any status that an attack puts on its user, and any
// harmful one that another power does.
static bool is_echoed_burden(const EffectCall *call) {
    if (!effect_echoes_on_user(call))
        return false;
    return call->release->echo == ECHO_ATTACK
               ? call->effect->to == TO_SELF
               : content_status(call->world->content, call->effect->ref)->harmful;
}

// "for 3 of their turns"
static Message turns_words(const EffectWording *w, Message count, bool is_one) {
    Counts counts = w->effect->counts;
    Message turns =
        is_one ? MSG("next turn") : message_copy(w->arena, MSG_N("next {n} turn", "next {n} turns", count));
    if (counts < COUNTS_MY_TURNS)
        turns = w->recipients(w, turns);
    else
        turns = w->is_by_you ? MSG_IN(w->arena, "your {quantity:lower}", turns)
                             : MSG_IN(w->arena, "the user's {turns}", turns);
    if (!counts_starts(counts))
        return is_one ? MSG_IN(w->arena, "until the end of {turn}", turns)
                      : MSG_IN(w->arena, "for {turns}", turns);
    return is_one ? MSG_IN(w->arena, "until the start of {turn}", turns)
                  : MSG_IN(w->arena, "until the start of the last of {turns}", turns);
}

static Message status_words(const EffectWording *w) {
    if (w->effect->number == ENDLESS_ROUNDS)
        return MSG_IN(w->arena, "puts {status} on {who} with no time limit", w->record, w->who);
    if (w->effect->counts)
        return MSG_IN(w->arena, "puts {status} on {who} {for_turns}", w->record, w->who,
                      turns_words(w, w->is_vague ? MSG_IN(w->arena, "({value})", w->number) : w->number,
                                  !w->is_vague && w->amount.high == 1));
    return MSG_IN(w->arena, "puts {status} on {who} for {time}", w->record, w->who, wording_rounds(w));
}

DEFINE_EFFECT(EFFECT_STATUS) = {
    .name = "status",
    .parts = PARTS(PART_NAMED("STATUS", KIND_STATUS),
                   {"ROUNDS", {0, sizeof(Effect)}, AS_CUSTOM(ROUNDS_CODEC), REQUIRED}),
    .help = "Applies a status, or adds a stack of it. STATUS is an id, the one `in_hand` or a mark that "
            "holds one. ROUNDS is a formula, or `forever`.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = add_status,
    .is_withheld = is_echoed_burden,
    .words = status_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_STATUS,
    .facts = FACT_GLOSSED,
};

static void add_stacks(const EffectCall *call) {
    int stacks = call->amount;
    ActiveStatus before = borne(call);
    if (stacks > 0 && stat_block_find_status(call->recipient, call->effect->ref) < 0) {
        give_status(call, call->effect->number ? (int)call->effect->number : ENDLESS_ROUNDS);
        stacks--;
    }
    status_add_stacks(call->world, call->recipient, call->effect->ref, stacks);
    tell_inflicter(call, before);
}

static Message stack_change_words(const EffectWording *w) {
    if (w->is_vague)
        return w->is_loss ? MSG_IN(w->arena, "takes stacks of {status} from {who} equal to {amount}",
                                   w->record, w->who, w->number)
                          : MSG_IN(w->arena, "adds stacks of {status} to {who} equal to {amount}", w->record,
                                   w->who, w->number);
    Interval taken = w->is_loss ? w->amount : (Interval){-w->amount.high, -w->amount.low};
    if (taken.low <= 0)
        return message_copy(w->arena,
                            MSG_N("adds {n} stack of {status} to {who}",
                                  "adds {n} stacks of {status} to {who}", w->number, w->record, w->who));
    if (taken.low != taken.high)
        return MSG_IN(w->arena, "takes {least} to {most} stacks of {status} from {who}", msg_int(taken.low),
                      msg_int(taken.high), w->record, w->who);
    return message_copy(w->arena, MSG_N("takes {n} stack of {status} from {who}",
                                        "takes {n} stacks of {status} from {who}", msg_int(taken.low),
                                        w->record, w->who));
}

static Message stacks_words(const EffectWording *w) {
    Message change = stack_change_words(w);
    if (!w->effect->number || w->is_loss || (!w->is_vague && w->amount.high < 0))
        return change;
    if (w->effect->counts)
        return MSG_IN(w->arena, "{effect} ({for_turns}, if it is new)", change,
                      turns_words(w, msg_int((int)w->effect->number), w->effect->number == 1));
    return MSG_IN(w->arena, "{effect} (for {time}, if it is new)", change,
                  msg_time(w->arena, (int)w->effect->number * ROUND_TICKS));
}

DEFINE_EFFECT(EFFECT_STACKS) = {
    .name = "stacks",
    .parts = PARTS(PART_NAMED("STATUS", KIND_STATUS), PART_AMOUNT("FORMULA"), PART_ROUNDS),
    .help = "Adds stacks, or spends them if negative, and leaves the time alone. Whoever lacks the status "
            "gains it for ROUNDS, by default with no end.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = add_stacks,
    .is_withheld = is_echoed_burden,
    .words = stacks_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_STACKS,
    .facts = FACT_GLOSSED,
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
