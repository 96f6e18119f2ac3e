// JSON-RPC messages on a stream, each after a Content-Length header.
#pragma once

#include "base/text.h"

#include <cJSON.h>
#include <stdio.h>

enum { LONGEST_HEADER = 1024, LONGEST_BODY = 64 << 20 };

typedef enum {
    WIRE_MESSAGE,
    WIRE_TOO_LONG, // it has been passed over
    WIRE_END,
    WIRE_GARBLED // no length can be read, so the next message cannot be found
} WireStatus;

typedef enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_NO_SUCH_METHOD = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_NOT_INITIALIZED = -32002
} RpcError;

WireStatus wire_read(FILE *in, TextBuffer *body);

// These three delete the JSON that they are given, except `id`, which may be NULL. A NULL result is sent as
// null.
void wire_reply(FILE *out, const cJSON *id, cJSON *result);
void wire_refuse(FILE *out, const cJSON *id, RpcError code, const char *message);
void wire_notify(FILE *out, const char *method, cJSON *params);

// NULL if `object` is NULL, or has no such member.
const cJSON *json_member(const cJSON *object, const char *key);
const char *json_text(const cJSON *object, const char *key);
// -1 unless it is a number from 0 up. One that is too large is cut down.
int json_count(const cJSON *object, const char *key);
// Adds an empty object to an array, and returns it.
cJSON *json_append(cJSON *array);
