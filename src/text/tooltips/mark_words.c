#include "text/tooltips/mark_words.h"

#include "text/tooltips/formulas/formula_words.h"

static Message name_of(const Perspective *perspective, MarkRef mark) {
    return msg_record(perspective_content(perspective), KIND_MARK, mark);
}

Message mark_recipient(const Perspective *perspective, const Effect *effect) {
    const MarkDef *mark = content_mark(perspective_content(perspective), effect->to_mark);
    if (!effect->to_mark || mark->holds != HOLDS_CREATURE)
        return (Message){0};
    Message name = name_of(perspective, effect->to_mark);
    return mark->recalls == RECALL_EACH ? MSG_IN(perspective->arena, "each creature marked as {mark}", name)
                                        : MSG_IN(perspective->arena, "the creature marked as {mark}", name);
}

Message mark_options_applied(const Perspective *perspective, const Effect *effect, Message clause) {
    Arena *arena = perspective->arena;
    const MarkDef *to = content_mark(perspective_content(perspective), effect->to_mark);
    if (effect->to_mark && to->holds == HOLDS_CELL) {
        Message name = name_of(perspective, effect->to_mark);
        clause = to->recalls == RECALL_EACH ? MSG_IN(arena, "at each {mark} mark, {effect}", name, clause)
                                            : MSG_IN(arena, "at the mark {mark}, {effect}", name, clause);
    }
    if (effect->from_mark)
        clause = MSG_IN(arena, "{effect}, measured from the mark {mark}", clause,
                        name_of(perspective, effect->from_mark));
    if (!formula_given(&effect->passed))
        return clause;
    Amount amount = amount_of(perspective, &effect->passed);
    return amount_finish(
        perspective, &amount,
        MSG_IN(arena, "{effect}, with a strength of {amount}", clause, amount_lead(perspective, &amount)));
}

Message mark_explained(Arena *arena, const MarkDef *mark) {
    static const Message recalls[] = {
        [RECALL_NEWEST] = MSG_INIT("The last {count} are kept, and the newest counts."),
        [RECALL_OLDEST] = MSG_INIT("The last {count} are kept, and the oldest counts."),
        [RECALL_NEXT] = MSG_INIT("The last {count} are kept, and each leads to the next."),
        [RECALL_EACH] = MSG_INIT("The last {count} are kept.")};
    Message none = {0};
    Message kept =
        mark->keeps > 1 ? message_copy(arena, MSG_WITH(recalls[mark->recalls], msg_int(mark->keeps))) : none;
    Message lasts =
        mark->duration ? MSG_IN(arena, "Lasts {time}.", msg_time(arena, mark->duration * ROUND_TICKS)) : none;
    Message floor = mark->per_floor ? MSG("Starts afresh on each floor.") : none;
    return mark->keeps > 1 || mark->duration || mark->per_floor
               ? message_copy(arena, MSG_SENTENCES(kept, lasts, floor))
               : none;
}
