#include "text/tooltips/empowerment.h"

#include <string.h>

typedef VEC(Message) Messages;

// A few words with nothing to fill in, such as "the target".
static bool is_phrase(Message message) {
    return message.kind == MESSAGE_WORDS && !message.arguments.count;
}

// Whether they read the same but for their numbers and for whom they name. The outermost message only
// closes the sentence, so a phrase there is all that it says.
// NOLINTNEXTLINE(misc-no-recursion): as deep as messages nest
static bool same_wording(Message one, Message other, int depth) {
    int count = one.arguments.count;
    bool same = one.kind == other.kind && count == other.arguments.count &&
                strcmp(one.text ? one.text : "", other.text ? other.text : "") == 0;
    for (int i = 0; same && i < count; i++)
        same = (depth > 0 && is_phrase(one.arguments.items[i]) && is_phrase(other.arguments.items[i])) ||
               same_wording(one.arguments.items[i], other.arguments.items[i], depth + 1);
    return same;
}

// The first name from the data in it, such as a damage type's; NULL if there is none.
// NOLINTNEXTLINE(misc-no-recursion): as deep as messages nest
static const char *first_name(Message message) {
    const char *name = message.kind == MESSAGE_DATA ? message.text : NULL;
    for (int i = 0; !name && i < message.arguments.count; i++)
        name = first_name(message.arguments.items[i]);
    return name;
}

// Whether they tell of one effect, though perhaps of another size or reach.
static bool same_effect(Message one, Message other) {
    const char *name = first_name(one);
    const char *other_name = first_name(other);
    return name && other_name ? strcmp(name, other_name) == 0 : same_wording(one, other, 0);
}

// Takes out the first line that is like `text`. False if there is none.
static bool take(Messages *lines, Message text, bool (*alike)(Message, Message)) {
    for (int i = 0; i < lines->count; i++)
        if (alike(lines->items[i], text)) {
            REMOVE_AT(*lines, i);
            return true;
        }
    return false;
}

static Messages main_lines(const Card *card) {
    Messages lines = {0};
    EACH (const CardLine, line, card->lines)
        if (!line->is_aside)
            VEC_PUSH(lines, msg_ink(0, line->text));
    return lines;
}

static bool has_fact(const Card *card, const CardFact *wanted) {
    EACH (const CardFact, fact, card->facts)
        if (message_equal(fact->label, wanted->label) && message_equal(fact->value, wanted->value))
            return true;
    return false;
}

// Empty if there are no sentences. Frees them.
static Message joined(Arena *arena, Message pattern, Messages *sentences) {
    Message all = msg_sentences(sentences->items, sentences->count);
    Message words = message_copy(arena, sentences->count && pattern.kind ? MSG_WITH(pattern, all) : all);
    VEC_FREE(*sentences);
    return words;
}

void card_empowerment(Card *card, Message lead, const Card *empowered) {
    Arena *arena = &card->arena;
    Messages lost = main_lines(card);
    Messages said = main_lines(empowered);
    Messages unmatched = {0};
    Messages added = {0};
    Messages changed = {0};
    Messages facts = {0};
    EACH (const Message, line, said)
        if (!take(&lost, *line, message_equal))
            VEC_PUSH(unmatched, *line);
    EACH (const Message, line, unmatched) {
        Messages *list = take(&lost, *line, same_effect) ? &changed : &added;
        VEC_PUSH(*list, *line);
    }
    EACH (const CardFact, fact, empowered->facts)
        if (!has_fact(card, fact))
            VEC_PUSH(facts, MSG_IN(arena, "{label}: {value}.", fact->label, fact->value));
    Message also = changed.count ? MSG_PATTERN("Also: {sentences}") : (Message){0};
    card_aside(card, MSG_SENTENCES(msg_ink(INK_SIGIL, lead), joined(arena, (Message){0}, &facts),
                                   joined(arena, MSG_PATTERN("Instead: {sentences}"), &changed),
                                   joined(arena, also, &added),
                                   joined(arena, MSG_PATTERN("No longer: {sentences}"), &lost)));
    EACH (const CardLine, line, empowered->lines)
        if (line->is_aside && !card_has_line(card, line->text))
            card_aside(card, line->text);
    VEC_FREE(said);
    VEC_FREE(unmatched);
}
