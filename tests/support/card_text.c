#include "support/card_text.h"

#include "support/fixtures.h"
#include "text/rich_text.h"

#include <string.h>

static const char *english(Card *card, Message message) {
    return rich_text(NULL, message, &card->arena).text;
}

CardText card_text(Card card) {
    TextBuffer all = {0};
    text_add(&all, "%s\n", english(&card, card.title));
    text_add(&all, "%s\n", english(&card, card.subtitle));
    EACH (const CardFact, fact, card.facts)
        text_add(&all, "%s=%s\n", english(&card, fact->label), english(&card, fact->value));
    if (!message_is_empty(card.rival))
        text_add(&all, "Rival=%s\n", english(&card, card.rival));
    EACH (const CardRow, row, card.rows)
        text_add(&all, "%s\n", english(&card, card_row_sentence(&card.arena, row)));
    EACH (const CardLine, line, card.lines)
        text_add(&all, "%s\n", english(&card, line->text));
    CardText result;
    assert_true(all.count < (int)sizeof result.text);
    text_copy_whole(result.text, sizeof result.text, all.items);
    VEC_FREE(all);
    card_free(&card);
    return result;
}

void card_expect_line(Card card, const char *line) {
    Arena arena = {0};
    CardText shown = card_text(card);
    bool found = strstr(text_format(&arena, "\n%s", shown.text), text_format(&arena, "\n%s\n", line));
    arena_free(&arena);
    if (!found)
        fail_msg("no line says '%s' in:\n%s", line, shown.text);
}
