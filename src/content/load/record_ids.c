#include "content/load/record_ids.h"

// A draft's new records lie beyond the table's count, and are not indexed.
static DefRef find_drafted(const Loader *loader, DefKind kind, Span id) {
    for (DefRef ref = content_count(loader->content, kind) + 1;
         ref <= loader->store->kinds[kind].records.count; ref++)
        if (span_is(id, loader_record(loader, kind, ref)->id))
            return ref;
    return 0;
}

DefRef record_ids_find(Loader *loader, DefKind kind, Span id, int layer) {
    KindStore *store = &loader->store->kinds[kind];
    Span written = id;
    for (int index = name_map_get(&store->latest_renames, id); index;) {
        const Rename *rename = &store->renames.items[index - 1];
        if (layer >= rename->layer)
            break;
        id = span_of(rename->new_id);
        index = rename->earlier;
    }
    DefRef ref = name_map_get(&store->ids, id);
    if (!ref && loader->draft_file)
        ref = find_drafted(loader, kind, id);
    loader_tell(loader, written, (Lookup){AMONG_RECORDS, .table = (int)kind, ref});
    if (ref)
        store->records.items[ref - 1].is_used = true;
    return ref;
}

AssetRef record_ids_find_asset(const Loader *loader, AssetKind kind, Span name, int layer) {
    const AssetStore *store = &loader->store->assets[kind];
    loader_tell(loader, name, (Lookup){AMONG_ASSETS, .table = (int)kind});
    AssetRef ref = name_map_get(&store->names, name);
    const Asset *asset = ref ? &store->files.items[ref - 1] : NULL;
    if (!asset || !asset->namesake || layer < asset->namesake_from)
        return ref;
    bool is_replaced_since =
        asset->layer > store->files.items[asset->namesake - 1].layer && layer >= asset->layer;
    return is_replaced_since ? ref : asset->namesake;
}

const StatFamily STAT_FAMILIES[] = {{KIND_DISCIPLINE, STAT_DISCIPLINE, ""},
                                    {KIND_SCHOOL, STAT_AFFINITY, "affinity_"},
                                    {KIND_DAMAGE_TYPE, STAT_RESIST, "resist_"},
                                    {0}};

int record_ids_find_stat(Loader *loader, Span name, int layer) {
    loader_tell(loader, name, (Lookup){AMONG_STATS});
    for (const StatFamily *family = STAT_FAMILIES; family->prefix; family++) {
        Span id = name;
        if (!loader->store->kinds[family->kind].renames.count || !span_take_prefix(&id, family->prefix))
            continue;
        DefRef ref = record_ids_find(loader, family->kind, id, layer);
        if (ref)
            return (int)family->first + ref - 1;
    }
    return name_map_get(&loader->store->stats, name) - 1;
}

bool record_ids_stat_left_out(const Loader *loader, Span name, int layer) {
    for (const StatFamily *family = STAT_FAMILIES; family->prefix; family++) {
        Span id = name;
        if (span_take_prefix(&id, family->prefix) && record_ids_left_out(loader, family->kind, id, layer))
            return true;
    }
    return false;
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

// A mod that removes a floor or a unique need not know of the routes that the game has built round it.
static bool is_about_routes(const Loader *loader, int layer) {
    if (!loader->record || !loader->entry->field || layer > 0) // a default has no field
        return false;
    DefKind kind = loader->record->kind;
    return kind == KIND_WAY || kind == KIND_REWARD || kind == KIND_WAGER ||
           (kind == KIND_THEME && entry_is(loader->entry, "unique")) || entry_is(loader->entry, "victory") ||
           (kind == KIND_FLOOR && (entry_is(loader->entry, "beside") || entry_is(loader->entry, "leads_to")));
}

bool record_ids_left_out(const Loader *loader, DefKind kind, Span id, int layer) {
    const KindStore *store = &loader->store->kinds[kind];
    bool is_in_pouch = loader->record && loader->record->kind == KIND_POUCH;
    bool is_in_deed = loader->record && loader->record->kind == KIND_DEED;
    return (kind == KIND_CLASS || kind == KIND_SPECIALISATION || is_in_pouch || is_in_deed ||
            is_about_routes(loader, layer) || layer < store->first_layer) &&
           name_map_get(&store->removed_by, id) > layer;
}
