// Writes text directly rather than through a cJSON tree, because hashing the state writes it too.
#include "world/serial/state_json.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef bool Write(StateWriter *writer, const Field *field, const void *value);

static Write write_value;

static inline void put_bytes(StateWriter *writer, const char *bytes, size_t size) {
    if (writer->text.count + (int)size >= writer->text.capacity)
        VEC_RESERVE(writer->text, writer->text.count + (int)size + 1);
    memcpy(writer->text.items + writer->text.count, bytes, size);
    writer->text.count += (int)size;
}

// Inline, so that punctuation needs neither measuring nor a call.
static inline void put(StateWriter *writer, const char *json) {
    put_bytes(writer, json, strlen(json));
}

void state_put(StateWriter *writer, const char *json) {
    put(writer, json);
}

void state_put_string(StateWriter *writer, const char *text) {
    put(writer, "\"");
    while (*text) {
        size_t plain = 0;
        while ((unsigned char)text[plain] >= ' ' && text[plain] != '"' && text[plain] != '\\')
            plain++;
        put_bytes(writer, text, plain);
        text += plain;
        if (!*text)
            break;
        char escape[8] = {'\\', *text};
        if (*text != '"' && *text != '\\')
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*text);
        put(writer, escape);
        text++;
    }
    put(writer, "\"");
}

void state_put_int(StateWriter *writer, int number) {
    char digits[16];
    char *first = digits + sizeof digits;
    int rest = number;
    do {
        *--first = (char)('0' + abs(rest % 10));
        rest /= 10;
    } while (rest);
    if (number < 0)
        *--first = '-';
    put_bytes(writer, first, (size_t)(digits + sizeof digits - first));
}

static bool write_int(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    state_put_int(writer, *(const int *)value);
    return *(const int *)value != 0;
}

static bool write_bool(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    put(writer, *(const bool *)value ? "true" : "false");
    return *(const bool *)value;
}

static bool write_enum(StateWriter *writer, const Field *field, const void *value) {
    state_put_string(writer, field->type.names[*(const int *)value]);
    return *(const int *)value != 0;
}

static bool write_uint64(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, *(const uint64_t *)value);
    state_put_string(writer, digits);
    return *(const uint64_t *)value != 0;
}

static bool write_text(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    state_put_string(writer, value);
    return *(const char *)value != '\0';
}

// A command may carry any number in a member that its kind ignores.
static bool write_ref(StateWriter *writer, const Field *field, const void *value) {
    DefKind kind = (DefKind)field->type.table;
    DefRef ref = *(const DefRef *)value;
    bool given = ref > 0 && ref <= content_count(writer->content, kind);
    state_put_string(writer, given ? content_head(writer->content, kind, ref)->id : "");
    return given;
}

static bool write_tuple(StateWriter *writer, const Field *field, const void *value) {
    bool given = false;
    for (const Field *part = field->type.fields; part->key; part++) {
        put(writer, part == field->type.fields ? "[" : ",");
        given |= write_value(writer, part, (const char *)value + part->slot.offset);
    }
    put(writer, "]");
    return given;
}

static bool write_nested(StateWriter *writer, const Field *field, const void *value) {
    int start = writer->text.count;
    bool given = state_write_record(writer, field->type.fields, value);
    if (!given && field->type.high) {
        writer->text.count = start;
        put(writer, "null");
    }
    return given;
}

static bool write_custom(StateWriter *writer, const Field *field, const void *value) {
    return ((const StateCodec *)field->type.codec)->write(writer, field, value);
}

static bool write_value(StateWriter *writer, const Field *field, const void *value) {
    static Write *const WRITERS[FIELD_KIND_COUNT] = {
        [FIELD_INT] = write_int,       [FIELD_BOOL] = write_bool,     [FIELD_ENUM] = write_enum,
        [FIELD_UINT64] = write_uint64, [FIELD_TEXT] = write_text,     [FIELD_REF] = write_ref,
        [FIELD_TUPLE] = write_tuple,   [FIELD_RECORD] = write_nested, [FIELD_CUSTOM] = write_custom};
    return WRITERS[field->type.kind](writer, field, value);
}

static bool write_member(StateWriter *writer, const Field *field, const void *record) {
    FieldValues values = field_values(field, record);
    if (field->slot.shape == SHAPE_OF_ONE)
        return write_value(writer, field, values.items);
    bool given = field->slot.shape != SHAPE_OF_ARRAY && values.count > 0;
    for (int i = 0; i < values.count; i++) {
        put(writer, i ? "," : "[");
        given |= write_value(writer, field, values.items + (size_t)i * field->slot.size);
    }
    put(writer, "]");
    return given;
}

// Most members are 0, and are not worth writing only to be taken back.
static bool is_plainly_zero(const Field *field, const void *record) {
    if (field->slot.shape != SHAPE_OF_ONE)
        return false;
    const void *value = (const char *)record + field->slot.offset;
    FieldKind kind = field->type.kind;
    if (kind == FIELD_BOOL)
        return !*(const bool *)value;
    return (kind == FIELD_INT || kind == FIELD_ENUM || kind == FIELD_REF) && !*(const int *)value;
}

bool state_write_record(StateWriter *writer, const Field *fields, const void *record) {
    bool given = false;
    put(writer, "{");
    for (const Field *field = fields; field->key; field++) {
        if (is_plainly_zero(field, record))
            continue;
        int start = writer->text.count;
        put(writer, given ? ",\"" : "\"");
        put(writer, field->key);
        put(writer, "\":");
        if (write_member(writer, field, record))
            given = true;
        else
            writer->text.count = start;
    }
    put(writer, "}");
    return given;
}

char *state_to_text(const Content *content, const Field *fields, const void *record) {
    StateWriter writer = {content};
    state_write_record(&writer, fields, record);
    VEC_PUSH(writer.text, '\0');
    return writer.text.items;
}
