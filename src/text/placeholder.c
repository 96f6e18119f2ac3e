#include "text/placeholder.h"

#include <string.h>

// Further names are plain text. It keeps looking one up cheap, whatever a file holds.
enum { MOST_ARGUMENTS = 32 };

static Span word_at(const char *start) {
    const char *end = start + (*start == '#'); // a [text] record may write a number as {#1}
    while (char_is_word(*end))
        end++;
    return span_between(start, end);
}

bool placeholder_next(const char **at, Placeholder *found) {
    for (const char *open = strchr(*at, '{'); open; open = strchr(open + 1, '{')) {
        Span name = word_at(open + 1);
        Span form = *span_end(name) == ':' ? word_at(span_end(name) + 1) : (Span){span_end(name), 0};
        if (form.length && *span_end(form) == ':') // as in {elite:monster:genitive}
            form = span_between(form.start, span_end(word_at(span_end(form) + 1)));
        if (name.length && *span_end(form) == '}') {
            *at = span_end(form) + 1;
            *found = (Placeholder){span_between(open, *at), name, form};
            return true;
        }
    }
    return false;
}

static int index_among(const Span *names, int count, Span name) {
    for (int i = 0; i < count; i++)
        if (names[i].length == name.length && memcmp(names[i].start, name.start, (size_t)name.length) == 0)
            return i;
    return -1;
}

static int list_names(const char *english, Span *names) {
    int count = 0;
    for (Placeholder each; count < MOST_ARGUMENTS && placeholder_next(&english, &each);)
        if (index_among(names, count, each.name) < 0)
            names[count++] = each.name;
    return count;
}

int placeholder_index(const char *english, Span name) {
    Span names[MOST_ARGUMENTS];
    return index_among(names, list_names(english, names), name);
}

int placeholder_count(const char *english) {
    Span names[MOST_ARGUMENTS];
    return list_names(english, names);
}
