#include "text/tooltips/formulas/place_words.h"

#include "content/defs/varying.h"

static Message named_place_words(const Perspective *perspective, MarkRef mark) {
    return MSG_IN(perspective->arena, "the mark {mark}",
                  msg_record(perspective_content(perspective), KIND_MARK, mark));
}

static Message base_words(const Perspective *perspective, PlaceBase base) {
    switch (base.kind) {
    case BASE_SELF:
        return role_object(perspective->user);
    case BASE_TARGET:
        return role_object(perspective->target);
    case BASE_SECOND:
        return MSG("the second aim");
    case BASE_SOURCE:
        return role_object(ROLE_MAKER);
    case BASE_BLOCKER:
        return role_object(ROLE_BLOCKER);
    case BASE_LAST_CELL:
        return MSG("the cell just stepped from");
    case BASE_MARK:
        return named_place_words(perspective, base.mark);
    default:
        return MSG("the aimed cell");
    }
}

// A formula that varies is told as it is written, so it counts as positive.
static bool is_negative(const Perspective *perspective, const Formula *formula) {
    return formula_is_constant(formula) && symbols_value(formula, &perspective->subjects) < 0;
}

static Message ahead_words(const Perspective *perspective, const PlaceDef *place, Message count,
                           Message start) {
    static const Message ways[][2] = {
        [BASE_NONE] = {MSG_INIT("{count} beyond {place}"), MSG_INIT("{count} short of {place}")},
        [BASE_ALONG_AIM] = {MSG_INIT("{count} from {place} in the aimed direction"),
                            MSG_INIT("{count} from {place} against the aimed direction")},
        [BASE_FACING] = {MSG_INIT("{count} in front of {place}"), MSG_INIT("{count} behind {place}")},
        [BASE_NORTH] = {MSG_INIT("{count} north of {place}"), MSG_INIT("{count} south of {place}")}};
    bool is_back = is_negative(perspective, &place->ahead);
    PlaceBase toward = place->toward;
    if (!toward.kind && place->from.kind == BASE_SELF)
        toward.kind = perspective->is_in_hook || perspective->is_unaimed ? BASE_TARGET : BASE_AIM;
    if (!toward.kind || (toward.kind >= BASE_ALONG_AIM && toward.kind <= BASE_NORTH))
        return message_copy(perspective->arena, MSG_WITH(ways[toward.kind][is_back], count, start));
    return message_copy(perspective->arena,
                        MSG_WITH(is_back ? MSG_PATTERN("{count} from {place} away from {other}")
                                         : MSG_PATTERN("{count} from {place} toward {other}"),
                                 count, start, base_words(perspective, toward)));
}

static Message right_words(const Perspective *perspective, const PlaceDef *place, Message count,
                           Message start) {
    static const Message ways[][2] = {
        {MSG_INIT("{count} to the right of {place}"), MSG_INIT("{count} to the left of {place}")},
        {MSG_INIT("{count} east of {place}"), MSG_INIT("{count} west of {place}")}};
    return message_copy(
        perspective->arena,
        MSG_WITH(ways[place->toward.kind == BASE_NORTH][is_negative(perspective, &place->right)], count,
                 start));
}

Message place_measured_words(const Perspective *perspective, const MarkDef *mark, Message ahead,
                             Message right) {
    static const Message cells[] = {
        [STOPS_NEVER] = MSG_INIT("the cell {where}"),
        [STOPS_BEFORE_WALL] = MSG_INIT("the last cell short of a wall up to {where}"),
        [STOPS_BEFORE_ANYTHING] = MSG_INIT("the last clear cell up to {where}"),
        [STOPS_AT_ANYTHING] = MSG_INIT("the first wall or creature up to {where}"),
        [STOPS_AT_FREE] = MSG_INIT("the first free cell up to {where}")};
    const PlaceDef *place = &mark->place;
    Message words = base_words(perspective, place->from);
    if (!message_is_empty(ahead))
        words = ahead_words(perspective, place, ahead, words);
    if (!message_is_empty(right))
        words = right_words(perspective, place, right,
                            message_is_empty(ahead) ? words
                                                    : MSG_IN(perspective->arena, "the cell {where}", words));
    if (message_is_empty(ahead) && message_is_empty(right))
        return words;
    return formula_given(&place->passes) && !place->stops
               ? MSG_IN(perspective->arena, "the last cell reached on the way to {where}", words)
               : message_copy(perspective->arena, MSG_WITH(cells[place->stops], words));
}

bool place_goes_by_name(const MarkDef *mark) {
    return !mark_is_worked_out(mark) || formula_given(&mark->place.finds) ||
           formula_given(&mark->place.passes) || !formula_is_constant(&mark->place.ahead) ||
           !formula_is_constant(&mark->place.right);
}

static Message count_words(const Perspective *perspective, const Formula *formula) {
    int count = abs(symbols_value(formula, &perspective->subjects));
    return count ? msg_int(count) : (Message){0};
}

Message place_cell_words(const Perspective *perspective, MarkRef mark) {
    const MarkDef *def = content_mark(perspective_content(perspective), mark);
    if (place_goes_by_name(def))
        return named_place_words(perspective, mark);
    return place_measured_words(perspective, def, count_words(perspective, &def->place.ahead),
                                count_words(perspective, &def->place.right));
}

bool place_is_blocker(const MarkDef *mark) {
    return mark->place.from.kind == BASE_BLOCKER && !place_goes_by_name(mark) &&
           !formula_given(&mark->place.ahead) && !formula_given(&mark->place.right);
}

Message place_creature_words(const Perspective *perspective, MarkRef mark) {
    if (place_is_blocker(content_mark(perspective_content(perspective), mark)))
        return role_object(ROLE_BLOCKER);
    if (content_mark(perspective_content(perspective), mark)->holds == HOLDS_CREATURE)
        return MSG_IN(perspective->arena, "the creature marked as {mark}",
                      msg_record(perspective_content(perspective), KIND_MARK, mark));
    return MSG_IN(perspective->arena, "anyone at {place}", place_cell_words(perspective, mark));
}

Message place_subject_words(const Perspective *perspective, int subject) {
    MarkRef mark =
        subject == SUBJECT_USER && perspective->has_doer ? perspective->doer_mark : subject_mark(subject);
    return mark ? place_creature_words(perspective, mark)
                : role_object(perspective_role(perspective, subject));
}
