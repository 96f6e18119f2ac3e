#include "protocol/card.h"

Card card_new(const DefHead *head, SpriteRef icon, Message subtitle) {
    Card card = {.title = msg_ink(INK_GOLD, msg_data(head->name)),
                 .description = msg_data(head->description),
                 .place = head->place,
                 .icon = icon};
    card.subtitle = message_copy(&card.arena, subtitle);
    return card;
}

void card_free(Card *card) {
    arena_free(&card->arena);
    VEC_FREE(card->rows);
    VEC_FREE(card->lines);
    *card = (Card){0};
}

bool card_has_line(const Card *card, Message sentence) {
    EACH (const CardLine, line, card->lines)
        if (message_equal(line->text, sentence))
            return true;
    return false;
}

void card_say(Card *card, Message sentence) {
    if (!message_is_empty(sentence))
        VEC_PUSH(card->lines, (CardLine){message_copy(&card->arena, sentence)});
}

void card_aside(Card *card, Message sentence) {
    if (!message_is_empty(sentence))
        VEC_PUSH(card->lines, (CardLine){message_copy(&card->arena, sentence), true});
}

void card_fact(Card *card, Message label, Message value) {
    if (card->facts.count == CARD_FACTS)
        card_say(card, msg_ink(INK_QUIET, MSG("{label}: {value}.", label, value)));
    else
        card->facts.items[card->facts.count++] =
            (CardFact){message_copy(&card->arena, label), message_copy(&card->arena, value)};
}

void card_row(Card *card, CardRow row) {
    Arena *arena = &card->arena;
    VEC_PUSH(card->rows, (CardRow){message_copy(arena, row.label), message_copy(arena, row.own),
                                   message_copy(arena, row.worn), row.trend});
}

Message card_row_sentence(Arena *arena, const CardRow *row) {
    if (message_is_empty(row->worn) || message_equal(row->own, row->worn))
        return MSG_IN(arena, "{label}: {value}.", row->label, row->own);
    if (row->trend == TREND_SAME)
        return MSG_IN(arena, "{label}: {value}, in place of {worn}.", row->label, row->own, row->worn);
    return row->trend == TREND_BETTER
               ? MSG_IN(arena, "{label}: {value}, better than {worn}.", row->label, row->own, row->worn)
               : MSG_IN(arena, "{label}: {value}, worse than {worn}.", row->label, row->own, row->worn);
}
