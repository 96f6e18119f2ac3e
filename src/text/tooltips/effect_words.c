#include "text/tooltips/effect_words.h"

#include "text/tooltips/formula.h"

typedef struct {
    EffectWording wording; // first, so that a pointer to it leads back here
    Role recipient;
} RoleWording;

static Message recipients(const EffectWording *wording, Message thing) {
    return role_owning(wording->arena, ((const RoleWording *)wording)->recipient, thing);
}

static RoleWording wording_of(const Voice *voice, const Effect *effect, const Amount *amount) {
    const Content *content = voice_content(voice);
    Role recipient = voice_recipient(voice, effect);
    EffectWording wording = {
        .arena = voice->arena,
        .content = content,
        .effect = effect,
        .subjects = &voice->subjects,
        .amount = amount->known,
        .is_vague = amount_is_open(amount),
        .number = amount_lead(voice, amount),
        .who = role_object(recipient),
        .user = role_object(voice->user),
        .is_by_you = voice->user == ROLE_YOU,
        .is_on_you = recipient == ROLE_YOU,
        .is_on_user = recipient == voice->user,
        .is_of_power = voice->is_one_power || voice->is_casting,
        .recipients = recipients,
    };
    if (effect->ref && effect->type->words)
        wording.record = msg_record(content, effect->ref_kind, effect->ref);
    return (RoleWording){wording, recipient};
}

// What a player must know, whatever `quiet` says: that a status ends, or that the effect's owner suffers.
static bool must_be_told(const Voice *voice, const Effect *effect) {
    bool harms =
        effect_has_fact(effect, FACT_HARMS) ||
        (effect->kind == EFFECT_STATUS && content_status(voice_content(voice), effect->ref)->harmful);
    Role recipient = voice_recipient(voice, effect);
    return effect_has_fact(effect, FACT_TAKES_AWAY) ||
           (harms && (recipient == voice->user || recipient == ROLE_YOU));
}

Message effect_words(const Voice *general, const Effect *effect) {
    Voice particular = voice_for_effect(*general, effect);
    const Voice *voice = &particular;
    if ((effect->quiet && !must_be_told(voice, effect)) ||
        (effect_has_fact(effect, FACT_UNTOLD) && !*effect->says))
        return (Message){0};
    Amount amount = amount_of(voice, &effect->amount);
    RoleWording parts = wording_of(voice, effect, &amount);
    if (*effect->says)
        return message_copy(voice->arena,
                            MSG_WITH(msg_data(effect->says), wording_number(&parts.wording, INK_GOLD)));
    Message words = amount_finish(voice, &amount, effect->type->words(&parts.wording));
    if (effect->chance < 100)
        words = MSG_IN(voice->arena, "{effect} ({percent}% chance)", words, msg_int(effect->chance));
    return condition_applied(voice, words, &effect->condition);
}
