#include "text/tooltips/formulas/in_hand_words.h"

// Translators: each of these follows "the power is".
static const Message KINDS_OF_POWER[] = {MSG_INIT("a skill"), MSG_INIT("a talent"), MSG_INIT("a spell")};
static const Message SHAPES[] = {MSG_INIT("a ball"),
                                 MSG_INIT("a cone"),
                                 MSG_INIT("a line"),
                                 MSG_INIT("a ring"),
                                 MSG_INIT("a chain"),
                                 MSG_INIT("a shape of its own"),
                                 MSG_INIT("a line between two cells"),
                                 MSG_INIT("one that covers the floor")};
static const Message QUALITIES[QUALITY_COUNT] = {MSG_INIT("empowered"),
                                                 MSG_INIT("aimed"),
                                                 MSG_INIT("damaging"),
                                                 MSG_INIT("one with an area"),
                                                 MSG_INIT("a missile"),
                                                 MSG_INIT("sustained"),
                                                 MSG_INIT("one that winds up"),
                                                 MSG_INIT("a melee one"),
                                                 MSG_INIT("a ranged one"),
                                                 MSG_INIT("a plain attack"),
                                                 MSG_INIT("offensive"),
                                                 MSG_INIT("one that moves its user"),
                                                 MSG_INIT("one that shoves"),
                                                 MSG_INIT("one that makes something"),
                                                 MSG_INIT("aimed at a free cell"),
                                                 MSG_INIT("channelled"),
                                                 MSG_INIT("an interrupt"),
                                                 MSG_INIT("one with a cooldown"),
                                                 MSG_INIT("one with a cost"),
                                                 MSG_INIT("one that a sigil changes"),
                                                 MSG_INIT("aimed twice"),
                                                 MSG_INIT("one with a fuse"),
                                                 MSG_INIT("a copied one"),
                                                 MSG_INIT("the last one used (plain attacks aside)"),
                                                 MSG_INIT("ready"),
                                                 MSG_INIT("passive"),
                                                 MSG_INIT("set off by something else")};

Message in_hand_reason(Symbol symbol) {
    // Translators: each of these follows "the cause is".
    static const Message reasons[] = {MSG_INIT("a power"), MSG_INIT("a status"), MSG_INIT("the ground"),
                                      MSG_INIT("a push"),  MSG_INIT("a pull"),   MSG_INIT("a throw"),
                                      MSG_INIT("a rush"),  MSG_INIT("a swap"),   MSG_INIT("a teleport")};
    return reasons[symbol.argument];
}

Message in_hand_quantity(const Perspective *perspective, Symbol symbol) {
    static const Message stats[] = {MSG_INIT("the cost of {power}"), MSG_INIT("the full cooldown of {power}"),
                                    MSG_INIT("the range of {power}"), MSG_INIT("the radius of {power}")};
    Message power =
        symbol.subject == SUBJECT_USER
            ? MSG("that power")
            : role_owning(perspective->arena, perspective_role(perspective, symbol.subject), MSG("wind-up"));
    return message_copy(perspective->arena, MSG_WITH(stats[symbol.argument], power));
}

Message in_hand_state(const Perspective *perspective, Symbol symbol) {
    const Content *content = perspective_content(perspective);
    DefRef asked = (DefRef)symbol.argument;
    switch (symbol.kind) {
    case SYMBOL_POWER:
        return msg_record(content, KIND_POWER, asked);
    case SYMBOL_POWER_KIND:
        return KINDS_OF_POWER[asked];
    case SYMBOL_SCHOOL:
        return MSG_IN(perspective->arena, "of the {school:lower} school",
                      msg_data(content_school(content, asked)->head.name));
    case SYMBOL_DEALS:
        return msg_record(content, KIND_DAMAGE_TYPE, asked);
    case SYMBOL_SHAPE:
        return SHAPES[asked];
    default:
        return QUALITIES[asked];
    }
}
