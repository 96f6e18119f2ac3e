#include "world/serial/state_message.h"

#include "protocol/message_json.h"

static bool write_message(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    cJSON *json = message_to_json((*(KeptMessage *const *)value)->message);
    char *text = cJSON_PrintUnformatted(json);
    state_put(writer, text);
    cJSON_free(text);
    cJSON_Delete(json);
    return true;
}

static bool read_message(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)reader;
    (void)field;
    Arena arena = {0};
    Message message = {0};
    bool is_whole = !json || message_from_json(json, &arena, &message);
    *(KeptMessage **)value =
        message_keep(is_whole ? message : msg_ink(INK_QUIET, MSG("This line is damaged in the saved file.")));
    arena_free(&arena);
    return true;
}

const StateCodec MESSAGE_CODEC = {write_message, read_message};
