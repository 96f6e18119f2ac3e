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
    return effect->to_mark && mark->holds == HOLDS_CELL &&
           !(mark_is_worked_out(mark) && is_on_creature && !mark_is_a_set(mark));
}

// "each power noted as Spent"
static Message marked_things(const Perspective *perspective, MarkRef ref, Message thing) {
    static const Message ways[][2] = {
        {MSG_INIT("the {thing} noted as {mark}"), MSG_INIT("the {thing} that counts as {mark}")},
        {MSG_INIT("each {thing} noted as {mark}"), MSG_INIT("each {thing} that counts as {mark}")},
        {MSG_INIT("a random {thing} noted as {mark}"), MSG_INIT("a random {thing} that counts as {mark}")}};
    const MarkDef *mark = content_mark(perspective_content(perspective), ref);
    int way = mark_is_a_set(mark) + (mark->recalls == RECALL_RANDOM);
    return message_copy(perspective->arena,
                        MSG_WITH(ways[way][mark_is_worked_out(mark)], thing, name_of(perspective, ref)));
}

Message mark_named_words(const Perspective *perspective, const Effect *effect) {
    Arena *arena = perspective->arena;
    Named named = effect->named;
    Role whose = perspective_role(perspective, named.of_target ? SUBJECT_TARGET : SUBJECT_USER);
    if (named.how == NAMED_IN_HAND)
        return effect->ref_kind == KIND_STATUS ? MSG("that status") : MSG("that power");
    if (named.how == NAMED_RANDOM)
        return MSG_IN(arena, "one of {powers} at random", role_owning(arena, whose, MSG("powers")));
    if (named.how != NAMED_BY_MARK)
        return role_owning(arena, whose, named.how == NAMED_ATTACK ? MSG("plain attack") : MSG("last power"));
    Message name = name_of(perspective, named.mark);
    if (effect->ref_kind == KIND_MONSTER)
        return MSG_IN(arena, "a creature of the kind noted as {mark}", name);
    return marked_things(perspective, named.mark,
                         effect->ref_kind == KIND_STATUS ? MSG("status") : MSG("power"));
}

Message mark_recipient(const Perspective *perspective, const Effect *effect) {
    const MarkDef *mark = content_mark(perspective_content(perspective), effect->to_mark);
    if (mark_is_a_set(mark) && mark->holds == HOLDS_CREATURE &&
        (mark_is_worked_out(mark) || mark->recalls == RECALL_RANDOM))
        return marked_things(perspective, effect->to_mark, MSG("creature"));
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
        clause = to->recalls == RECALL_EACH && !mark_is_worked_out(to)
                     ? MSG_IN(arena, "at each {mark} mark, {effect}", name, clause)
                     : MSG_IN(arena, "at {place}, {effect}",
                              mark_is_a_set(to) ? marked_things(perspective, effect->to_mark, MSG("cell"))
                                                : place_cell_words(perspective, effect->to_mark),
                              clause);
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

// "the creatures within 3 cells of you"
static Message searched_words(const Perspective *perspective, const PlaceDef *place, Message where) {
    Arena *arena = perspective->arena;
    Message within = msg_cells(arena, msg_int(place->within));
    if (place->among == FINDS_POWERS || place->among == FINDS_STATUSES)
        return place->among == FINDS_POWERS ? MSG_IN(arena, "the powers known to {who}", where)
                                            : MSG_IN(arena, "the statuses on {who}", where);
    return place->among == FINDS_CELLS
               ? MSG_IN(arena, "the cells within {distance} of {place}", within, where)
               : MSG_IN(arena, "the creatures within {distance} of {place}", within, where);
}

// How many of those it takes, and which first. `best` is empty if nothing ranks them.
static Message selection_words(const Perspective *perspective, const MarkDef *mark, Message things,
                               Message best) {
    Arena *arena = perspective->arena;
    bool is_ranked = !message_is_empty(best);
    if (mark->keeps == MOST_MARK_VALUES) {
        Message all =
            mark->recalls == RECALL_RANDOM ? MSG_IN(arena, "one of {things}, at random", things) : things;
        return is_ranked ? MSG_IN(arena, "{things}, each worth ({value})", all, best) : all;
    }
    Message count = mark->keeps == 1 ? MSG("one") : msg_int(mark->keeps);
    if (is_ranked)
        return MSG_IN(arena, "of {things}, the {count} worth most, where each is worth ({value})", things,
                      count, best);
    return mark->place.among <= FINDS_CELLS ? MSG_IN(arena, "of {things}, the nearest {count}", things, count)
                                            : MSG_IN(arena, "of {things}, the first {count}", things, count);
}

static Message selection_explained(const Perspective *seeking, const MarkDef *mark, Message where) {
    static const Message counts[] = {MSG_INIT("a creature counts"), MSG_INIT("a cell counts"),
                                     MSG_INIT("a power counts"), MSG_INIT("a status counts")};
    Arena *arena = seeking->arena;
    const PlaceDef *place = &mark->place;
    Amount best = amount_of(seeking, &place->best);
    Message worth = formula_given(&place->best) ? amount_finish(seeking, &best, amount_lead(seeking, &best))
                                                : (Message){0};
    Message within = msg_cells(arena, msg_int(place->within));
    Message found = selection_words(seeking, mark, searched_words(seeking, place, where), worth);
    if (place->among == FINDS_CREATURES && !mark_is_a_set(mark))
        found = formula_given(&place->best)
                    ? MSG_IN(arena, "the creature within {distance} of {place} that is highest in ({value})",
                             within, where, worth)
                    : MSG_IN(arena, "the nearest creature within {distance} of {place}", within, where);
    Message test = formula_is_constant(&place->finds)
                       ? (Message){0}
                       : condition_required(seeking, counts[place->among], &place->finds);
    return message_copy(arena, MSG_SENTENCES(sentence_of(arena, found), sentence_of(arena, test)));
}

Message mark_place_explained(const Perspective *perspective, const MarkDef *mark) {
    static const Message lines[] = {[LINES_STRAIGHT] =
                                        MSG_INIT("Only along a row, a column or a diagonal from there."),
                                    [LINES_ORTHOGONAL] = MSG_INIT("Only along a row or a column from there."),
                                    [LINES_DIAGONAL] = MSG_INIT("Only along a diagonal from there.")};
    Arena *arena = perspective->arena;
    const PlaceDef *place = &mark->place;
    Message where = place_measured_words(perspective, mark, distance_words(perspective, &place->ahead),
                                         distance_words(perspective, &place->right));
    Perspective seeking = *perspective;
    seeking.target = ROLE_VICTIM;
    seeking.subjects.target = NULL;
    Message way =
        formula_given(&place->passes)
            ? sentence_of(arena, condition_required(&seeking, MSG("the way goes on to the next cell"),
                                                    &place->passes))
            : (Message){0};
    if (!formula_given(&place->finds))
        return message_copy(arena, MSG_SENTENCES(sentence_of(arena, where), way));
    if (place->among == FINDS_CELLS)
        seeking.target = ROLE_CELL;
    if (place->among > FINDS_CELLS && place->from.kind != BASE_SELF)
        seeking.user = ROLE_VICTIM;
    seeking.is_of_any_power = true;
    return message_copy(arena,
                        MSG_SENTENCES(selection_explained(&seeking, mark, where), lines[place->along], way));
}

Message mark_explained(Arena *arena, const MarkDef *mark) {
    static const Message recalls[] = {
        [RECALL_NEWEST] = MSG_INIT("The last {count} are kept, and the newest counts."),
        [RECALL_OLDEST] = MSG_INIT("The last {count} are kept, and the oldest counts."),
        [RECALL_NEXT] = MSG_INIT("The last {count} are kept, and each leads to the next."),
        [RECALL_EACH] = MSG_INIT("The last {count} are kept."),
        [RECALL_RANDOM] = MSG_INIT("The last {count} are kept, and one is taken at random.")};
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
