
#include "content/mods/mod_txt.h"

#include "content/load/value_walk.h"
#include "content/load/values.h"

#include <string.h>

#define FIRST_MODDED_VERSION "0.2.0"

static bool read_version(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    if (!version_is_valid(span_unquote(text))) {
        loader_error(loader, loader_place(loader, text),
                     "a version is numbers joined by dots, such as 1.2, not '%.*s'", SPAN_SHOWN(text));
        return false;
    }
    *(Text *)value = span_copy(span_unquote(text), loader->arena);
    return true;
}

static bool read_id(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    *(Text *)value = span_copy_lower(span_unquote(text), loader->arena);
    return loader_check_id(loader, loader_place(loader, text), span_unquote(text));
}

static const Text NO_TEXT = "";
static const Codec VERSION_CODEC = {"version", read_version, .blank = &NO_TEXT};
static const Codec ID_CODEC = {"word", read_id, .blank = &NO_TEXT};
static const Codec IDS_CODEC = {"mod's id", read_id, .blank = &NO_TEXT, .joins = true};
static const Codec KIND_CODEC = {"kind of record", read_id, .blank = &NO_TEXT, .joins = true};

// clang-format off
#define RECORD ModNeed
static const Field NEED_PARTS[] = {
    {"MOD", AT(id), AS_CUSTOM(ID_CODEC), REQUIRED},
    {"VERSION", AT(version), AS_CUSTOM(VERSION_CODEC), ""},
    {0}};
#undef RECORD

#define RECORD ModInfo
static const Field MOD_FIELDS[] = {
    {"id", AT(id), AS_CUSTOM(ID_CODEC), "", "What other mods call it. The name of its folder or zip by default."},
    {"name", AT(name), AS_TEXT, "", "Its title in the Mods menu."},
    {"description", AT(description), AS_TEXT, "", "What it does."},
    {"author", AT(author), AS_TEXT, "", "Who made it."},
    {"version", AT(version), AS_CUSTOM(VERSION_CODEC), "", "Numbers joined by dots, such as 1.2."},
    {"game", AT(game), AS_CUSTOM(VERSION_CODEC), FIRST_MODDED_VERSION,
     "The version of the game that it was written for. Records that the game gained later never take its ids."},
    {"requires", LIST_AT(needs), AS_TUPLE(NEED_PARTS), "", "A mod that must load before it, and its least version."},
    {"after", LIST_AT(after), AS_CUSTOM(IDS_CODEC), "", "A mod that must load before it, if that is on at all."},
    {"conflicts", LIST_AT(conflicts), AS_CUSTOM(IDS_CODEC), "", "A mod that cannot be on with it."},
    {"replaces", LIST_AT(replaces), AS_CUSTOM(KIND_CODEC), "", "Any kind of record: all earlier ones are dropped, with the lines that name them. `all` keeps only the assets and the innate resources."},
    {0}};
#undef RECORD

const KindInfo MOD_KIND = {"mod", {MOD_FIELDS, sizeof(ModInfo)}, 1, "The keys of a mod's optional mod.txt."};
// clang-format on

void mod_txt_begin(Loader *loader, const char *path) {
    Span name = mod_file_name(path);
    if (!span_take_suffix(&name, ".zip"))
        span_take_suffix(&name, ".txt");
    Text id = span_copy_printable(name, loader->arena);
    VEC_PUSH(loader->store->mods, (ModInfo){id, id, "", "", "", .game = FIRST_MODDED_VERSION});
    VEC_PUSH(loader->store->mod_lines, (EntryList){0});
}

static void check_need(Loader *loader, Place place, ModNeed need) {
    Suggestion suggestion = {span_of(need.id)};
    for (int layer = 1; layer < loader->layer; layer++) {
        const ModInfo *earlier = &loader->store->mods.items[layer];
        suggestion_offer(&suggestion, earlier->id);
        if (!span_is(span_of(need.id), earlier->id))
            continue;
        if (version_is_below(earlier->version, need.version))
            loader_error(loader, place, "this needs '%s' %s or later, but %s has %s", need.id, need.version,
                         loader->store->sources.items[layer],
                         *earlier->version ? earlier->version : "no version");
        return;
    }
    loader_error(loader, place, "this needs the mod '%s', switched on and ahead of it in the order%s",
                 need.id,
                 suggestion.best ? text_format(loader->arena, "; did you mean '%s'?", suggestion.best) : "");
}

static void remove_record(const Loader *loader, Record *record) {
    record->removed = true;
    record->own.count = 0;
    record->layer = loader->layer;
    record->latest.file = NULL;
}

static void remove_records(const Loader *loader, KindStore *kind) {
    EACH (Record, record, kind->records)
        remove_record(loader, record);
}

// Health must stay, so the resources that everyone has are left for a mod to remove one by one.
static void remove_all(const Loader *loader) {
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        EACH (Record, record, loader->store->kinds[kind].records)
            if (kind != KIND_RESOURCE || !entries_find(entries_of(record->own), "innate"))
                remove_record(loader, record);
}

// Plots stay, but out of play, since formulas name their flags.
static void replace_kind(Loader *loader, const Entry *entry, Text name) {
    const char *names[KIND_COUNT + 2] = {[KIND_COUNT] = "all"};
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        names[kind] = loader_kind(loader, kind)->name;
    loader->entry = entry;
    int chosen = value_choose(loader, "replaces", span_of(name), names);
    if (chosen == KIND_COUNT)
        remove_all(loader);
    if (chosen < 0 || chosen == KIND_COUNT)
        return;
    loader->store->kinds[chosen].first_layer = loader->layer;
    if (chosen != KIND_PLOT)
        remove_records(loader, &loader->store->kinds[chosen]);
}

void mod_txt_read(Loader *loader, EntryList block) {
    ModInfo *info = &loader->store->mods.items[loader->layer];
    ModInfo before = *info;
    values_read_entries(loader, MOD_FIELDS, block, (Place){0}, info);
    info->id = *info->id ? info->id : before.id;
    info->game = *info->game ? info->game : before.game;
    if (block.count)
        loader->store->mod_lines.items[loader->layer] = entries_copy(block, loader->lines);
    info->name = *info->name ? info->name : before.name;
    for (int i = before.needs.count; i < info->needs.count; i++)
        check_need(loader, record_place_of(&(Record){.entries = block}, "requires", i - before.needs.count),
                   info->needs.items[i]);
    for (int i = before.replaces.count; i < info->replaces.count; i++)
        replace_kind(loader, entries_find(block, "replaces"), info->replaces.items[i]);
    loader->entry = NULL;
}

static Place place_of_key(const Loader *loader, int layer, const char *key) {
    return record_place(&(Record){.entries = loader->store->mod_lines.items[layer]}, key);
}

void mod_txt_check_all(Loader *loader) {
    const ModInfo *mods = loader->store->mods.items;
    for (int layer = 1; layer < loader->store->mods.count; layer++)
        for (int other = 1; other < loader->store->mods.count; other++) {
            if (other != layer && mod_is_among(&mods[other], mods[layer].conflicts))
                loader_error(loader, place_of_key(loader, layer, "conflicts"),
                             "this cannot be on with the mod '%s': switch one of them off", mods[other].id);
            if (other > layer && mod_is_among(&mods[other], mods[layer].after))
                loader_error(loader, place_of_key(loader, layer, "after"),
                             "this loads after the mod '%s': move that ahead of it in the order",
                             mods[other].id);
        }
}

void mod_txt_blame_replacements(Loader *loader) {
    enum { MOST_SHOWN = 3 };
    int layer = 0;
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        layer = int_max(layer, loader->store->kinds[kind].first_layer);
    Diagnostics *found = loader->diagnostics;
    if (!layer || !found->error_count)
        return;
    const char *base = text_format(loader->arena, "%s/", loader_base_place(loader).file);
    int broken = 0;
    int kept = 0;
    EACH (const Problem, problem, found->problems) {
        bool is_broken =
            problem->severity == SEVERITY_ERROR && strncmp(problem->place.file, base, strlen(base)) == 0;
        broken += is_broken;
        if (!is_broken || broken <= MOST_SHOWN)
            found->problems.items[kept++] = *problem;
    }
    found->error_count -= found->problems.count - kept;
    found->problems.count = kept;
    if (broken)
        loader_error(loader, place_of_key(loader, layer, "replaces"),
                     "the base game cannot do without what this drops (errors there: %d): copy back the "
                     "records that it needs, or replace the kinds that need them too",
                     broken);
}
