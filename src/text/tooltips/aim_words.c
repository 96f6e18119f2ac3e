#include "text/tooltips/aim_words.h"

#include "base/text.h"
#include "protocol/phrases.h"

static const char *mark_at(const DrawnArea *drawn, Point at) {
    EACH (const Point, cell, drawn->cells)
        if (point_equal(*cell, at))
            return "●";
    return at.x || at.y ? "○" : "◌";
}

// `least` and `most` are the corners of what is hit. A drawing too large for a card is left to the preview.
static void show_drawing(Card *card, const DrawnArea *drawn, Point least, Point most) {
    enum { LARGEST = 9 };
    Rect box = {int_min(least.x, 0), int_min(least.y, 0)};
    box.width = int_max(most.x, 0) - box.x + 1;
    box.height = int_max(most.y, 0) - box.y + 1;
    if (box.width > LARGEST || box.height > LARGEST)
        return;
    TextBuffer picture = {0};
    EACH_POINT (at, box)
        text_add(&picture, "%s%s", at.x > box.x ? " " : at.y > box.y ? "\n" : "", mark_at(drawn, at));
    card_aside(card, msg_ink(INK_GOLD, msg_verbatim(picture.items)));
    VEC_FREE(picture);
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
    show_drawing(card, drawn, least, most);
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

void card_aiming(Card *card, const PowerDef *power) {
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
        card_say(card, second->target ? MSG("Covers the line between the two aims.")
                                      : MSG("Covers the line from you to your aim."));
    if (power->steered && power->use == USE_CHANNEL)
        card_say(card, power->steer_angle ? MSG("You can turn it by up to {angle}° for each repeat.",
                                                msg_int(power->steer_angle))
                                          : MSG("You can aim it anew for each repeat."));
}
