#include "content/load/load.h"

#include "base/platform/task.h"
#include "content/describe.h"
#include "content/link/plot_link.h"
#include "content/load/record_inherit.h"
#include "content/load/record_intent.h"
#include "content/load/record_merge.h"
#include "content/load/value_walk.h"
#include "content/mods/mod_txt.h"
#include "content/mods/sources.h"
#include "content/rules_hash.h"
#include "content/schema/kinds.h"
#include "content/schema/resource_schema.h"
#include "content/schema/stats_schema.h"

static void index_keys(KindStore *kind, const KindInfo *info) {
    field_flatten(info->schema.fields, &kind->fields);
    for (int i = 0; i < kind->fields.count; i++)
        name_map_set(&kind->keys, kind->fields.items[i].key, i + 1);
    EACH (const Field, field, kind->fields)
        if (!field->initial)
            VEC_PUSH(kind->required, *field);
    VEC_PUSH(kind->required, (Field){0});
    VEC_PUSH(kind->fields, (Field){0});
    if (info == KINDS[KIND_MONSTER] || info == KINDS[KIND_CLASS])
        VEC_RESERVE(kind->fields, kind->fields.count + MOST_RESOURCE_KEYS);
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
    mod_txt_check_all(loader);
    VEC_FREE(loader->releases);
    name_map_free(&loader->released_ids);
    // One of a mod's own data files has been read already.
    if (sources->extra_file &&
        source_layer_of(loader->store, sources->extra_file) == loader->store->sources.count)
        source_read_file(loader, sources->extra_file);
}

// Whatever a mod does to the game, it need not mend the game's trials.
static bool is_trial_under_mods(const Loader *loader, const Record *record) {
    return record->kind == KIND_TRIAL && !record->layer && loader->store->sources.count > 1;
}

static void read_def(Loader *loader, const Record *record, void *def) {
    values_read_def(loader, record, record->entries, def);
}

static void work_on(Loader *loader, DefKind kind, DefRef ref,
                    void (*stage)(Loader *, const Record *, void *)) {
    const Record *record = loader_record(loader, kind, ref);
    void *def = loader_def(loader, kind, ref);
    if (!is_trial_under_mods(loader, record)) {
        stage(loader, record, def);
        return;
    }
    Diagnostics *reported = loader->diagnostics;
    Diagnostics unreported = {0};
    loader->diagnostics = &unreported;
    stage(loader, record, def);
    loader->diagnostics = reported;
    ((TrialDef *)def)->is_spoilt |= unreported.error_count > 0;
    diagnostics_free(&unreported);
}

static void read_defs(Loader *loader, DefKind kind) {
    const KindStore *store = &loader->store->kinds[kind];
    Entry defaults = {.value = span_of(""), .value_place = loader_base_place(loader)};
    DefHead *blank = loader_def(loader, kind, 0);
    loader->entry = &defaults;
    values_set_defaults(loader, store->fields.items, blank);
    loader->entry = NULL;
    blank->id = blank->place.file = "";
    for (DefRef ref = 1; ref <= store->records.count; ref++)
        work_on(loader, kind, ref, read_def);
}

static void link_defs(Loader *loader, DefKind kind) {
    const KindInfo *info = KINDS[kind];
    for (DefRef ref = 1; info->link && ref <= content_count(loader->content, kind); ref++)
        work_on(loader, kind, ref, info->link);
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

static void start_content(Loader *loader) {
    loader->content = memory_alloc(1, sizeof *loader->content);
    loader->store = loader->content->store = memory_alloc(1, sizeof *loader->store);
    loader->store->kind_table = KINDS;
    loader->content->hash = HASH_START;
    loader->arena = &loader->store->arena;
    loader->lines = &loader->store->lines;
}

Content *content_survey_unsaved(const char *const *paths, int count, DataTextList unsaved) {
    Diagnostics ignored = {0};
    Loader loader = {.diagnostics = &ignored, .surveying = true, .unsaved = unsaved};
    start_content(&loader);
    read_sources(&loader, &(ContentSources){"", paths, count});
    diagnostics_free(&ignored);
    return loader.content;
}

Content *content_survey_mods(const char *const *paths, int count) {
    return content_survey_unsaved(paths, count, (DataTextList){0});
}

static void gather_records(Loader *loader, const ContentSources *sources) {
    start_content(loader);
    loader->effects = sources->effects;
    loader->content->is_painted = sources->effects->is_painted;
    read_sources(loader, sources);
    loader->entry = NULL; // it was in a block, which has been freed
    for_each_kind(loader, records_number);
    for_each_kind(loader, records_inherit);
    stats_declare_names(loader);
    resource_keys_bind(loader);
    plots_declare_flags(loader);
}

static void make_defs(Loader *loader) {
    for_each_kind(loader, read_defs);
    if (has_essentials(loader))
        for_each_kind(loader, link_defs);
    for_each_kind(loader, records_check_spelling);
    mod_txt_blame_replacements(loader);
}

void content_load_stages(Loader *loader, const ContentSources *sources) {
    gather_records(loader, sources);
    make_defs(loader);
}

static void hash_rules(void *content) {
    rules_hash_compute(content);
}

void content_load_end(Loader *loader) {
    name_map_free(&loader->flag_names);
    VEC_FREE(loader->flag_uses);
}

Content *content_load(const ContentSources *sources, Diagnostics *diagnostics) {
    // The load has its own list, because a problem that is already in the caller's list must still fail this
    // load.
    Diagnostics found = {0};
    Loader loader = {.diagnostics = &found};
    gather_records(&loader, sources);
    Content *content = loader.content;
    Task hashing; // reads only the lines, which are settled now
    task_start(&hashing, hash_rules, content);
    make_defs(&loader);
    task_wait(&hashing);
    content_load_end(&loader);

    bool failed = found.error_count > 0;
    diagnostics_sort(&found);
    diagnostics_move(diagnostics, &found);
    content_quote(content, diagnostics);
    if (!failed)
        return content;
    content_free(content);
    return NULL;
}
