
#include "content/load/record_merge.h"

#include "content/load/record_ids.h"
#include "content/load/record_intent.h"
#include "content/load/values.h"

#include <inttypes.h>
#include <string.h>

enum { FIRST_KEYED_POWER = 1000000, KEYED_POWER_RANGE = 2000000000 };

static Record *find_record(const KindStore *kind, const char *name) {
    int index = name ? name_map_get(&kind->ids, span_of(name)) : 0;
    return index ? &kind->records.items[index - 1] : NULL;
}

static const char *number_text(Loader *loader, int number) {
    return number ? text_format(loader->arena, "%d", number) : NULL;
}

static bool read_name(Loader *loader, const Entry *entry, Identity *identity) {
    Span name = span_unquote(entry->value);
    identity->place = entry->value_place;
    identity->name = span_copy_lower(name, loader->arena);
    return loader_check_id(loader, entry->value_place, name);
}

static bool read_number(Loader *loader, const Entry *entry, DefKind kind, Identity *identity) {
    int64_t number = 0;
    identity->place = entry->value_place;
    if (span_to_integer(span_unquote(entry->value), &number) && number >= 1 && number <= INT32_MAX) {
        identity->number = (int)number;
        return true;
    }
    loader_error(loader, entry->value_place, "a %s's id is a whole number from 1 to %d, not '%.*s'%s",
                 loader_kind(loader, kind)->name, INT32_MAX, SPAN_SHOWN(entry->value),
                 kind == KIND_POWER ? "; a word goes in key=" : "");
    return false;
}

// A [text] is named by its English, in which letter case counts.
static bool name_by_english(Loader *loader, EntryList block, Identity *identity) {
    const Entry *entry = entries_find(block, "english");
    if (!entry) {
        loader_error(loader, identity->place, "this text needs 'english'");
        return false;
    }
    Span english = span_unquote(entry->value);
    identity->place = entry->value_place;
    identity->name = text_format(loader->arena, "text_%" PRIx64,
                                 hash_bytes(HASH_START, english.start, (size_t)english.length));
    return true;
}

bool record_identify(Loader *loader, DefKind kind, EntryList block, Identity *identity) {
    if (kind == KIND_TEXT)
        return name_by_english(loader, block, identity);
    const Entry *id = entries_find(block, "id");
    const Entry *word = entries_find(block, kind == KIND_PLOT ? "guid" : "key");
    if (kind == KIND_RULES || (kind == KIND_SCENARIO && !id)) {
        int index = loader->store->kinds[kind].records.count + 1;
        identity->name = kind == KIND_RULES ? "rules" : text_format(loader->arena, "scenario_%d", index);
        return true;
    }
    if (!id && (!word || kind == KIND_PLOT)) {
        loader_error(loader, identity->place, "this %s needs an id%s", loader_kind(loader, kind)->name,
                     kind == KIND_POWER ? " or a key" : "");
        return false;
    }
    if (kind != KIND_POWER && kind != KIND_PLOT)
        return read_name(loader, id ? id : word, identity);
    int64_t number = 0;
    if (word && span_to_integer(word->value, &number)) {
        loader_error(loader, word->value_place, "'%s' cannot be just a number: that goes in 'id'",
                     word->field->key);
        return false;
    }
    if (word && kind == KIND_PLOT)
        identity->name = span_copy_lower(word->value, loader->arena);
    else if (word && !read_name(loader, word, identity))
        return false;
    return !id || read_number(loader, id, kind, identity);
}

static bool is_removal(Loader *loader, EntryList block) {
    bool removes = false;
    loader->entry = entries_find(block, "remove");
    if (loader->entry)
        value_read_bool(loader, loader->entry->field, loader->entry->value, &removes);
    return removes;
}

static int number_from_key(const char *key) {
    return FIRST_KEYED_POWER + (int)(hash_bytes(HASH_START, key, strlen(key)) % KEYED_POWER_RANGE);
}

// Reports a name and a number that belong to different records.
static bool identity_fits(Loader *loader, const KindStore *kind, Identity identity) {
    const Record *named = find_record(kind, identity.name);
    const Record *numbered = find_record(kind, number_text(loader, identity.number));
    const Record *other = named && identity.number && named != numbered ? named : NULL;
    if (numbered && identity.name && !named && numbered->kind == KIND_PLOT && !numbered->removed &&
        numbered->layer < loader->layer)
        other = numbered;
    if (other)
        loader_error(loader, identity.place, "'%s' and id %d do not go together: %s:%d has already taken %s",
                     identity.name, identity.number, other->place.file, other->place.line,
                     other == named ? "the first for another id" : "that id for another GUID");
    return !other;
}

static Record *add_record(Loader *loader, DefKind kind, Place place, Identity identity) {
    KindStore *store = &loader->store->kinds[kind];
    if (kind == KIND_POWER && !identity.number)
        identity.number = number_from_key(identity.name);
    const char *number = number_text(loader, identity.number);
    const Record *other = find_record(store, number);
    if (other) {
        loader_error(loader, identity.place, "this key gives the same number as '%s': add an id", other->id);
        return NULL;
    }
    VEC_PUSH(store->records, (Record){kind, number, identity.number, place, .layer = -1});
    if (number)
        name_map_set(&store->ids, number, store->records.count);
    return &store->records.items[store->records.count - 1];
}

// A record keeps its first word for good, because saves name it by that. Later ones are aliases.
static void give_name(KindStore *kind, Record *record, const char *name) {
    int64_t number = 0;
    if (!record->id || (record->kind == KIND_POWER && span_to_integer(span_of(record->id), &number)))
        record->id = name;
    name_map_set(&kind->ids, name, (int)(record - kind->records.items) + 1);
}

static void apply_block(Loader *loader, Record *record, Place place, EntryList block, bool removes) {
    // The renderer looks up some of the base game's animations by id, and so will find their replacements.
    record->is_used |= record->removed && record->kind == KIND_ANIMATION;
    if (record->removed || record->layer < 0) {
        record->place = place;
        record->owner = loader->layer;
    }
    record->last_block = block.count ? block.items[0]->block_number : -1;
    record->layer = loader->layer;
    record->latest = place;
    record->removed = removes;
    VEC_RESERVE(record->own, record->own.count + block.count);
    KindStore *store = &loader->store->kinds[record->kind];
    EACH_ENTRY (entry, block) {
        VEC_PUSH(record->own, entry);
        store->has_retunes |= entry->retunes;
        store->has_former_ids |= entry_is(entry, "formerly");
    }
    if (removes)
        record->own.count = 0;
}

// Leaves `id` to the block if the record that has it is another thing altogether.
static void make_way(Loader *loader, const Block *block, Place at, const char *id) {
    KindStore *store = &loader->store->kinds[block->kind];
    Record *other = find_record(store, id);
    if (!other || !record_is_apart(loader, block, other, at, id))
        return;
    const char *new_id = record_ids_vacate(loader, other, id);
    other->new_ids[char_is_digit(id[0]) && block->kind == KIND_POWER] = new_id;
    if (strcmp(other->id, id) == 0)
        other->id = new_id;
    const char *number = number_text(loader, other->number);
    if (!number || (strcmp(number, id) != 0 && other->number != number_from_key(id)))
        return;
    name_map_set(&store->ids, number, 0);
    other->number = number_from_key(new_id);
    name_map_set(&store->ids, number_text(loader, other->number), (int)(other - store->records.items) + 1);
}

static void merge(Loader *loader, DefKind kind, Place place, EntryList block) {
    KindStore *store = &loader->store->kinds[kind];
    Identity identity = {.place = place};
    if (!record_identify(loader, kind, block, &identity))
        return;
    Block whole = {kind, place, block, record_mode(loader, block)};
    const char *number = number_text(loader, identity.number);
    bool names_two = find_record(store, number) != find_record(store, identity.name);
    const Record *named = find_record(store, identity.name);
    make_way(loader, &whole, identity.place, identity.name);
    if (names_two || named != find_record(store, identity.name))
        make_way(loader, &whole, identity.place, number);
    if (!identity_fits(loader, store, identity))
        return;
    const char *label = number ? number : identity.name;
    Record *record = find_record(store, label);
    bool removes = is_removal(loader, block);
    bool is_absent = !record || record->removed;
    if (is_absent && whole.mode == MODE_CHANGE_IF_PRESENT)
        return;
    if (record && is_absent && whole.mode == MODE_CHANGE) {
        loader_error(loader, identity.place, "the %s '%s' cannot be changed: an earlier mod removed it",
                     loader_kind(loader, kind)->name, label);
        return;
    }
    if (!record && (removes || whole.mode == MODE_CHANGE)) {
        loader_unknown_in(loader, identity.place, loader_kind(loader, kind)->name, span_of(label),
                          &store->ids);
        return;
    }
    if (record && record->layer == loader->layer && record->latest.file && kind != KIND_RULES) {
        loader_error(loader, identity.place, "duplicate %s id '%s': it is already defined at %s:%d",
                     loader_kind(loader, kind)->name, label, record->latest.file, record->latest.line);
        return;
    }
    record = record ? record : add_record(loader, kind, place, identity);
    if (record && identity.name)
        give_name(store, record, identity.name);
    if (record)
        apply_block(loader, record, place, block, removes);
}

// What a mod means by a block can depend on its other files, so all are read first.
void records_merge(Loader *loader, DefKind kind, Place place, EntryList block) {
    if (!loader_is_mod(loader, loader->layer) && !loader->draft_file) {
        merge(loader, kind, place, block);
        return;
    }
    VEC_PUSH(loader->blocks, (Block){kind, place, entries_copy(block, loader->lines)});
}

void records_finish_mod(Loader *loader) {
    EACH (const Block, block, loader->blocks)
        merge(loader, block->kind, block->place, block->entries);
    VEC_FREE(loader->blocks);
    name_map_free(&loader->mod_words);
}

void record_tell_of_ids(const Loader *loader, const Record *record, EntryList lines, DefRef ref) {
    EACH_ENTRY (entry, lines)
        if (entry_is(entry, "id") || (record->kind == KIND_POWER && entry_is(entry, "key")))
            loader_tell(loader, entry->value,
                        (Lookup){AMONG_RECORDS, .table = (int)record->kind, ref,
                                 entry->layer == record->owner, .place = entry->value_place});
}

// An id that a record gave up is indexed again by the record that took it, which comes later.
static void index_record(Loader *loader, KindStore *store, const Record *record, DefRef ref) {
    name_map_set(&store->ids, record->id, ref);
    for (int i = 0; i < COUNT_OF(record->new_ids); i++)
        if (record->new_ids[i])
            name_map_set(&store->ids, record->new_ids[i], ref);
    if (!record->number)
        return;
    name_map_set(&store->ids, number_text(loader, record->number), ref);
    EACH_ENTRY (entry, record->own)
        if (entry_is(entry, "key") || entry_is(entry, "guid"))
            name_map_set(&store->ids, span_copy_lower(span_unquote(entry->value), loader->arena), ref);
}

// A specialisation or a kit goes with its class.
static void follow_class(const Loader *loader, Record *record) {
    const Entry *entry = entries_find(entries_of(record->own), "class");
    if (!entry || !record_ids_left_out(loader, KIND_CLASS, entry->value, entry->layer))
        return;
    record->removed = true;
    record->layer = name_map_get(&loader->store->kinds[KIND_CLASS].removed_by, entry->value);
}

// Former ids are indexed last, so that a record which has such an id now keeps it.
static void index_former_ids(Loader *loader, KindStore *store) {
    EACH (const Record, record, store->records)
        EACH_ENTRY (entry, record->own) {
            Span rest = entry_is(entry, "formerly") ? entry->value : (Span){0};
            for (Span id; span_next_piece(&rest, ",", &id);)
                if (loader_check_id(loader, entry->value_place, id) && !name_map_get(&store->ids, id))
                    name_map_set(&store->ids, span_copy_lower(id, loader->arena),
                                 (int)(record - store->records.items) + 1);
        }
}

void records_number(Loader *loader, DefKind kind) {
    KindStore *store = &loader->store->kinds[kind];
    int count = 0;
    name_map_free(&store->ids);
    EACH (Record, record, store->records) {
        if (kind == KIND_SPECIALISATION || kind == KIND_KIT)
            follow_class(loader, record);
        if (record->removed)
            name_map_set(&store->removed_by, record->id, record->layer);
        bool fits = count < loader_kind(loader, kind)->most;
        if (!record->removed && !fits)
            loader_error(loader, record->place, "there may be at most %d [%s] records", count,
                         loader_kind(loader, kind)->name);
        if (record->removed || !fits) {
            VEC_FREE(record->own);
            continue;
        }
        store->records.items[count++] = *record;
        index_record(loader, store, record, count);
        if (loader->listener)
            record_tell_of_ids(loader, record, entries_of(record->own), count);
    }
    store->records.count = count;
    if (store->has_former_ids)
        index_former_ids(loader, store);
    loader->content->tables[kind] = (DefTable){
        memory_alloc(count + 1 + loader->spare_records, loader_kind(loader, kind)->schema.size), count};
}
