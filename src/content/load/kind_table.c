#include "content/load/kind_table.h"

DefKind kind_table_find(KindTable table, const char *name) {
    DefKind kind = 0;
    Span word = span_of(name);
    while (kind < KIND_COUNT && !span_is(word, table[kind]->name))
        kind++;
    return kind;
}

const char *kind_table_nearest(KindTable table, const char *name) {
    Suggestion suggestion = {span_of(name)};
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        suggestion_offer(&suggestion, table[kind]->name);
    return suggestion.best;
}
