#include "tools/lsp/wire.h"

#include <string.h>

static WireStatus read_headers(FILE *in, int64_t *length) {
    char line[LONGEST_HEADER];
    *length = -1;
    while (fgets(line, sizeof line, in)) {
        Span name;
        Span value;
        if (!strchr(line, '\n'))
            return WIRE_GARBLED;
        if (!span_trim(span_of(line)).length)
            return *length < 0 ? WIRE_GARBLED : WIRE_MESSAGE;
        if (!span_cut(span_of(line), ':', &name, &value) ||
            (span_is(name, "Content-Length") && !span_to_integer(value, length)))
            return WIRE_GARBLED;
    }
    return WIRE_END;
}

// In parts, so that memory is taken only for what really comes.
WireStatus wire_read(FILE *in, TextBuffer *body) {
    enum { PART = 1 << 16 };
    int64_t length = 0;
    WireStatus status = read_headers(in, &length);
    bool fits = length <= LONGEST_BODY;
    body->count = 0;
    while (status == WIRE_MESSAGE) {
        size_t size = length < PART ? (size_t)length : PART;
        VEC_RESERVE(*body, body->count + PART + 1);
        if (fread(body->items + body->count, 1, size, in) != size)
            return WIRE_END;
        body->count += fits ? (int)size : 0;
        body->items[body->count] = '\0';
        length -= (int64_t)size;
        if (!length)
            return fits ? WIRE_MESSAGE : WIRE_TOO_LONG;
    }
    return status;
}

static void send_message(FILE *out, cJSON *message) {
    cJSON_AddStringToObject(message, "jsonrpc", "2.0");
    char *text = cJSON_PrintUnformatted(message);
    fprintf(out, "Content-Length: %zu\r\n\r\n%s", strlen(text), text);
    fflush(out);
    cJSON_free(text);
    cJSON_Delete(message);
}

static void send_answer(FILE *out, const cJSON *id, const char *key, cJSON *value) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddItemToObject(message, "id", id ? cJSON_Duplicate(id, false) : cJSON_CreateNull());
    cJSON_AddItemToObject(message, key, value);
    send_message(out, message);
}

void wire_reply(FILE *out, const cJSON *id, cJSON *result) {
    send_answer(out, id, "result", result ? result : cJSON_CreateNull());
}

void wire_refuse(FILE *out, const cJSON *id, RpcError code, const char *message) {
    cJSON *error = cJSON_CreateObject();
    cJSON_AddNumberToObject(error, "code", code);
    cJSON_AddStringToObject(error, "message", message);
    send_answer(out, id, "error", error);
}

void wire_notify(FILE *out, const char *method, cJSON *params) {
    cJSON *message = cJSON_CreateObject();
    cJSON_AddStringToObject(message, "method", method);
    cJSON_AddItemToObject(message, "params", params);
    send_message(out, message);
}

const cJSON *json_member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

const char *json_text(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(json_member(object, key));
}

int json_count(const cJSON *object, const char *key) {
    enum { LARGEST = INT32_MAX / 2 }; // so that sums cannot overflow
    const cJSON *number = json_member(object, key);
    if (!cJSON_IsNumber(number) || number->valuedouble < 0)
        return -1;
    return number->valuedouble < LARGEST ? (int)number->valuedouble : LARGEST;
}

cJSON *json_append(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}
