#include "content/study/passage.h"

#include "base/geometry.h"
#include "content/mods/sources.h"

#include <limits.h>
#include <string.h>

static const Passage WHOLE = {1, INT_MAX};

static const char *next_line(const char *at) {
    at += strcspn(at, "\r\n");
    return at + (at[0] != '\0') + (at[0] == '\r' && at[1] == '\n');
}

static int count_breaks(const char *from, const char *to) {
    int breaks = 0;
    for (; from < to; from++)
        breaks += (from[0] == '\n') | ((from[0] == '\r') & (from[1] != '\n'));
    return breaks;
}

// From the last `[kind]` line that is above `first` to the first that is below `last`.
static Passage widen(Span text, int first, int last) {
    Passage passage = WHOLE;
    int line = 1;
    for (const char *at = text.start; *at && passage.end == WHOLE.end; at = next_line(at), line++) {
        bool is_header = at[strspn(at, " \t")] == '[';
        passage.first = is_header && line < first ? line : passage.first;
        passage.end = is_header && line > last ? line : passage.end;
    }
    return passage;
}

Edit passage_edited(Span before, DataText now) {
    int most = int_min(before.length, now.text.length);
    int head = 0;
    int tail = 0;
    while (head < most && before.start[head] == now.text.start[head])
        head++;
    if (head == before.length && head == now.text.length)
        return (Edit){0};
    if (source_is_plot(now.file))
        return (Edit){WHOLE};
    while (tail < most - head && span_end(before)[-1 - tail] == span_end(now.text)[-1 - tail])
        tail++;
    head -= head > 0 && before.start[head - 1] == '\r'; // what follows decides whether that ends a line
    int first = 1 + count_breaks(now.text.start, now.text.start + head);
    int breaks = count_breaks(now.text.start + head, span_end(now.text) - tail);
    return (Edit){widen(now.text, first, first + breaks),
                  breaks - count_breaks(before.start + head, span_end(before) - tail)};
}

Passage passage_around(DataText now, int line) {
    return source_is_plot(now.file) ? WHOLE : widen(now.text, line + 1, line);
}

int passage_follow(Edit edit, int line) {
    if (line < edit.now.first)
        return line;
    return line + edit.shift >= edit.now.end ? line + edit.shift : 0;
}

static bool holds(Passage passage, int line) {
    return line >= passage.first && line < passage.end;
}

Span passage_keep(Span text, Passage one, Passage other, Arena *arena) {
    char *kept = arena_alloc(arena, (size_t)text.length + 2);
    int length = 0;
    int end = int_max(one.end, other.end);
    const char *at = text.start;
    for (int line = 1; *at && line < end; at = next_line(at), line++) {
        size_t size = holds(one, line) || holds(other, line) ? strcspn(at, "\r\n") : 0;
        memcpy(kept + length, at, size);
        length += (int)size;
        kept[length++] = '\n';
    }
    return (Span){kept, length};
}

const char *passage_find(Span text, int line, int column) {
    const char *at = text.start;
    while (*at && --line > 0)
        at = next_line(at);
    return span_skip((Span){at, (int)strcspn(at, "\r\n")}, column - 1).start;
}
