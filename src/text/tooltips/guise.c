#include "text/tooltips/guise.h"

static Message side_sentences(const Perspective *perspective, Side side) {
    static const Message sides[] = {[SIDE_HOSTILE] = MSG_INIT("The bearer fights for your foes."),
                                    [SIDE_NEUTRAL] = MSG_INIT("The bearer is neutral, and fights nobody."),
                                    [SIDE_ALLY] = MSG_INIT("The bearer fights for whoever caused it."),
                                    [SIDE_WILD] =
                                        MSG_INIT("The bearer is nobody's friend, and seeks no fight."),
                                    [SIDE_RIVAL] = MSG_INIT("The bearer fights both you and your foes.")};
    if (perspective->user == ROLE_YOU)
        return MSG("You cannot aim at a foe who caused it.");
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(sides[side], MSG("On you, it only stops you aiming at a foe who caused it.")));
}

static Message kept_sentence(Arena *arena, unsigned keeps) {
    static const Message things[] = {MSG_INIT("health"), MSG_INIT("other pools"), MSG_INIT("stats"),
                                     MSG_INIT("powers")};
    Message list = {0};
    for (int i = 0; i < COUNT_OF(things); i++)
        if (keeps & 1U << i)
            list = list_with(arena, list, things[i]);
    return MSG_IN(arena, "These stay as they were: {things}.", list);
}

static Message form_sentences(const Perspective *perspective, Guise guise) {
    const World *world = perspective->subjects.world;
    Message name = guise.form ? msg_record(world->content, KIND_MONSTER, guise.form)
                              : MSG_IN(perspective->arena, "creature noted as {mark}",
                                       msg_record(world->content, KIND_MARK, guise.form_mark));
    if (guise.keeps)
        return message_copy(perspective->arena,
                            MSG_SENTENCES(MSG("The bearer has the form of the {monster}.", name),
                                          kept_sentence(perspective->arena, guise.keeps)));
    if (perspective->user == ROLE_YOU)
        return MSG_IN(perspective->arena,
                      "You have the form, stats and powers of the {monster} in place of your own and your "
                      "gear's, and keep your share of health.",
                      name);
    return MSG_IN(perspective->arena,
                  "The bearer has the form, stats and powers of the {monster} in place of its own, and keeps "
                  "its share of health.",
                  name);
}

Message guise_sentences(const Perspective *perspective, Guise guise) {
    static const Message ways[] = {
        [AI_MELEE] = MSG_INIT("A monster that bears it closes in."),
        [AI_STILL] = MSG_INIT("A monster that bears it never acts."),
        [AI_RANGED] = MSG_INIT("A monster that bears it keeps its distance."),
        [AI_ERRATIC] = MSG_INIT("A monster that bears it darts in and out."),
        [AI_WANDER] = MSG_INIT("A monster that bears it only wanders at random."),
        [AI_FLEE] = MSG_INIT("A monster that bears it only runs away."),
        [AI_BERSERK] = MSG_INIT("A monster that bears it attacks the nearest creature, of any side."),
        [AI_OPEN] = MSG_INIT("A monster that bears it closes in, but shuns corridors.")};
    Message none = {0};
    if (!guise_is_given(guise))
        return none;
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(guise.has_side ? side_sentences(perspective, guise.side) : none,
                      guise.form || guise.form_mark ? form_sentences(perspective, guise) : none,
                      guise.has_ai ? ways[guise.ai] : none));
}
