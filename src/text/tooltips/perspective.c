#include "text/tooltips/perspective.h"

#include <string.h>

Perspective perspective_of(Arena *arena, Subjects subjects, Role user) {
    bool faces_hero = subjects.target && stat_block_is_hero(subjects.target);
    return (Perspective){arena, subjects, user, faces_hero ? ROLE_YOU : ROLE_TARGET, user, user};
}

// The user's foes or allies, named so that it is clear whose they are.
static Role side_role(Role user, bool allies) {
    if (user == ROLE_IT)
        return allies ? ROLE_ITS_ALLIES : ROLE_ITS_FOES;
    if (user == ROLE_BEARER)
        return allies ? ROLE_BEARERS_ALLIES : ROLE_BEARERS_FOES;
    return allies ? ROLE_ALLIES : ROLE_FOES;
}

// Those in the power's area whom it affects.
static Role area_role(Role user, const PowerDef *power, bool spares_foes) {
    if (!spares_foes)
        return power->affects & (WHO_FRIENDLY | WHO_PARTY) ? ROLE_EVERYONE : side_role(user, false);
    if (!(power->affects & WHO_SELF) || power_is_aimed(power) || power->shape != SHAPE_BALL)
        return side_role(user, true);
    if (user == ROLE_IT)
        return ROLE_IT_AND_ALLIES;
    return user == ROLE_BEARER ? ROLE_BEARER_AND_ALLIES : ROLE_YOU_AND_ALLIES;
}

Perspective perspective_for_power(Perspective perspective, const PowerDef *power) {
    bool is_area = power_has_area(power);
    bool is_for_user = power->affects == WHO_SELF || (!is_area && !power_is_aimed(power));
    bool spares_foes = !(power->affects & WHO_HOSTILE) ||
                       (!is_area && power->target == TARGET_ENTITY && !(power->target_type & WHO_HOSTILE));
    if (is_for_user || spares_foes) {
        perspective.subjects.target = NULL;
        perspective.target = is_for_user ? perspective.user : ROLE_TARGET;
    }
    perspective.attacker = perspective.user;
    perspective.recipient = perspective.target;
    EACH (const Effect, effect, power->effects)
        perspective.arrives |= !is_area && effect->kind == EFFECT_TELEPORT && !effect->at_mark &&
                               !formula_given(&effect->amount);
    perspective.is_unaimed = !power_is_aimed(power);
    perspective.power = power;
    perspective.is_one_power = power->use != USE_PASSIVE && power->use != USE_SUSTAINED && !power->hears_all;
    if (is_area && perspective.target == ROLE_TARGET) {
        perspective.recipient = area_role(perspective.user, power, spares_foes);
        perspective.target = ROLE_VICTIM;
    }
    return perspective;
}

static const Message HOOK_AMOUNTS[HOOK_COUNT] = {
    [HOOK_REACTION] = MSG_INIT("the number of cells that react"),
    [HOOK_GAIN] = MSG_INIT("the rounds left of that status"),
    [HOOK_LOSE] = MSG_INIT("the rounds left of that status"),
    [HOOK_BEFORE_STATUS] = MSG_INIT("the rounds of that status"),
    [HOOK_BEFORE_DISPLACED] = MSG_INIT("the number of cells"),
    [HOOK_BEFORE_DRAIN] = MSG_INIT("the health drained"),
    [HOOK_INTERRUPT] = MSG_INIT("the broken power's cost"),
    [HOOK_BROKEN] = MSG_INIT("the broken power's cost"),
    [HOOK_BEFORE_HEAL] = MSG_INIT("the healing"),
    [HOOK_HEAL] = MSG_INIT("the healing"),
    [HOOK_HEALED] = MSG_INIT("the healing"),
    [HOOK_INFLICT] = MSG_INIT("the rounds left of that status"),
    [HOOK_BEFORE_CAST] = MSG_INIT("the number of powers still to go off"),
    [HOOK_PULSE] = MSG_INIT("the number of rounds that it came early"),
    [HOOK_ENCLOSE] = MSG_INIT("the number of cells inside"),
    [HOOK_DISPLACED] = MSG_INIT("the number of cells moved"),
    [HOOK_FOE_MOVE] = MSG_INIT("its distance before the step")};

Perspective perspective_for_hook(Perspective perspective, Hook hook) {
    bool is_attacked = hook == HOOK_HURT || hook == HOOK_DAMAGED || hook == HOOK_DODGE ||
                       hook == HOOK_BROKEN || hook == HOOK_DEATH || hook == HOOK_BEFORE_HURT ||
                       hook == HOOK_BEFORE_STRUCK || hook == HOOK_BEFORE_DEATH || hook == HOOK_DISPLACED ||
                       hook == HOOK_BEFORE_DISPLACED || hook == HOOK_BEFORE_DRAIN || hook == HOOK_NEAR_MISS ||
                       hook == HOOK_STRUCK;
    perspective.subjects.target = NULL;
    perspective.recipient = perspective.user;
    perspective.is_in_hook = true;
    perspective.is_unaimed = false;
    perspective.is_casting = hook == HOOK_CAST || hook == HOOK_SIGIL || hook == HOOK_FOE_CAST;
    perspective.is_of_any_power = hook == HOOK_INTERRUPT || hook == HOOK_BROKEN;
    perspective.amount = HOOK_AMOUNTS[hook];
    bool is_of_status =
        hook == HOOK_GAIN || hook == HOOK_LOSE || hook == HOOK_END || hook == HOOK_BEFORE_STATUS;
    perspective.target = is_attacked ? ROLE_ATTACKER : is_of_status ? ROLE_SOURCE : ROLE_TARGET;
    perspective.attacker = hook_is_attackers(hook) ? perspective.user
                           : hook == HOOK_TURNED   ? ROLE_ATTACKER
                                                   : perspective.target;
    return perspective;
}

Perspective perspective_for_effect(Perspective perspective, const Effect *effect) {
    if (effect->to == TO_SECOND) {
        perspective.target = perspective.recipient = ROLE_AT_SECOND;
        perspective.subjects.target = NULL;
    }
    if (effect->to == TO_CELL && perspective.is_unaimed && !perspective_has_area(&perspective)) {
        perspective.target = perspective.user;
        perspective.subjects.target = NULL;
    }
    if (effect->by) {
        Role recipient = perspective_recipient(&perspective, effect);
        perspective.doer = perspective_named(&perspective, effect->by);
        perspective.has_doer = true;
        perspective.doer_mark = effect->by_mark;
        perspective.target = recipient < ROLE_FOES ? recipient : ROLE_VICTIM;
        perspective.subjects.target = NULL;
    }
    return perspective;
}

Role perspective_role(const Perspective *perspective, int subject) {
    if (subject == SUBJECT_USER)
        return perspective->has_doer ? perspective->doer : perspective->user;
    if (subject_mark(subject))
        return ROLE_MARKED;
    return subject == SUBJECT_HERO ? ROLE_YOU : subject == SUBJECT_SOURCE ? ROLE_MAKER : perspective->target;
}

Role perspective_named(const Perspective *perspective, Recipient name) {
    if (name == TO_BLOCKER)
        return ROLE_BLOCKER;
    if (name == TO_MARK || name == TO_SECOND)
        return name == TO_MARK ? ROLE_MARKED : ROLE_AT_SECOND;
    if (name == TO_SELF || name == TO_ATTACKER)
        return name == TO_SELF ? perspective->user : perspective->attacker;
    return name == TO_SOURCE ? ROLE_MAKER : name == TO_CELL ? ROLE_AT_CENTRE : perspective->target;
}

Role perspective_recipient(const Perspective *perspective, const Effect *effect) {
    if (effect->to == TO_MARK)
        return ROLE_VISITOR;
    if (effect->to == TO_CELL && perspective_has_area(perspective))
        return ROLE_IN_CELL;
    if (effect->to == TO_CELL && (perspective->arrives || perspective->is_unaimed))
        return perspective->user;
    if (effect->to == TO_DEFAULT && effect->kind == EFFECT_CAST && perspective->is_in_hook)
        return perspective->target;
    if (effect->to == TO_DEFAULT && effect->order == RUNS_ONCE && effect->kind != EFFECT_CAST)
        return perspective->user;
    if (effect->to == TO_SELF || effect->to == TO_ATTACKER || effect->to == TO_SOURCE ||
        effect->to == TO_BLOCKER)
        return perspective_named(perspective, effect->to);
    return effect->to == TO_TARGET && perspective->recipient < ROLE_FOES ? perspective->target
                                                                         : perspective->recipient;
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
        [ROLE_MAKER] = MSG_INIT("its source"),
        [ROLE_VISITOR] = MSG_INIT("whoever is there"),
        [ROLE_FOE_THERE] = MSG_INIT("any foe there"),
        [ROLE_AT_CENTRE] = MSG_INIT("whoever is at the centre"),
        [ROLE_AT_SECOND] = MSG_INIT("whoever is at the second aim"),
        [ROLE_BLOCKER] = MSG_INIT("any creature that was in the way"),
        [ROLE_MARKED] = MSG_INIT("that creature"),
        [ROLE_IN_CELL] = MSG_INIT("anyone in its area"),
        [ROLE_CELL] = MSG_INIT("that cell"),
        [ROLE_FOES] = MSG_INIT("each foe hit"),
        [ROLE_ALLIES] = MSG_INIT("each ally in reach"),
        [ROLE_ITS_FOES] = MSG_INIT("its foes"),
        [ROLE_ITS_ALLIES] = MSG_INIT("its allies"),
        [ROLE_BEARERS_FOES] = MSG_INIT("the bearer's foes"),
        [ROLE_BEARERS_ALLIES] = MSG_INIT("the bearer's allies"),
        [ROLE_YOU_AND_ALLIES] = MSG_INIT("you and each ally in reach"),
        [ROLE_IT_AND_ALLIES] = MSG_INIT("itself and its allies"),
        [ROLE_BEARER_AND_ALLIES] = MSG_INIT("the bearer and its allies"),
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
    if (role == ROLE_IT_AND_ALLIES)
        return MSG_IN(arena, "its own and its allies' {quantity:lower}", quantity);
    if (role == ROLE_YOU_AND_ALLIES)
        return MSG_IN(arena, "your own and your allies' {quantity:lower}", quantity);
    if (role == ROLE_ITS_ALLIES)
        return MSG_IN(arena, "its allies' {quantity:lower}", quantity);
    if (role > ROLE_VICTIM && role != ROLE_MAKER)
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
