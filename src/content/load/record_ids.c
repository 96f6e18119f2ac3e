#include "content/load/record_ids.h"

DefRef record_ids_find(Loader *loader, DefKind kind, Span id, int layer) {
    KindStore *store = &loader->store->kinds[kind];
    for (int index = name_map_get(&store->latest_renames, id); index;) {
        const Rename *rename = &store->renames.items[index - 1];
        if (layer >= rename->layer)
            break;
        id = span_of(rename->new_id);
        index = rename->earlier;
    }
    DefRef ref = name_map_get(&store->ids, id);
    if (ref)
        store->records.items[ref - 1].is_used = true;
    return ref;
}

const char *record_ids_vacate(Loader *loader, const Record *record, const char *id) {
    KindStore *store = &loader->store->kinds[record->kind];
    const char *source = record->owner ? loader->store->mods.items[record->owner].id : "game";
    char *new_id = span_copy_lower(span_of(text_format(loader->arena, "%s-%s", id, source)), loader->arena);
    while (name_map_get(&store->ids, span_of(new_id)))
        new_id = text_format(loader->arena, "%s-", new_id);
    VEC_PUSH(store->renames,
             (Rename){new_id, loader->layer, name_map_get(&store->latest_renames, span_of(id))});
    name_map_set(&store->latest_renames, id, store->renames.count);
    name_map_set(&store->ids, new_id, name_map_get(&store->ids, span_of(id)));
    name_map_set(&store->ids, id, 0);
    return new_id;
}

bool record_ids_left_out(const Loader *loader, DefKind kind, Span id, int layer) {
    return (kind == KIND_CLASS || kind == KIND_SPECIALISATION) &&
           name_map_get(&loader->store->kinds[kind].removed_by, id) > layer;
}
