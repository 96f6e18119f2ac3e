#include "tools/lsp/lines.h"

#include "base/geometry.h"
#include "tools/lsp/wire.h"

#include <string.h>

Lines lines_of(Span text) {
    Lines lines = {text};
    for (const char *at = text.start;; at += 1 + (at[0] == '\r' && at[1] == '\n')) {
        VEC_PUSH(lines.starts, (int)(at - text.start));
        at += strcspn(at, "\r\n");
        if (!*at)
            return lines;
    }
}

void lines_free(Lines *lines) {
    VEC_FREE(lines->starts);
}

static Span line_at(const Lines *lines, int index) {
    if (index >= lines->starts.count)
        return (Span){span_end(lines->text), 0};
    const char *start = lines->text.start + lines->starts.items[index];
    return (Span){start, (int)strcspn(start, "\r\n")};
}

// The loader does not count a byte-order mark.
static Span counted_part(const Lines *lines, int index) {
    Span line = line_at(lines, index);
    if (!index)
        span_take_prefix(&line, "\xef\xbb\xbf");
    return line;
}

// A character of four bytes takes two units.
static int units_of(char byte) {
    return !char_continues(byte) + ((unsigned char)byte >= 0xf0);
}

const char *lines_find(const Lines *lines, const cJSON *position) {
    int index = json_count(position, "line");
    int units = json_count(position, "character");
    if (index < 0 || units < 0)
        return NULL;
    Span line = line_at(lines, index);
    const char *at = line.start;
    while (at < span_end(line) && (units > 0 || char_continues(*at)))
        units -= units_of(*at++);
    return at;
}

Place lines_place(const Lines *lines, const cJSON *position) {
    const char *at = lines_find(lines, position);
    if (!at)
        return (Place){0};
    int index = int_min(json_count(position, "line"), lines->starts.count - 1);
    return (Place){NULL, index + 1, 1 + span_characters(span_between(counted_part(lines, index).start, at))};
}

static Point position_of(const Lines *lines, Place place) {
    Point position = {0, int_clamp(place.line - 1, 0, lines->starts.count - 1)};
    const char *end = span_skip(counted_part(lines, position.y), place.column - 1).start;
    for (const char *at = lines->text.start + lines->starts.items[position.y]; at < end; at++)
        position.x += units_of(*at);
    return position;
}

// Written as text, which for a long list is several times quicker than cJSON's objects and numbers.
cJSON *lines_range(const Lines *lines, Place start, Place end) {
    Point from = position_of(lines, start);
    Point to = position_of(lines, end);
    char text[128];
    snprintf(text, sizeof text,
             "{\"start\":{\"line\":%d,\"character\":%d},\"end\":{\"line\":%d,\"character\":%d}}", from.y,
             from.x, to.y, to.x);
    return cJSON_CreateRaw(text);
}

cJSON *lines_range_of(const Lines *lines, Place start, int length) {
    return lines_range(lines, start, (Place){NULL, start.line, start.column + length});
}

cJSON *lines_range_of_word(const Lines *lines, Place start) {
    Span rest = span_skip(counted_part(lines, int_max(0, start.line - 1)), start.column - 1);
    return lines_range_of(lines, start, span_characters(diagnostics_word(rest)));
}
