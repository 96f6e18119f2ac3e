// Trusts nothing: every type, range, capacity, id and key is checked.
#include "world/serial/state_json.h"

#include <stdio.h>
#include <string.h>

typedef bool Read(StateReader *reader, const Field *field, const cJSON *json, void *value);

bool state_fail(StateReader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reader->cause, sizeof reader->cause, format, arguments);
    va_end(arguments);
    return false;
}

static void note_loss(StateLosses *losses, const char *kind, const char *id) {
    char name[128];
    snprintf(name, sizeof name, "%s '%.*s'", kind, SPAN_SHOWN(span_of(id)));
    losses->references++;
    if (name_map_get(&losses->seen, span_of(name)))
        return;
    const char *kept = span_copy(span_of(name), &losses->arena);
    VEC_PUSH(losses->names, kept);
    name_map_set(&losses->seen, kept, 1);
}

void state_losses_free(StateLosses *losses) {
    VEC_FREE(losses->names);
    name_map_free(&losses->seen);
    arena_free(&losses->arena);
}

bool state_fail_missing(StateReader *reader, const char *kind, const char *id) {
    if (reader->losses)
        note_loss(reader->losses, kind, id);
    reader->missing_content = true;
    return state_fail(reader, "it needs the %s '%.*s', which no loaded data defines", kind,
                      SPAN_SHOWN(span_of(id)));
}

bool state_drop_missing(StateReader *reader, const char *kind, const char *id) {
    if (!reader->losses)
        return state_fail_missing(reader, kind, id);
    note_loss(reader->losses, kind, id);
    return true;
}

// The path is built as the failure is handed up, so a load that succeeds pays nothing for it.
static bool fail_within(StateReader *reader, const char *key, int index) {
    char inner[sizeof reader->path];
    memcpy(inner, reader->path, sizeof inner);
    if (key)
        snprintf(reader->path, sizeof reader->path, ".%s%s", key, inner);
    else
        snprintf(reader->path, sizeof reader->path, "[%d]%s", index, inner);
    return false;
}

void state_describe_failure(const StateReader *reader, char *out, size_t size) {
    bool placed = reader->path[0] && !reader->missing_content;
    snprintf(out, size, "%s%s%s", placed ? reader->path + 1 : "", placed ? ": " : "", reader->cause);
}

static bool read_int(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    double number = json ? json->valuedouble : 0;
    if ((json && !cJSON_IsNumber(json)) || number < field->type.low || number > field->type.high ||
        number != (int)number)
        return state_fail(reader, "expected a whole number from %d to %d", field->type.low, field->type.high);
    *(int *)value = (int)number;
    return true;
}

static bool read_bool(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    *(bool *)value = cJSON_IsTrue(json);
    return !json || cJSON_IsBool(json) || state_fail(reader, "expected true or false");
}

static bool read_enum(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    int index = cJSON_IsString(json) ? span_index(span_of(json->valuestring), field->type.names) : -1;
    *(int *)value = int_max(0, index);
    return !json || index >= 0 ||
           state_fail(reader, "expected a known word, such as \"%s\"", field->type.names[0]);
}

static bool read_uint64(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    return !json || (cJSON_IsString(json) && span_to_unsigned(span_of(json->valuestring), 10, value)) ||
           state_fail(reader, "expected a 64-bit number in quotes");
}

static bool read_text(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    if (!json)
        return true;
    if (!cJSON_IsString(json) || strlen(json->valuestring) >= field->slot.size)
        return state_fail(reader, "expected text of under %zu bytes", field->slot.size);
    memcpy(value, json->valuestring, strlen(json->valuestring) + 1);
    return true;
}

// What takes the place of a record that a floor cannot be without; 0 for the other kinds.
static DefRef stand_in(const Content *content, DefKind kind) {
    const RulesDef *rules = content_rules(content);
    if (kind == KIND_TERRAIN)
        return content_theme(content, rules->theme)->floor;
    if (kind == KIND_DAMAGE_TYPE)
        return rules->unarmed_type;
    return kind == KIND_THEME ? rules->theme : 0;
}

static bool read_ref(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    DefKind kind = (DefKind)field->type.table;
    const char *id = json ? cJSON_GetStringValue(json) : "";
    if (!id || (!*id && field->type.low))
        return state_fail(reader, "expected the id of a %s", content_kind_name(kind));
    DefRef ref = *(DefRef *)value = *id ? content_find(reader->content, kind, id) : 0;
    if (ref || !*id || reader->forgives_missing)
        return true;
    if (field->type.low && reader->losses)
        ref = *(DefRef *)value = stand_in(reader->content, kind);
    return (field->type.low && !ref ? state_fail_missing : state_drop_missing)(reader,
                                                                               content_kind_name(kind), id);
}

static bool read_tuple(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    int count = 0;
    while (field->type.fields[count].key)
        count++;
    if (json && (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != count))
        return state_fail(reader, "expected a list of %d values", count);
    for (int i = 0; i < count; i++) {
        const Field *part = &field->type.fields[i];
        if (!state_read_value(reader, part, cJSON_GetArrayItem(json, i), (char *)value + part->slot.offset))
            return fail_within(reader, NULL, i);
    }
    return true;
}

static bool read_nested(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    bool is_slot = field->type.high > 0;
    if (is_slot && cJSON_IsNull(json))
        return true;
    if (!state_read_record(reader, field->type.fields, json, value))
        return false;
    // A slot's element starts with its handle, and generation 0 would make it a free slot with things in it.
    return !is_slot || ((const int *)value)[1] || state_fail(reader, "expected a handle in \"self\"");
}

static bool read_custom(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    return ((const StateCodec *)field->type.codec)->read(reader, field, json, value);
}

bool state_read_value(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    static Read *const READERS[FIELD_KIND_COUNT] = {
        [FIELD_INT] = read_int,       [FIELD_BOOL] = read_bool,     [FIELD_ENUM] = read_enum,
        [FIELD_UINT64] = read_uint64, [FIELD_TEXT] = read_text,     [FIELD_REF] = read_ref,
        [FIELD_TUPLE] = read_tuple,   [FIELD_RECORD] = read_nested, [FIELD_CUSTOM] = read_custom};
    return READERS[field->type.kind](reader, field, json, value);
}

static int capacity_of(const Field *field) {
    if (field->slot.capacity)
        return field->slot.capacity;
    return field->type.kind == FIELD_RECORD && field->type.high ? field->type.high : STATE_LONGEST_LIST;
}

// Frees the lists within a value that was partly read.
static void discard(const Field *field, void *value) {
    for (const Field *member = field->type.fields; member && member->key; member++) {
        FieldValues values = field_values(member, value);
        char *place = (char *)value + member->slot.offset;
        void *allocated = NULL;
        if (member->slot.shape == SHAPE_OF_VEC)
            memcpy(&allocated, place, sizeof allocated);
        char *items = member->slot.shape == SHAPE_OF_VEC ? allocated : place;
        for (int i = 0; member->type.fields && i < values.count; i++)
            discard(member, items + (size_t)i * member->slot.size);
        free(allocated);
    }
}

// Takes back an element that failed for want of a record, if the reader may do without it.
static bool drop_element(StateReader *reader, const Field *field, void *value) {
    if (!reader->losses || !reader->missing_content)
        return false;
    discard(field, value);
    memset(value, 0, field->slot.size);
    reader->missing_content = false;
    reader->path[0] = '\0';
    return true;
}

static void set_count(const Field *field, void *record, int count) {
    typedef VEC(char) AnyVec;
    size_t offset = field->slot.shape == SHAPE_OF_VEC ? field->slot.offset + offsetof(AnyVec, count)
                                                      : field->slot.count_offset;
    memcpy((char *)record + offset, &count, sizeof count);
}

static bool read_member(StateReader *reader, const Field *field, const cJSON *json, void *record) {
    if (field->slot.shape == SHAPE_OF_ONE)
        return state_read_value(reader, field, json, field_make_room(field, record, 1));
    if (!json)
        return true;
    int count = cJSON_GetArraySize(json);
    if (!cJSON_IsArray(json) || count > capacity_of(field))
        return state_fail(reader, "expected a list of at most %d", capacity_of(field));
    char *values = field_make_room(field, record, count);
    int index = 0;
    int kept = 0;
    bool keeps_places =
        field->slot.shape == SHAPE_OF_ARRAY || (field->type.kind == FIELD_RECORD && field->type.high);
    for (const cJSON *element = json->child; element; element = element->next, index++) {
        char *value = values + (size_t)kept * field->slot.size;
        bool is_read = state_read_value(reader, field, element, value);
        if (!is_read && !drop_element(reader, field, value))
            return fail_within(reader, NULL, index);
        kept += is_read || keeps_places;
    }
    if (kept < count)
        set_count(field, record, kept);
    return true;
}

static bool check_keys(StateReader *reader, const Field *fields, const cJSON *object) {
    for (const cJSON *member = object->child; member; member = member->next) {
        const Field *field = fields;
        while (field->key && strcmp(field->key, member->string) != 0)
            field++;
        if (!field->key || cJSON_GetObjectItemCaseSensitive(object, field->key) != member)
            return state_fail(reader, "the key \"%.*s\" is %s", SPAN_SHOWN(span_of(member->string)),
                              field->key ? "given twice" : "unknown");
    }
    return true;
}

// Members are read in the table's order, so a codec may rely on those before it.
bool state_read_record(StateReader *reader, const Field *fields, const cJSON *json, void *record) {
    if (json && !cJSON_IsObject(json))
        return state_fail(reader, "expected an object");
    if (json && !check_keys(reader, fields, json))
        return false;
    for (const Field *field = fields; field->key; field++)
        if (!read_member(reader, field, cJSON_GetObjectItemCaseSensitive(json, field->key), record))
            return fail_within(reader, field->key, 0);
    return true;
}

cJSON *state_parse(StateReader *reader, const char *text) {
    const char *end = text;
    cJSON *json = cJSON_ParseWithOpts(text, &end, true);
    if (!json)
        state_fail(reader, "it is cut short or not valid JSON, at byte %td", end - text);
    return json;
}

bool state_from_text(StateReader *reader, const Field *fields, const char *text, void *record) {
    cJSON *json = state_parse(reader, text);
    bool ok = json && state_read_record(reader, fields, json, record);
    cJSON_Delete(json);
    return ok;
}
