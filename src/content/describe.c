// A definition as JSON. Single values come from the linked struct, so defaults show; the rest are its lines.
#include "content/describe.h"

#include "content/load/formula_names.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/load/varying_values.h"
#include "content/schema/effect_schema.h"

static cJSON *describe_struct(const Content *content, const Field *fields, EntryList entries,
                              const void *record, Arena *arena);

// The value as text, or NULL if its codec cannot show it and the line that was read must do.
static cJSON *describe_value(const Content *content, const Field *field, const void *value, Arena *arena) {
    const Codec *codec = value_codec(field);
    if (varying_of(field, value))
        return cJSON_CreateString(varying_of(field, value)->formula.text);
    if (field->type.kind == FIELD_INT)
        return cJSON_CreateNumber(*(const int *)value);
    if (field->type.kind == FIELD_BOOL)
        return cJSON_CreateBool(*(const bool *)value);
    return codec->show ? cJSON_CreateString(codec->show(content, field, value, arena)) : NULL;
}

// A line's value in lower case and without needless spaces, as the manual writes it.
static cJSON *describe_tidied(Span text, Arena *arena) {
    char *tidy = arena_alloc(arena, (size_t)text.length + 1);
    int length = 0;
    for (int i = 0; i < text.length; i++) {
        Span next = span_trim(span_between(text.start + i, span_end(text)));
        bool parts_words = length && next.length &&
                           (char_is_word(tidy[length - 1]) || tidy[length - 1] == ')') &&
                           char_is_word(next.start[0]);
        if (!char_is_space(text.start[i]) || parts_words)
            tidy[length++] = char_lower(text.start[i]);
    }
    return cJSON_CreateString(tidy);
}

// Whether letter case and spaces are free: they count in prose, file names and a map's characters.
static bool is_loose(const Field *field, Span text) {
    if (field->type.kind == FIELD_TUPLE) {
        const void *first = field->type.fields->type.codec;
        return first != &ASSET_CODEC && first != &CHARACTER_CODEC;
    }
    bool is_prose = span_take_prefix(&text, "say") || span_take_prefix(&text, "journal");
    return field->type.codec == &FORMULA_CODEC ||
           (value_codec(field)->blank == EFFECT_CODEC.blank && !is_prose);
}

static cJSON *describe_line(const Field *field, Span text, Arena *arena) {
    if (is_loose(field, text))
        return describe_tidied(text, arena);
    return cJSON_CreateString(span_copy(span_unquote(text), arena));
}

static cJSON *describe_list(const Content *content, const Field *field, EntryList entries, const void *record,
                            Arena *arena) {
    cJSON *array = cJSON_CreateArray();
    FieldValues values = field_values(field, record);
    if (value_codec(field)->joins) {
        for (int i = 0; i < values.count; i++)
            cJSON_AddItemToArray(
                array, describe_value(content, field, values.items + (size_t)i * field->slot.size, arena));
        return array;
    }
    EACH_ENTRY (entry, entries) {
        if (!entry_is(entry, field->key))
            continue;
        if (field->type.kind == FIELD_RECORD) {
            cJSON_AddItemToArray(
                array, describe_struct(content, field->type.fields, entry->children, values.items, arena));
            values.items += field->slot.size;
        } else if (!entry_is_blank(entry)) {
            cJSON_AddItemToArray(array, describe_line(field, entry->value, arena));
        }
    }
    return array;
}

static cJSON *describe_field(const Content *content, const Field *field, EntryList entries,
                             const void *record, Arena *arena) {
    if (field->slot.shape == SHAPE_OF_LIST)
        return describe_list(content, field, entries, record, arena);
    cJSON *value = describe_value(content, field, field_values(field, record).items, arena);
    const Entry *entry = entries_find(entries, field->key);
    return value ? value : describe_line(field, entry ? entry->value : span_of(field->initial), arena);
}

static void add_fields(cJSON *object, const Content *content, const Field *fields, EntryList entries,
                       const void *record, Arena *arena) {
    for (const Field *field = fields; field->key; field++)
        if (field->slot.size)
            cJSON_AddItemToObject(object, field->key, describe_field(content, field, entries, record, arena));
}

static cJSON *describe_struct(const Content *content, const Field *fields, EntryList entries,
                              const void *record, Arena *arena) {
    cJSON *object = cJSON_CreateObject();
    add_fields(object, content, fields, entries, record, arena);
    return object;
}

static void add_empowered(cJSON *object, const Content *content, const Record *record,
                          const PowerDef *empowered, Arena *arena) {
    EntryVec changes = {0};
    EACH_ENTRY (entry, record->entries)
        if (entry->empowered) {
            VEC_PUSH(changes, entry_copy(entry, arena));
            changes.items[changes.count - 1]->empowered = false;
        }
    EntryList list = entries_of(changes);
    EACH_ENTRY (entry, list)
        if (entry == entries_find(list, entry->field->key))
            cJSON_AddItemToObject(object, text_format(arena, "empowered_%s", entry->field->key),
                                  describe_field(content, entry->field, list, empowered, arena));
    VEC_FREE(changes);
}

cJSON *content_describe(const Content *content, DefKind kind, DefRef ref) {
    const KindStore *store = &content->store->kinds[kind];
    const Record *record = &store->records.items[ref - 1];
    Arena arena = {0};
    cJSON *object = cJSON_CreateObject();
    if (kind == KIND_POWER)
        cJSON_AddNumberToObject(object, "id", record->number);
    if (kind != KIND_PLOT)
        cJSON_AddStringToObject(object, kind == KIND_POWER ? "key" : "id", record->id);
    add_fields(object, content, store->fields.items, record->entries, content_head(content, kind, ref),
               &arena);
    if (kind == KIND_POWER)
        add_empowered(object, content, record, content_power(content, ref)->empowered, &arena);
    arena_free(&arena);
    return object;
}

// How many elements of its list a line gives.
static int count_elements(const Entry *entry) {
    if (entry->field->type.kind != FIELD_RECORD && entry_is_blank(entry))
        return 0;
    int count = 0;
    Span piece;
    for (Span rest = entry->value; span_next_piece(&rest, ",", &piece);)
        count++;
    return value_codec(entry->field)->joins ? count : 1;
}

Place content_origin(const Content *content, DefKind kind, DefRef ref, const char *key, int index) {
    const Record *record = &content->store->kinds[kind].records.items[ref - 1];
    Span name = span_of(key);
    bool empowered = span_take_prefix(&name, "empowered_");
    if (span_is(name, "id") || (kind == KIND_POWER && span_is(name, "key")))
        return record->place;
    EACH_ENTRY (entry, record->entries) {
        if (entry->empowered != empowered || !span_is(name, entry->field->key))
            continue;
        index -= entry->field->slot.shape == SHAPE_OF_LIST ? count_elements(entry) : 1;
        if (index < 0)
            return entry->place;
    }
    return (Place){0};
}
