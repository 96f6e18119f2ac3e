#include "game/tooltip_text.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Figure figure_whole(int number) {
    return figure_span((Interval){number, number});
}

Figure figure_percent(int number) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%d%%", number);
    return figure;
}

Figure figure_span(Interval span) {
    Figure figure;
    int length = snprintf(figure.text, sizeof figure.text, "%d", span.low);
    if (span.high != span.low)
        snprintf(figure.text + length, sizeof figure.text - (size_t)length, "–%d", span.high);
    return figure;
}

Figure figure_share(int part, int whole) {
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%d/%d", part, whole);
    return figure;
}

Figure figure_rounds(Tick ticks) {
    int tenths = int_divide_up(int_max(ticks, 0), ROUND_TICKS / 10);
    Figure figure = figure_whole(tenths / 10);
    if (tenths % 10)
        snprintf(figure.text, sizeof figure.text, "%d.%d", tenths / 10, tenths % 10);
    return figure;
}

Colour tooltip_pool_colour(Pool pool) {
    static const Colour colours[POOL_COUNT] = {INK_BAD, INK_MANA, INK_GOOD};
    return colours[pool];
}

void tooltip_capitalise(char *text) {
    if (*text >= 'a' && *text <= 'z')
        *text = (char)(*text - 'a' + 'A');
}

void tooltip_begin(Tooltip *tooltip, const DefHead *head, SpriteRef icon, const char *first_word,
                   const char *second_word) {
    *tooltip = (Tooltip){.title_colour = INK_GOLD, .icon = icon, .description = head->description};
    snprintf(tooltip->title, sizeof tooltip->title, "%.*s", SPAN_SHOWN(span_of(head->name)));
    snprintf(tooltip->subtitle, sizeof tooltip->subtitle, "%.*s%s%.*s", SPAN_SHOWN(span_of(first_word)),
             *first_word && *second_word ? " " : "", SPAN_SHOWN(span_of(second_word)));
    tooltip_capitalise(tooltip->subtitle);
}

bool tooltip_fact(Tooltip *tooltip, const char *label, Figure value, Colour colour) {
    if (tooltip->facts.count == TOOLTIP_FACTS)
        return false;
    TooltipFact *fact = &tooltip->facts.items[tooltip->facts.count++];
    memcpy(fact->value, value.text, sizeof fact->value);
    snprintf(fact->label, sizeof fact->label, "%s", label);
    tooltip_capitalise(fact->label);
    fact->colour = colour;
    return true;
}

void tooltip_say(Tooltip *tooltip, const Line *line) {
    int length = (int)strlen(line->text);
    if (length == 0)
        return;
    if (tooltip->lines.count == TOOLTIP_LINES) {
        tooltip->lines.items[TOOLTIP_LINES - 1] = (Line){"And more."};
        return;
    }
    Line *sentence = &tooltip->lines.items[tooltip->lines.count++];
    *sentence = *line;
    tooltip_capitalise(sentence->text);
    bool one_colour =
        line->spans.count == 1 && line->spans.items[0].end - line->spans.items[0].start == length;
    if (!strchr(".!?", line->text[length - 1]))
        line_add(sentence, one_colour ? line->spans.items[0].colour : INK_PLAIN, ".");
}

void tooltip_aside(Tooltip *tooltip, const Line *line) {
    int place = tooltip->lines.count;
    tooltip_say(tooltip, line);
    if (tooltip->lines.count > place)
        tooltip->asides |= 1U << place;
}

void tooltip_note(Tooltip *tooltip, Colour colour, const char *format, ...) {
    char text[2 * LINE_BYTES]; // longer than a line, so that line_add does the cutting
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Line line = {0};
    line_add(&line, colour, "%s", text);
    tooltip_say(tooltip, &line);
}

void tooltip_interrupt(Tooltip *tooltip, int level) {
    static const char *const reaches[] = {"", "only frail ", "", "even steady "};
    if (level)
        tooltip_note(tooltip, INK_GOLD, "Interrupts %swind-ups", reaches[level]);
}

void line_add_separator(Line *line, const char *separator) {
    size_t length = strlen(line->text);
    if (length > 0 && line->text[length - 1] != ' ')
        line_add(line, INK_PLAIN, "%s", separator);
}

void line_add_lower(Line *line, Colour colour, const char *text) {
    char *start = line->text + strlen(line->text);
    line_add(line, colour, "%s", text);
    for (; *start; start++)
        *start = char_lower(*start);
}

void line_add_rounds(Line *line, Tick ticks) {
    Figure rounds = figure_rounds(ticks);
    line_add(line, INK_PLAIN, "%s round%s", rounds.text, strcmp(rounds.text, "1") == 0 ? "" : "s");
}
