#include "content/load/kind_table.h"

DefKind kind_table_find(KindTable table, const char *name) {
    DefKind kind = 0;
    while (kind < KIND_COUNT && !span_is(span_of(name), table[kind]->name))
        kind++;
    return kind;
}

const char *kind_table_nearest(KindTable table, const char *name) {
    Suggestion suggestion = {span_of(name)};
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        suggestion_offer(&suggestion, table[kind]->name);
    return suggestion.best;
}
