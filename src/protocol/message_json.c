// NOLINTBEGIN(misc-no-recursion): as deep as messages nest, and in reading no deeper than DEEPEST_MESSAGE
#include "protocol/message_json.h"

#include "base/text.h"

#include <limits.h>

enum { DEEPEST_MESSAGE = 200 };

static const char *const KIND_NAMES[MESSAGE_KIND_COUNT + 1] = {
    "none", "words", "data", "verbatim", "number", "signed", "tenths", "list", "sentences"};

static void add_text(cJSON *json, const char *key, const char *text) {
    if (text)
        cJSON_AddStringToObject(json, key, text);
}

static void add_number(cJSON *json, const char *key, int number) {
    if (number)
        cJSON_AddNumberToObject(json, key, number);
}

cJSON *message_to_json(Message message) {
    cJSON *json = cJSON_CreateObject();
    add_text(json, "kind", KIND_NAMES[message.kind]);
    add_text(json, "text", message.text);
    add_text(json, "context", message.context);
    add_text(json, "plural", message.plural);
    add_number(json, "low", message.low);
    add_number(json, "high", message.high);
    add_number(json, "colour", (int)message.colour);
    cJSON *arguments = message.arguments.count ? cJSON_AddArrayToObject(json, "arguments") : NULL;
    EACH (const Message, argument, message.arguments)
        cJSON_AddItemToArray(arguments, message_to_json(*argument));
    return json;
}

// These two accept a member that is missing.
static bool read_text(const cJSON *member, Arena *arena, const char **text) {
    if (!cJSON_IsString(member))
        return !member;
    *text = span_copy(span_of(member->valuestring), arena);
    return !span_find_invalid_utf8(span_of(*text));
}

static bool read_number(const cJSON *member, int *number) {
    if (!cJSON_IsNumber(member))
        return !member;
    *number = member->valueint;
    return member->valuedouble == *number && *number != INT_MIN;
}

static bool read_members(const cJSON *json, Arena *arena, Message *message) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(json, "kind"));
    int kind = name ? span_index(span_of(name), KIND_NAMES) : -1;
    int colour = 0;
    if (kind < 0 || !read_text(cJSON_GetObjectItem(json, "text"), arena, &message->text) ||
        !read_text(cJSON_GetObjectItem(json, "context"), arena, &message->context) ||
        !read_text(cJSON_GetObjectItem(json, "plural"), arena, &message->plural) ||
        !read_number(cJSON_GetObjectItem(json, "low"), &message->low) ||
        !read_number(cJSON_GetObjectItem(json, "high"), &message->high) ||
        !read_number(cJSON_GetObjectItem(json, "colour"), &colour))
        return false;
    message->kind = (MessageKind)kind;
    message->colour = (Colour)colour;
    return message->text || (kind != MESSAGE_WORDS && kind != MESSAGE_DATA && kind != MESSAGE_VERBATIM);
}

static bool read_message(const cJSON *json, Arena *arena, Message *message, int depth) {
    *message = (Message){MESSAGE_VERBATIM};
    if (cJSON_IsString(json))
        return read_text(json, arena, &message->text);
    const cJSON *list = cJSON_GetObjectItem(json, "arguments");
    if (depth > DEEPEST_MESSAGE || !read_members(json, arena, message) || (list && !cJSON_IsArray(list)))
        return false;
    if (!list || !list->child)
        return true;
    Message *arguments = arena_alloc(arena, (size_t)cJSON_GetArraySize(list) * sizeof *arguments);
    message->arguments.items = arguments;
    for (const cJSON *item = list->child; item; item = item->next)
        if (!read_message(item, arena, &arguments[message->arguments.count++], depth + 1))
            return false;
    return true;
}

bool message_from_json(const cJSON *json, Arena *arena, Message *message) {
    if (read_message(json, arena, message, 0))
        return true;
    *message = (Message){0};
    return false;
}
// NOLINTEND(misc-no-recursion)
