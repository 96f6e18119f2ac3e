#include "text/tooltips/mark_words.h"

#include "content/defs/effect_type.h"
#include "content/defs/varying.h"
#include "text/tooltips/formulas/formula_words.h"
#include "text/tooltips/formulas/place_words.h"

static Message name_of(const Perspective *perspective, MarkRef mark) {
    return msg_record(perspective_content(perspective), KIND_MARK, mark);
}

bool mark_leads(const Perspective *perspective, const Effect *effect) {
    const MarkDef *mark = content_mark(perspective_content(perspective), effect->to_mark);
    bool is_on_creature = effect->type->needs == NEEDS_CREATURE || effect->kind == EFFECT_CAST;
    return effect->to_mark && mark->holds == HOLDS_CELL && !(mark_is_worked_out(mark) && is_on_creature);
}

Message mark_named_words(const Perspective *perspective, const Effect *effect) {
    Arena *arena = perspective->arena;
    Named named = effect->named;
    Role whose = perspective_role(perspective, named.of_target ? SUBJECT_TARGET : SUBJECT_USER);
    if (named.how == NAMED_IN_HAND)
        return MSG("that power");
    if (named.how == NAMED_RANDOM)
        return MSG_IN(arena, "one of {powers} at random", role_owning(arena, whose, MSG("powers")));
    if (named.how != NAMED_BY_MARK)
        return role_owning(arena, whose, named.how == NAMED_ATTACK ? MSG("plain attack") : MSG("last power"));
    Message name = name_of(perspective, named.mark);
    if (effect->ref_kind == KIND_MONSTER)
        return MSG_IN(arena, "a creature of the kind noted as {mark}", name);
    return content_mark(perspective_content(perspective), named.mark)->recalls == RECALL_EACH
               ? MSG_IN(arena, "each power noted as {mark}", name)
               : MSG_IN(arena, "the power noted as {mark}", name);
}

Message mark_recipient(const Perspective *perspective, const Effect *effect) {
    const MarkDef *mark = content_mark(perspective_content(perspective), effect->to_mark);
    if (effect->to_mark && mark_is_worked_out(mark) && !mark_leads(perspective, effect))
        return place_creature_words(perspective, effect->to_mark);
    if (!effect->to_mark || mark->holds != HOLDS_CREATURE)
        return (Message){0};
    Message name = name_of(perspective, effect->to_mark);
    return mark->recalls == RECALL_EACH ? MSG_IN(perspective->arena, "each creature marked as {mark}", name)
                                        : MSG_IN(perspective->arena, "the creature marked as {mark}", name);
}

Message mark_options_applied(const Perspective *perspective, const Effect *effect, Message clause) {
    Arena *arena = perspective->arena;
    const MarkDef *to = content_mark(perspective_content(perspective), effect->to_mark);
    if (mark_leads(perspective, effect)) {
        Message name = name_of(perspective, effect->to_mark);
        clause = to->recalls == RECALL_EACH ? MSG_IN(arena, "at each {mark} mark, {effect}", name, clause)
                                            : MSG_IN(arena, "at {place}, {effect}",
                                                     place_cell_words(perspective, effect->to_mark), clause);
    }
    if (effect->from_mark)
        clause = MSG_IN(arena, "{effect}, measured from {who}", clause,
                        place_cell_words(perspective, effect->from_mark));
    if (!formula_given(&effect->passed))
        return clause;
    Amount amount = amount_of(perspective, &effect->passed);
    return amount_finish(
        perspective, &amount,
        MSG_IN(arena, "{effect}, with a strength of {amount}", clause, amount_lead(perspective, &amount)));
}

static Message distance_words(const Perspective *perspective, const Formula *formula) {
    Amount amount = amount_of(perspective, formula);
    if (formula_is_constant(formula))
        return amount.known.low ? msg_int(abs(amount.known.low)) : (Message){0};
    return MSG_IN(perspective->arena, "({value})",
                  amount_finish(perspective, &amount, amount_lead(perspective, &amount)));
}

Message mark_place_explained(const Perspective *perspective, const MarkDef *mark) {
    Arena *arena = perspective->arena;
    const PlaceDef *place = &mark->place;
    Message where = place_measured_words(perspective, mark, distance_words(perspective, &place->ahead),
                                         distance_words(perspective, &place->right));
    if (!formula_given(&place->finds))
        return sentence_of(arena, where);
    Perspective seeking = *perspective;
    seeking.target = ROLE_VICTIM;
    seeking.subjects.target = NULL;
    Message within = msg_cells(arena, msg_int(place->within));
    Amount best = amount_of(&seeking, &place->best);
    Message found =
        formula_given(&place->best)
            ? MSG_IN(arena, "the creature within {distance} of {place} that is highest in ({value})", within,
                     where, amount_finish(&seeking, &best, amount_lead(&seeking, &best)))
            : MSG_IN(arena, "the nearest creature within {distance} of {place}", within, where);
    return message_copy(
        arena, MSG_SENTENCES(sentence_of(arena, found),
                             formula_is_constant(&place->finds)
                                 ? (Message){0}
                                 : sentence_of(arena, condition_required(&seeking, MSG("a creature counts"),
                                                                         &place->finds))));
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
               ? message_copy(arena, MSG_SENTENCES(kept, mark->repeats ? MSG("Repeats count again.") : none,
                                                   lasts, floor))
               : none;
}
