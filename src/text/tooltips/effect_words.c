#include "text/tooltips/effect_words.h"

#include "text/tooltips/formulas/formula_words.h"
#include "text/tooltips/formulas/varying_words.h"
#include "text/tooltips/mark_words.h"

typedef struct {
    EffectWording wording; // first, so that a pointer to it leads back here
    Role recipient;
} RoleWording;

static Message recipients(const EffectWording *wording, Message thing) {
    return role_owning(wording->arena, ((const RoleWording *)wording)->recipient, thing);
}

static RoleWording wording_of(const Perspective *perspective, const Effect *effect, const Amount *amount) {
    const Content *content = perspective_content(perspective);
    Role recipient = perspective_recipient(perspective, effect);
    EffectWording wording = {
        .arena = perspective->arena,
        .content = content,
        .effect = effect,
        .subjects = &perspective->subjects,
        .amount = amount->known,
        .is_vague = amount_is_open(amount),
        .number = amount_lead(perspective, amount),
        .who = role_object(recipient),
        .user = role_object(perspective->user),
        .is_by_you = perspective->user == ROLE_YOU,
        .is_on_you = recipient == ROLE_YOU,
        .is_on_user = recipient == perspective->user,
        .is_of_power = perspective->is_one_power || perspective->is_casting,
        .recipients = recipients,
    };
    Message marked = mark_recipient(perspective, effect);
    if (!message_is_empty(marked))
        wording.who = marked;
    if (effect->ref && effect->type->words)
        wording.record = msg_record(content, effect->ref_kind, effect->ref);
    return (RoleWording){wording, recipient};
}

// What a player must know, whatever `quiet` says: that a status ends, or that the effect's owner suffers.
static bool must_be_told(const Perspective *perspective, const Effect *effect) {
    bool harms = effect_has_fact(effect, FACT_HARMS) ||
                 (effect->kind == EFFECT_STATUS &&
                  content_status(perspective_content(perspective), effect->ref)->harmful);
    Role recipient = perspective_recipient(perspective, effect);
    return effect_has_fact(effect, FACT_TAKES_AWAY) ||
           (harms && (recipient == perspective->user || recipient == ROLE_YOU));
}

Message effect_words(const Perspective *general, const Effect *effect) {
    Perspective particular = perspective_for_effect(*general, effect);
    const Perspective *perspective = &particular;
    if ((effect->quiet && !must_be_told(perspective, effect)) ||
        (effect_has_fact(effect, FACT_UNTOLD) && !*effect->says))
        return (Message){0};
    Effect counted = *effect;
    if (effect->varying_number)
        counted.number = varying_now(perspective, effect->varying_number, 1);
    Amount amount = amount_of(perspective, &effect->amount);
    RoleWording parts = wording_of(perspective, &counted, &amount);
    if (*effect->says)
        return message_copy(perspective->arena,
                            MSG_WITH(msg_data(effect->says), wording_number(&parts.wording, INK_GOLD)));
    Message words = amount_finish(perspective, &amount, effect->type->words(&parts.wording));
    words = mark_options_applied(perspective, effect, words);
    words = varying_effect_words(perspective, effect, words);
    if (effect->chance < 100 && !effect->varying_chance)
        words = MSG_IN(perspective->arena, "{effect} ({percent}% chance)", words, msg_int(effect->chance));
    return condition_applied(perspective, words, &effect->condition);
}
