#include "content/describe.h"
#include "content/load/values.h"
#include "content/rules_hash.h"

static void index_keys(KindStore *kind, const KindInfo *info) {
    field_flatten(info->schema.fields, &kind->fields);
    for (int i = 0; i < kind->fields.count; i++)
        name_map_set(&kind->keys, kind->fields.items[i].key, i + 1);
    VEC_PUSH(kind->fields, (Field){0});
}

static const char *join_mod_names(const ContentSources *sources, Arena *arena) {
    const char *names = "";
    for (int i = 0; i < sources->mod_count; i++) {
        Span name = mod_file_name(sources->mods[i]);
        names = text_format(arena, "%s%s%.*s", names, i ? ", " : "", SPAN_SHOWN(name));
    }
    return names;
}

static void read_sources(Loader *loader, const ContentSources *sources) {
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++)
        index_keys(&loader->store->kinds[kind], KINDS[kind]);
    loader->store->mod_names = join_mod_names(sources, loader->arena);
    source_read(loader, sources->base);
    for (loader->layer = 1; loader->layer <= sources->mod_count; loader->layer++) {
        source_read(loader, sources->mods[loader->layer - 1]);
        records_finish_mod(loader);
    }
    mod_info_check_all(loader);
    VEC_FREE(loader->releases);
    name_map_free(&loader->released_ids);
    if (sources->extra_file)
        source_read_file(loader, sources->extra_file);
}

static void read_defs(Loader *loader, DefKind kind) {
    const KindStore *store = &loader->store->kinds[kind];
    Entry defaults = {.value = span_of(""), .value_place = loader_base_place(loader)};
    DefHead *blank = loader_def(loader, kind, 0);
    loader->entry = &defaults;
    values_set_defaults(loader, store->fields.items, blank);
    loader->entry = NULL;
    blank->id = blank->place.file = "";
    for (DefRef ref = 1; ref <= store->records.count; ref++) {
        const Record *record = loader_record(loader, kind, ref);
        values_read_def(loader, record, record->entries, loader_def(loader, kind, ref));
    }
}

static void link_defs(Loader *loader, DefKind kind) {
    const KindInfo *info = KINDS[kind];
    for (DefRef ref = 1; info->link && ref <= content_count(loader->content, kind); ref++)
        info->link(loader, loader_record(loader, kind, ref), loader_def(loader, kind, ref));
    if (info->link_all)
        info->link_all(loader);
}

static void for_each_kind(Loader *loader, void (*stage)(Loader *, DefKind)) {
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        stage(loader, kind);
}

static bool has_essentials(Loader *loader) {
    static const DefKind ESSENTIAL[] = {KIND_RULES, KIND_CLASS, KIND_FLOOR};
    for (int i = 0; i < COUNT_OF(ESSENTIAL); i++)
        if (!content_count(loader->content, ESSENTIAL[i]))
            loader_error(loader, loader_base_place(loader), "the game needs at least one [%s] record",
                         KINDS[ESSENTIAL[i]]->name);
    return content_count(loader->content, KIND_RULES) > 0;
}

static Content *content_new(void) {
    Content *content = memory_alloc(1, sizeof *content);
    content->store = memory_alloc(1, sizeof *content->store);
    content->hash = HASH_START;
    return content;
}

Content *content_survey_mods(const char *const *paths, int count) {
    Content *content = content_new();
    Diagnostics ignored = {0};
    Loader loader = {content, content->store, &content->store->arena, &ignored, .surveying = true};
    read_sources(&loader, &(ContentSources){"", paths, count});
    diagnostics_free(&ignored);
    return content;
}

void content_quote(const Content *content, Diagnostics *diagnostics) {
    EACH (const DataText, data, content->store->texts)
        diagnostics_quote(diagnostics, data->file, data->text);
}

Content *content_load(const ContentSources *sources, Diagnostics *diagnostics) {
    Content *content = content_new();
    // Its own list, because a problem that the caller's already holds must still fail this load.
    Diagnostics found = {0};
    Loader loader = {content, content->store, &content->store->arena, &found};
    read_sources(&loader, sources);
    for_each_kind(&loader, records_number);
    for_each_kind(&loader, records_inherit);
    symbols_name_stats(&loader);
    plots_declare_flags(&loader);
    for_each_kind(&loader, read_defs);
    if (has_essentials(&loader))
        for_each_kind(&loader, link_defs);
    for_each_kind(&loader, records_check_spelling);
    rules_hash_compute(content);
    name_map_free(&loader.flag_names);
    VEC_FREE(loader.flag_uses);

    bool failed = found.error_count > 0;
    diagnostics_sort(&found);
    diagnostics_move(diagnostics, &found);
    content_quote(content, diagnostics);
    if (!failed)
        return content;
    content_free(content);
    return NULL;
}

void content_drop_lines(Content *content) {
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        EACH (Record, record, content->store->kinds[kind].records) {
            VEC_FREE(record->own);
            record->entries = (EntryList){0};
        }
}

void content_free(Content *content) {
    if (!content)
        return;
    ContentStore *store = content->store;
    content_drop_lines(content);
    for (int i = 0; i < COUNT_OF(store->kinds); i++) {
        VEC_FREE(store->kinds[i].fields);
        VEC_FREE(store->kinds[i].records);
        name_map_free(&store->kinds[i].keys);
        name_map_free(&store->kinds[i].ids);
        name_map_free(&store->kinds[i].removed_by);
        VEC_FREE(store->kinds[i].renames);
        name_map_free(&store->kinds[i].latest_renames);
    }
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        free(content->tables[kind].items);
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++) {
        VEC_FREE(store->assets[kind].files);
        name_map_free(&store->assets[kind].names);
    }
    VEC_FREE(store->sources);
    VEC_FREE(store->mods);
    VEC_FREE(store->texts);
    VEC_FREE(store->flags);
    name_map_free(&store->stats);
    arena_free(&store->arena);
    free(store);
    free(content);
}
