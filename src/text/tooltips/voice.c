#include "text/tooltips/voice.h"

#include <string.h>

Voice voice_of(Arena *arena, Subjects subjects, Role user) {
    bool faces_hero = subjects.target && stat_block_is_hero(subjects.target);
    return (Voice){arena, subjects, user, faces_hero ? ROLE_YOU : ROLE_TARGET, user, user};
}

// The user's foes or allies, named so that it is clear whose they are.
static Role side_role(Role user, bool allies) {
    if (user == ROLE_IT)
        return allies ? ROLE_ITS_ALLIES : ROLE_ITS_FOES;
    if (user == ROLE_BEARER)
        return allies ? ROLE_BEARERS_ALLIES : ROLE_BEARERS_FOES;
    return allies ? ROLE_ALLIES : ROLE_FOES;
}

Voice voice_for_power(Voice voice, const PowerDef *power) {
    bool is_area = power_has_area(power);
    bool is_for_user = power->affects == WHO_SELF || (!is_area && !power_is_aimed(power));
    bool spares_foes = !(power->affects & WHO_HOSTILE) ||
                       (!is_area && power->target == TARGET_ENTITY && !(power->target_type & WHO_HOSTILE));
    if (is_for_user || spares_foes) {
        voice.subjects.target = NULL;
        voice.target = is_for_user ? voice.user : ROLE_TARGET;
    }
    voice.attacker = voice.user;
    voice.recipient = voice.target;
    EACH (const Effect, effect, power->effects)
        voice.arrives |= !is_area && effect->kind == EFFECT_TELEPORT && !formula_given(&effect->amount);
    voice.is_unaimed = !power_is_aimed(power);
    voice.is_one_power = power->use != USE_PASSIVE && power->use != USE_SUSTAINED;
    if (is_area && voice.target == ROLE_TARGET) {
        bool hits_both = !spares_foes && power->affects & (WHO_FRIENDLY | WHO_PARTY);
        voice.recipient = hits_both ? ROLE_EVERYONE : side_role(voice.user, spares_foes);
        voice.target = ROLE_VICTIM;
    }
    return voice;
}

Voice voice_for_hook(Voice voice, Hook hook) {
    bool is_attacked = hook == HOOK_HURT || hook == HOOK_DODGE || hook == HOOK_BROKEN || hook == HOOK_DEATH;
    voice.subjects.target = NULL;
    voice.recipient = voice.user;
    voice.is_in_hook = true;
    voice.is_unaimed = false;
    voice.is_casting = hook == HOOK_CAST;
    voice.target = is_attacked ? ROLE_ATTACKER : hook == HOOK_END ? ROLE_SOURCE : ROLE_TARGET;
    voice.attacker =
        hook == HOOK_HIT || hook == HOOK_KILL || hook == HOOK_INTERRUPT ? voice.user : voice.target;
    return voice;
}

Voice voice_for_effect(Voice voice, const Effect *effect) {
    if (effect->to == TO_CELL && voice.is_unaimed) {
        voice.target = voice.user;
        voice.subjects.target = NULL;
    }
    return voice;
}

Role voice_role(const Voice *voice, int subject) {
    return subject == SUBJECT_HERO ? ROLE_YOU : subject == SUBJECT_USER ? voice->user : voice->target;
}

Role voice_recipient(const Voice *voice, const Effect *effect) {
    if (effect->to == TO_CELL && (voice->arrives || voice->is_unaimed))
        return voice->user;
    if (effect->to == TO_CELL && voice->recipient >= ROLE_FOES)
        return ROLE_AT_CENTRE;
    if (effect->to == TO_SELF || effect->to == TO_ATTACKER)
        return effect->to == TO_SELF ? voice->user : voice->attacker;
    return effect->to == TO_TARGET && voice->recipient < ROLE_FOES ? voice->target : voice->recipient;
}

Message role_subject(Role role) {
    static const Message names[ROLE_COUNT] = {
        [ROLE_YOU] = MSG_INIT("you"),
        [ROLE_IT] = MSG_INIT("it"),
        [ROLE_BEARER] = MSG_INIT("the bearer"),
        [ROLE_TARGET] = MSG_INIT("the target"),
        [ROLE_ATTACKER] = MSG_INIT("the attacker"),
        [ROLE_VICTIM] = MSG_INIT("that creature"),
        [ROLE_SOURCE] = MSG_INIT("whoever applied it"),
        [ROLE_VISITOR] = MSG_INIT("whoever is there"),
        [ROLE_FOE_THERE] = MSG_INIT("any foe there"),
        [ROLE_AT_CENTRE] = MSG_INIT("whoever is at the centre"),
        [ROLE_FOES] = MSG_INIT("each foe hit"),
        [ROLE_ALLIES] = MSG_INIT("each ally in reach"),
        [ROLE_ITS_FOES] = MSG_INIT("its foes"),
        [ROLE_ITS_ALLIES] = MSG_INIT("its allies"),
        [ROLE_BEARERS_FOES] = MSG_INIT("the bearer's foes"),
        [ROLE_BEARERS_ALLIES] = MSG_INIT("the bearer's allies"),
        [ROLE_EVERYONE] = MSG_INIT("everyone hit"),
        [ROLE_THEM] = MSG_INIT("them"),
    };
    return names[role];
}

Message role_object(Role role) {
    if (role == ROLE_YOU)
        return MSG_C("object of a verb", "you");
    return role == ROLE_IT ? MSG("itself") : role_subject(role);
}

Message role_owning(Arena *arena, Role role, Message quantity) {
    if (role == ROLE_YOU)
        return MSG_IN(arena, "your {quantity:lower}", quantity);
    if (role == ROLE_IT)
        return MSG_IN(arena, "its {quantity:lower}", quantity);
    if (role == ROLE_ITS_FOES)
        return MSG_IN(arena, "its foes' {quantity:lower}", quantity);
    if (role == ROLE_ITS_ALLIES)
        return MSG_IN(arena, "its allies' {quantity:lower}", quantity);
    if (role > ROLE_VICTIM)
        return MSG_IN(arena, "their {quantity:lower}", quantity);
    return MSG_IN(arena, "{owner}'s {quantity:lower}", role_subject(role), quantity);
}

// A mod's text may bring its own full stop.
static bool is_closed(Message clause) {
    return clause.kind == MESSAGE_DATA && strchr(".!?", clause.text[strlen(clause.text) - 1]);
}

Message sentence_of(Arena *arena, Message clause) {
    if (message_is_empty(clause))
        return (Message){0};
    return is_closed(clause) ? MSG_IN(arena, "{sentence:capital}", clause)
                             : MSG_IN(arena, "{clause:capital}.", clause);
}

Message sentence_about(Arena *arena, Message name, Message clause) {
    if (message_is_empty(clause))
        return (Message){0};
    return is_closed(clause) ? MSG_IN(arena, "{name}: {sentences}", name, clause)
                             : MSG_IN(arena, "{name}: {clause}.", name, clause);
}

Message list_with(Arena *arena, Message list, Message item) {
    if (message_is_empty(list) || message_is_empty(item))
        return message_is_empty(item) ? list : message_copy(arena, item);
    Message *pair = arena_alloc(arena, 2 * sizeof *pair);
    pair[0] = list;
    pair[1] = message_copy(arena, item);
    return msg_list(pair, 2);
}
