#include "world/serial/pool_schema.h"

enum { LISTED_COUNT = 3 };
static const char *const LISTED[LISTED_COUNT + 1] = {"health", "mana", "stamina", NULL};

static const Field RESOURCE = {.type = AS_NEEDED_REF(KIND_RESOURCE)};
static const Field AMOUNT = {.type = AS_ANY_INT};

static bool write_id(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    Pool pool = *(const Pool *)value;
    state_put_string(writer, content_pool(writer->content, pool)->head.id);
    return pool != POOL_HEALTH;
}

static bool read_id(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    DefRef ref = 0;
    if (json && !state_read_value(reader, &RESOURCE, json, &ref))
        return false;
    *(Pool *)value = ref ? ref - 1 : POOL_HEALTH;
    return true;
}

static bool write_listed(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    bool given = false;
    for (int i = 0; i < LISTED_COUNT; i++) {
        DefRef ref = content_find(writer->content, KIND_RESOURCE, LISTED[i]);
        int amount = ref ? ((const int *)value)[ref - 1] : 0;
        state_put(writer, i ? "," : "[");
        state_put_int(writer, amount);
        given |= amount != 0;
    }
    state_put(writer, "]");
    return given;
}

static bool read_listed(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    if (json && (!cJSON_IsArray(json) || cJSON_GetArraySize(json) > LISTED_COUNT))
        return state_fail(reader, "expected a list of at most %d", LISTED_COUNT);
    for (int i = 0; i < LISTED_COUNT; i++) {
        DefRef ref = content_find(reader->content, KIND_RESOURCE, LISTED[i]);
        if (ref && !state_read_value(reader, &AMOUNT, cJSON_GetArrayItem(json, i), (int *)value + ref - 1))
            return false;
    }
    return true;
}

static bool write_named(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    const int *pools = value;
    bool given = false;
    for (Pool pool = 0; pool < content_pool_count(writer->content); pool++) {
        const char *id = content_pool(writer->content, pool)->head.id;
        if (!pools[pool] || span_index(span_of(id), LISTED) >= 0)
            continue;
        state_put(writer, given ? ",[" : "[[");
        state_put_string(writer, id);
        state_put(writer, ",");
        state_put_int(writer, pools[pool]);
        state_put(writer, "]");
        given = true;
    }
    state_put(writer, "]");
    return given;
}

static bool read_named(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    if (json && !cJSON_IsArray(json))
        return state_fail(reader, "expected a list");
    for (const cJSON *pair = json ? json->child : NULL; pair; pair = pair->next) {
        DefRef ref = 0;
        if (!cJSON_IsArray(pair) || cJSON_GetArraySize(pair) != 2)
            return state_fail(reader, "expected pairs of a resource and an amount");
        if (!state_read_value(reader, &RESOURCE, pair->child, &ref) ||
            (ref && !state_read_value(reader, &AMOUNT, pair->child->next, (int *)value + ref - 1)))
            return false;
    }
    return true;
}

const StateCodec POOL_ID_CODEC = {write_id, read_id};
const StateCodec LISTED_POOLS_CODEC = {write_listed, read_listed};
const StateCodec NAMED_POOLS_CODEC = {write_named, read_named};
