#include "text/tooltips/aim_words.h"

#include "base/text.h"
#include "protocol/phrases.h"

static const char *mark_at(const DrawnArea *drawn, Point at) {
    EACH (const Point, cell, drawn->cells)
        if (point_equal(*cell, at))
            return "●";
    return at.x || at.y ? "○" : "◌";
}

Message drawing_picture(Arena *arena, const DrawnArea *drawn) {
    enum { LARGEST = 9 };
    Point least = {0};
    Point most = {0};
    EACH (const Point, cell, drawn->cells) {
        least = (Point){int_min(least.x, cell->x), int_min(least.y, cell->y)};
        most = (Point){int_max(most.x, cell->x), int_max(most.y, cell->y)};
    }
    Rect box = {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
    if (box.width > LARGEST || box.height > LARGEST)
        return (Message){0};
    TextBuffer picture = {0};
    EACH_POINT (at, box)
        text_add(&picture, "%s%s", at.x > box.x ? " " : at.y > box.y ? "\n" : "", mark_at(drawn, at));
    Message message = msg_ink(INK_GOLD, msg_verbatim(text_format(arena, "%s", picture.items)));
    VEC_FREE(picture);
    return message;
}

static void describe_drawing(Card *card, const PowerDef *power) {
    const DrawnArea *drawn = &power->drawn;
    Point least = {MAX_RADIUS, MAX_RADIUS};
    Point most = {-MAX_RADIUS, -MAX_RADIUS};
    EACH (const Point, cell, drawn->cells) {
        least = (Point){int_min(least.x, cell->x), int_min(least.y, cell->y)};
        most = (Point){int_max(most.x, cell->x), int_max(most.y, cell->y)};
    }
    Message count = msg_int(drawn->cells.count);
    Message width = msg_int(most.x - least.x + 1);
    Message length = msg_int(most.y - least.y + 1);
    card_say(
        card,
        drawn->anchor == ANCHOR_USER || !power_is_aimed(power)
            ? MSG_N("Covers {n} cell in a pattern {width} wide and {length} long, placed on you.",
                    "Covers {n} cells in a pattern {width} wide and {length} long, placed on you.", count,
                    width, length)
            : MSG_N("Covers {n} cell in a pattern {width} wide and {length} long, placed where you aim.",
                    "Covers {n} cells in a pattern {width} wide and {length} long, placed where you aim.",
                    count, width, length));
    if (drawn->turns)
        card_say(card, power->second.target && drawn->anchor == ANCHOR_AIM
                           ? MSG("The pattern turns to face your second aim.")
                           : MSG("The pattern turns to face the way you aim."));
    card_aside(card, drawing_picture(&card->arena, drawn));
}

static Message second_target_words(const SecondAimDef *second) {
    if (second->target == SECOND_DIRECTION)
        return MSG_C("second aim", "a direction");
    if (second->needs_room)
        return MSG_C("second aim", "a free cell");
    if (second->target_type & WHO_GROUND)
        return MSG_C("second aim", "a cell");
    if (second->target_type == WHO_HOSTILE)
        return MSG_C("second aim", "a foe");
    return second->target_type & (WHO_HOSTILE | WHO_PLACEABLE) ? MSG_C("second aim", "a target")
                                                               : MSG_C("second aim", "an ally");
}

Message chain_sentences(Arena *arena, const PowerDef *power) {
    bool reaches_user = power->jumps_to_user && power->affects & WHO_SELF;
    return message_copy(
        arena, MSG_SENTENCES(MSG("Leaps up to {distance}.", msg_cells(arena, msg_int(power->radius))),
                             power->revisits ? MSG("Can come back to those that it has hit.")
                                             : MSG("Hits nobody twice."),
                             reaches_user                    ? MSG("Can leap to its user.")
                             : power->affects & WHO_FRIENDLY ? MSG("Never leaps to its user.")
                                                             : (Message){0}));
}

static void describe_limits(Card *card, const PowerDef *power) {
    static const Message lines[] = {[LINES_STRAIGHT] =
                                        MSG_INIT("Aimed only along a row, a column or a diagonal."),
                                    [LINES_ORTHOGONAL] = MSG_INIT("Aimed only along a row or a column."),
                                    [LINES_DIAGONAL] = MSG_INIT("Aimed only along a diagonal.")};
    card_say(card, lines[power->aim_lines]);
    if (power->min_range)
        card_say(card,
                 MSG("Aimed at least {distance} away.", msg_cells(&card->arena, msg_int(power->min_range))));
    if (power->cooldown && power->cooldown_in_turns)
        card_say(card, MSG("Its cooldown is counted in your turns."));
    if (power->exact_cost)
        card_aside(card, MSG("Fatigue does not raise its cost."));
    if (power->shape == SHAPE_CHAIN)
        card_say(card, chain_sentences(&card->arena, power));
}

void card_aiming(Card *card, const PowerDef *power) {
    describe_limits(card, power);
    const SecondAimDef *second = &power->second;
    if (second->target)
        card_say(card,
                 MSG_WITH(second->from == ANCHOR_USER
                              ? MSG_PATTERN("Takes a second aim: {target}, up to {distance} from you.")
                              : MSG_PATTERN("Takes a second aim: {target}, up to {distance} from the first."),
                          second_target_words(second), msg_cells(&card->arena, msg_int(second->range))));
    if (power->shape == SHAPE_DRAWN)
        describe_drawing(card, power);
    if (power->shape == SHAPE_BETWEEN)
        card_aside(card, second->target ? MSG("Covers the line between the two aims.")
                                        : MSG("Covers the line from you to your aim."));
    if (power->steered && power->use == USE_CHANNEL)
        card_say(card, power->steer_angle ? MSG("You can turn it by up to {angle}° for each repeat.",
                                                msg_int(power->steer_angle))
                                          : MSG("You can aim it anew for each repeat."));
}
