#include "protocol/line.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static int without_last_character(const char *text, int start, int end) {
    while (end > start && char_continues(text[end - 1]))
        end--;
    return end > start ? end - 1 : end;
}

void line_add(Line *line, Colour colour, const char *format, ...) {
    int start = (int)strlen(line->text);
    va_list arguments;
    va_start(arguments, format);
    int end = start + vsnprintf(line->text + start, (size_t)(LINE_BYTES - start), format, arguments);
    va_end(arguments);
    if (end >= LINE_BYTES) {
        end = without_last_character(line->text, start, LINE_BYTES - 1);
        line->text[end] = '\0';
    }
    if (colour != INK_PLAIN && end > start && line->spans.count < LINE_SPANS)
        line->spans.items[line->spans.count++] = (InkSpan){start, end, colour};
}
