#include "content/study/referent.h"

static Referent named(Among among, int table, Span name) {
    uint64_t hash = hash_bytes(HASH_START, (const int[]){(int)among, table}, 2 * sizeof(int));
    for (int i = 0; i < name.length; i++)
        hash = hash_bytes(hash, &(char){char_lower(name.start[i])}, 1);
    return hash;
}

Referent referent_of(const Loader *loader, const Lookup *lookup) {
    switch (lookup->among) {
    case AMONG_RECORDS: // by its id and not its DefRef, which each draft gives anew
        return lookup->found
                   ? named(AMONG_RECORDS, lookup->table,
                           span_of(loader_record(loader, (DefKind)lookup->table, (DefRef)lookup->found)->id))
                   : 0;
    case AMONG_FLAGS:
    case AMONG_OWN_FLAGS:
        return (Referent)lookup->found;
    case AMONG_NODES:
        return named(AMONG_NODES, ((const PlotDef *)lookup->list)->resource_id, lookup->word);
    case AMONG_FORMS: // a scenario's commands have some of the names that effects have
        return named(AMONG_FORMS, loader->record && loader->record->kind == KIND_SCENARIO, lookup->word);
    case AMONG_STATS:
        return name_map_get(&loader->store->stats, lookup->word) ? named(AMONG_STATS, 0, lookup->word) : 0;
    case AMONG_ASSETS:
    case AMONG_SYMBOLS:
        return named(lookup->among, lookup->table, lookup->word);
    default:
        return 0;
    }
}
