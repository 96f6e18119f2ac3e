
#include "content/load/value_walk.h"

#include "content/load/values.h"

#include <string.h>

static bool read_tuple(Loader *loader, const Field *field, Span text, void *value) {
    return value_read_parts(loader, field->key, field->type.fields, text, ",", value);
}

// Reading a nested object never fails, so that a list keeps one element for each entry.
static bool read_record(Loader *loader, const Field *field, Span text, void *value) {
    (void)text;
    const Entry *entry = loader->entry;
    values_set_defaults(loader, field->type.fields, value);
    values_read_entries(loader, field->type.fields, entry->children, entry->value_place, value);
    return true;
}

static const Codec TUPLE_CODEC = {"values", read_tuple};
static const Codec RECORD_CODEC = {"object", read_record};

const Codec *value_codec(const Field *field) {
    switch (field->type.kind) {
    case FIELD_CUSTOM:
        return field->type.codec;
    case FIELD_TUPLE:
        return &TUPLE_CODEC;
    case FIELD_RECORD:
        return &RECORD_CODEC;
    default:
        return field->type.codec ? field->type.codec : &PLAIN_CODECS[field->type.kind];
    }
}

bool value_read(Loader *loader, const Field *field, Span text, void *value) {
    loader_tell(loader, text, (Lookup){AMONG_VALUES, field});
    return value_codec(field)->read(loader, field, text, value);
}

static void *member_of(void *record, const Field *field) {
    return (char *)record + field->slot.offset;
}

static void make_blank(const Field *field, void *value) {
    const void *blank = value_codec(field)->blank;
    if (blank)
        memcpy(value, blank, field->slot.size);
    else
        memset(value, 0, field->slot.size);
    if (field->type.kind == FIELD_TUPLE)
        for (const Field *part = field->type.fields; part->key; part++)
            make_blank(part, member_of(value, part));
}

static bool set_default(Loader *loader, const Field *field, void *record) {
    if (field->initial && *field->initial && field->type.kind == FIELD_REF &&
        !name_map_get(&loader->store->kinds[field->type.table].ids, span_of(field->initial))) {
        loader_error(loader, loader_place(loader, span_of(field->initial)),
                     "'%s' is '%s' unless a record sets it, so add a [%s] with id=%s", field->key,
                     field->initial, loader_kind(loader, (DefKind)field->type.table)->name, field->initial);
        return false;
    }
    if (field->initial && *field->initial)
        return value_read(loader, field, span_of(field->initial), member_of(record, field));
    make_blank(field, member_of(record, field));
    return true;
}

void values_set_defaults(Loader *loader, const Field *fields, void *record) {
    for (const Field *field = fields; field->key; field++)
        if (field->slot.size && field->slot.shape == SHAPE_OF_ONE)
            set_default(loader, field, record);
}

const char *value_parts_syntax(const Field *parts, const char *separator, Arena *arena) {
    const char *syntax = "";
    for (const Field *part = parts; part->key; part++)
        syntax = text_format(arena, part->initial ? "%s[%s%s]" : "%s%s%s", syntax,
                             part == parts ? "" : separator, part->key);
    return syntax;
}

static bool report_count(Loader *loader, Span at, const char *cause, const char *name, const Field *parts,
                         const char *separator) {
    loader_error(loader, loader_place(loader, at), "%s: '%s' takes %s", cause, name,
                 parts->key ? value_parts_syntax(parts, separator, loader->arena) : "none");
    return false;
}

bool value_read_parts(Loader *loader, const char *name, const Field *parts, Span text, const char *separators,
                      void *record) {
    const char separator[] = {separators[0], '\0'};
    Span rest = text;
    Span piece = {0};
    bool ok = true;
    for (const Field *part = parts; part->key; part++) {
        // Final text, or the final word of a command, keeps any separators within it.
        bool takes_rest = !part[1].key && (part->type.kind == FIELD_TEXT || separator[0] != ',');
        if (!span_next_piece(&rest, takes_rest ? "" : separators, &piece))
            piece = (Span){text.start ? span_end(text) : span_end(loader->entry->value), 0};
        if (piece.length)
            ok &= value_read(loader, part, piece, member_of(record, part));
        else if (part->initial)
            ok &= set_default(loader, part, record);
        else
            return report_count(loader, piece, "a value is missing", name, parts, separator);
    }
    return rest.start ? report_count(loader, span_trim(rest), "too many values", name, parts, separator) : ok;
}

static bool is_read(const Entry *entry) {
    return entry->field->slot.size && !entry->empowered;
}

static bool adds_to_same_list(const Entry *entry, const Entry *other) {
    return entry->field->slot.offset == other->field->slot.offset &&
           entry->field->slot.index == other->field->slot.index && is_read(entry);
}

static bool is_first_of_list(EntryList entries, int index) {
    for (int i = index - 1; i >= 0; i--)
        if (adds_to_same_list(entries.items[i], entries.items[index]))
            return false;
    return true;
}

static int most_elements(const Entry *entry) {
    int count = 1;
    for (int i = 0; value_codec(entry->field)->joins && i < entry->value.length; i++)
        count += entry->value.start[i] == ',';
    return count;
}

// Makes room at once for all that the lines of one list, from `first` on, can give.
static void reserve_list(Loader *loader, EntryList entries, int first, void *record) {
    int room = 0;
    for (int i = first; i < entries.count; i++)
        if (adds_to_same_list(entries.items[i], entries.items[first]))
            room += most_elements(entries.items[i]);
    field_list_reserve(entries.items[first]->field, record, room, loader->arena);
}

// False if any element had a mistake, and so is left out.
static bool read_elements(Loader *loader, const Entry *entry, void *record) {
    const Field *field = entry->field;
    bool ok = true;
    for (Span rest = entry->value, piece;
         span_next_piece(&rest, value_codec(field)->joins ? "," : "", &piece);) {
        void *element = field_list_extend(field, record, 1);
        make_blank(field, element);
        if (!value_read(loader, field, piece, element)) {
            field_list_extend(field, record, -1);
            ok = false;
        }
    }
    return ok;
}

// An inherited line is read once, and copied from then on. A draft may have changed what it names.
static void read_list(Loader *loader, Entry *entry, void *record) {
    const Field *field = entry->field;
    bool is_kept = entry->is_inherited && !loader->draft_file;
    if (is_kept && entry->elements) {
        memcpy(field_list_extend(field, record, entry->elements->count), entry->elements->items,
               (size_t)entry->elements->count * field->slot.size);
        return;
    }
    int before = field_values(field, record).count;
    if (!read_elements(loader, entry, record) || !is_kept)
        return;
    FieldValues all = field_values(field, record);
    FieldValues own = {.count = all.count - before};
    own.items = arena_copy(loader->lines, all.items + (size_t)before * field->slot.size,
                           (size_t)own.count * field->slot.size);
    entry->elements = arena_copy(loader->lines, &own, sizeof own);
}

// An empty value or `none` takes away what a default, a base or an earlier mod gave.
static bool clears(const Loader *loader, const Entry *entry) {
    FieldType type = entry->field->type;
    bool is_list = entry->field->slot.shape == SHAPE_OF_LIST;
    bool needs_value = type.kind == FIELD_INT || type.kind == FIELD_BOOL || type.kind == FIELD_ENUM ||
                       type.kind == FIELD_UINT64;
    if (!entry->field->initial || type.kind == FIELD_RECORD || type.kind == FIELD_TEXT ||
        (needs_value && !is_list))
        return false;
    if (type.kind == FIELD_REF && name_map_get(&loader->store->kinds[type.table].ids, entry->value))
        return false;
    return entry_is_blank(entry);
}

static void read_entry(Loader *loader, Entry *entry, void *record) {
    const Field *field = entry->field;
    bool is_list = field->slot.shape == SHAPE_OF_LIST;
    loader->entry = entry;
    if (clears(loader, entry)) {
        if (!is_list)
            make_blank(field, member_of(record, field));
    } else if (is_list) {
        read_list(loader, entry, record);
    } else {
        value_read(loader, field, entry->value, member_of(record, field));
    }
}

void values_read_entries(Loader *loader, const Field *fields, EntryList entries, Place place, void *record) {
    const Entry *outer = loader->entry;
    for (int i = 0; i < entries.count; i++) {
        if (!is_read(entries.items[i]))
            continue;
        if (entries.items[i]->field->slot.shape == SHAPE_OF_LIST && is_first_of_list(entries, i))
            reserve_list(loader, entries, i, record);
        read_entry(loader, entries.items[i], record);
    }
    loader->entry = outer;
    for (const Field *field = fields; field->key; field++)
        if (!field->initial && !entries_find(entries, field->key))
            loader_error(loader, place, "this record needs the key '%s'", field->key);
}

void values_read_def(Loader *loader, const Record *record, EntryList entries, void *def) {
    DefHead *head =
        memcpy(def, loader_def(loader, record->kind, 0), loader_kind(loader, record->kind)->schema.size);
    loader->record = record;
    values_read_entries(loader, loader->store->kinds[record->kind].required.items, entries, record->place,
                        def);
    head->id = record->id;
    head->place = record->place;
    if (!*head->name)
        head->name = record->id;
}
