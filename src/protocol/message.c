// NOLINTBEGIN(misc-no-recursion): as deep as messages nest
#include "protocol/message.h"

#include <string.h>

bool message_is_empty(Message message) {
    if (message.kind != MESSAGE_LIST && message.kind != MESSAGE_SENTENCES)
        return message.kind == MESSAGE_NONE;
    EACH (const Message, item, message.arguments)
        if (!message_is_empty(*item))
            return false;
    return true;
}

static bool same_text(const char *one, const char *other) {
    return strcmp(one ? one : "", other ? other : "") == 0;
}

bool message_equal(Message one, Message other) {
    bool equal = one.kind == other.kind && one.low == other.low && one.high == other.high &&
                 one.arguments.count == other.arguments.count && same_text(one.text, other.text) &&
                 same_text(one.context, other.context) && same_text(one.plural, other.plural);
    for (int i = 0; equal && i < one.arguments.count; i++)
        equal = message_equal(one.arguments.items[i], other.arguments.items[i]);
    return equal;
}

static const char *copy_text(Arena *arena, const char *text) {
    return text ? arena_copy_text(arena, text, strlen(text)) : NULL;
}

Message message_copy(Arena *arena, Message message) {
    int count = message.arguments.count;
    Message *arguments = count ? arena_alloc(arena, (size_t)count * sizeof *arguments) : NULL;
    for (int i = 0; i < count; i++)
        arguments[i] = message_copy(arena, message.arguments.items[i]);
    message.text = copy_text(arena, message.text);
    message.context = copy_text(arena, message.context);
    message.plural = copy_text(arena, message.plural);
    return message_with(message, arguments, count);
}
// NOLINTEND(misc-no-recursion)
