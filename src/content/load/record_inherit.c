
#include "content/load/record_inherit.h"

#include "content/link/loops.h"
#include "content/load/record_ids.h"
#include "content/load/record_retune.h"

#include <string.h>

enum { MOST_INHERITED_LINES = 20000, EMPOWERED_BLOCK = -1 };

static void warn_of_override(Loader *loader, const Entry *earlier, const Entry *later) {
    const char *key = later->field->key;
    bool identifies = span_index(span_of(key), NAMES("id", "key", "guid", "remove", "mode")) >= 0;
    bool between_mods =
        earlier->layer > 0 && earlier->layer < later->layer && later->layer < loader->store->sources.count;
    if (earlier->block_number == later->block_number && identifies)
        loader_error(loader, later->place,
                     "'%s' is given twice in one record: is a [kind] line missing above?", key);
    else if (earlier->layer == later->layer)
        loader_warn(loader, later->place, "'%s' is already set at %s:%d; this one wins", key,
                    earlier->place.file, earlier->place.line);
    else if (between_mods && !identifies &&
             !content_mod_builds_on(loader->content, later->layer, earlier->layer))
        loader_warn(loader, later->place, "two mods set '%s': %s:%d overrides %s:%d", key, later->place.file,
                    later->place.line, earlier->place.file, earlier->place.line);
}

// Takes out the entries that later ones replace.
static EntryList settle(Loader *loader, DefKind kind, EntryVec *all, bool warns) {
    // Only the slots of keys that are given are cleared, since a kind has many and a record few.
    const Entry **replaced_by =
        memory_alloc_unset(loader->store->kinds[kind].fields.count * 2, sizeof(Entry *));
    EACH_ENTRY (entry, *all)
        replaced_by[entry->field_index * 2 + entry->empowered] = NULL;
    for (int i = all->count - 1; i >= 0; i--) {
        const Entry *entry = all->items[i];
        const Entry **later = &replaced_by[entry->field_index * 2 + entry->empowered];
        if (*later &&
            ((*later)->block_number != entry->block_number || entry->field->slot.shape != SHAPE_OF_LIST)) {
            if (warns)
                warn_of_override(loader, entry, *later);
            all->items[i] = NULL;
        } else if (!entry->appends) {
            *later = entry;
        }
    }
    free((void *)replaced_by);
    int kept = 0;
    for (int i = 0; i < all->count; i++)
        if (all->items[i] && !all->items[i]->only_replaces)
            all->items[kept++] = all->items[i];
    all->count = kept;
    return entries_of(*all);
}

// Puts a parent's entries under a record's, leaving out those for members before `first_offset`.
static void inherit(Loader *loader, Record *record, const Record *parent, size_t first_offset) {
    EntryVec all = {0};
    VEC_RESERVE(all, parent->entries.count + record->entries.count);
    EACH_ENTRY (entry, parent->entries)
        if (entry->field->slot.size && entry->field->slot.offset >= first_offset)
            VEC_PUSH(all, entry);
    EACH_ENTRY (entry, record->entries)
        VEC_PUSH(all, entry);
    if (all.count > MOST_INHERITED_LINES) {
        loader_error(loader, record->place, "a record that inherits may have at most %d lines in all",
                     MOST_INHERITED_LINES);
        VEC_FREE(all);
        return;
    }
    VEC_FREE(record->own);
    record->own = all;
    record->entries = settle(loader, record->kind, &record->own, false);
}

// `bases` holds each record's base by DefRef, until it has been applied.
static void apply_base(Loader *loader, DefKind kind, DefRef *bases, DefRef ref) {
    DefRef base = bases[ref];
    if (!base)
        return;
    bases[ref] = 0;
    loader->store->kinds[kind].records.items[base - 1].is_base = true;
    apply_base(loader, kind, bases, base);
    EACH_ENTRY (entry, loader_record(loader, kind, base)->entries)
        entry->is_inherited = true;
    inherit(loader, loader_writable(loader_record(loader, kind, ref)), loader_record(loader, kind, base), 0);
}

DefRef record_find_base(Loader *loader, const Record *record) {
    const Entry *entry = entries_find(record->entries, "base");
    if (!entry || !entry->value.length)
        return 0;
    loader->entry = entry;
    DefRef base = record_ids_find(loader, record->kind, span_unquote(entry->value), entry->layer);
    loader->entry = NULL;
    if (!base)
        loader_unknown_in(loader, entry->value_place, loader_kind(loader, record->kind)->name, entry->value,
                          &loader->store->kinds[record->kind].ids);
    return base;
}

static EdgeVec settle_and_find_bases(Loader *loader, DefKind kind) {
    const KindStore *store = &loader->store->kinds[kind];
    EdgeVec edges = {0};
    for (DefRef ref = 1; ref <= store->records.count; ref++) {
        Record *record = &store->records.items[ref - 1];
        record->entries = settle(loader, kind, &record->own, true);
        DefRef base = record_find_base(loader, record);
        if (base)
            VEC_PUSH(edges,
                     (Edge){ref, base, record_place(record, "base"), loader_record(loader, kind, base)->id});
    }
    loops_cut(loader, edges, store->records.count, "'base' references");
    return edges;
}

// An unknown type is reported later, when the key is read.
static void apply_type(Loader *loader, Record *power) {
    const KindStore *powers = &loader->store->kinds[KIND_POWER];
    const Field *field = &powers->fields.items[name_map_get(&powers->keys, span_of("type")) - 1];
    const Entry *entry = entries_find(power->entries, field->key);
    DefRef type = entry ? record_ids_find(loader, KIND_TYPE, span_unquote(entry->value), entry->layer)
                        : record_ids_find(loader, KIND_TYPE, span_of(field->initial), 0);
    if (type)
        inherit(loader, power, loader_record(loader, KIND_TYPE, type), sizeof(DefHead));
}

void records_inherit(Loader *loader, DefKind kind) {
    KindStore *store = &loader->store->kinds[kind];
    EdgeVec edges = settle_and_find_bases(loader, kind);
    DefRef *bases = memory_alloc(store->records.count + 1, sizeof *bases);
    EACH (const Edge, edge, edges)
        bases[edge->from] = edge->cut ? 0 : edge->to;
    EACH (const Edge, edge, edges)
        apply_base(loader, kind, bases, edge->from);
    free(bases);
    VEC_FREE(edges);
    EACH (Record, record, store->records) {
        if (kind == KIND_POWER)
            apply_type(loader, record);
        if (store->has_retunes)
            record_retune(loader, record);
    }
}

void record_inherit_alone(Loader *loader, Record *record, const Record *earlier) {
    record->entries = settle(loader, record->kind, &record->own, true);
    DefRef base = record_find_base(loader, record);
    bool needs_type = record->kind == KIND_POWER && (!earlier || entries_find(record->entries, "type"));
    if (earlier)
        inherit(loader, record, earlier, 0);
    if (base && loader_record(loader, record->kind, base) != record)
        inherit(loader, record, loader_record(loader, record->kind, base), 0);
    if (needs_type)
        apply_type(loader, record);
    record_retune(loader, record);
}

EntryList entries_empowered(Loader *loader, EntryList entries) {
    bool has_any = false;
    EACH_ENTRY (entry, entries)
        has_any |= entry->empowered;
    if (!has_any)
        return (EntryList){0};
    EntryVec all = {0};
    VEC_RESERVE(all, entries.count);
    EACH_ENTRY (entry, entries)
        if (!entry->empowered)
            VEC_PUSH(all, entry);
    EACH_ENTRY (entry, entries) {
        if (!entry->empowered)
            continue;
        Entry *change = entry_copy(entry, loader->lines);
        change->empowered = false;
        change->block_number = EMPOWERED_BLOCK;
        change->appends |= entry_is(change, "effect");
        VEC_PUSH(all, change);
    }
    EntryList result = entries_copy(settle(loader, KIND_POWER, &all, false), loader->lines);
    VEC_FREE(all);
    return result;
}
