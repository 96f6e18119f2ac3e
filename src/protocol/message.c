// NOLINTBEGIN(misc-no-recursion): as deep as messages nest
#include "protocol/message.h"

#include <stdalign.h>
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

// Rounded up, so that a Message can follow.
static size_t text_bytes(size_t length) {
    return (length / alignof(Message) + 1) * alignof(Message);
}

// Of all that the message points to.
static size_t bytes_behind(const Message *message) {
    size_t size = (size_t)message->arguments.count * sizeof(Message);
    size += message->text ? text_bytes(strlen(message->text)) : 0;
    size += message->context ? text_bytes(strlen(message->context)) : 0;
    size += message->plural ? text_bytes(strlen(message->plural)) : 0;
    for (int i = 0; i < message->arguments.count; i++)
        size += bytes_behind(&message->arguments.items[i]);
    return size;
}

static char *move_text(const char **text, char *room) {
    if (!*text)
        return room;
    size_t length = strlen(*text);
    *text = memcpy(room, *text, length + 1);
    return room + text_bytes(length);
}

// Points the message at copies, made in `room`, of all that it pointed to. Returns the room that is left.
static char *move_behind(Message *message, char *room) {
    room = move_text(&message->text, move_text(&message->context, move_text(&message->plural, room)));
    Message *arguments = (Message *)room;
    room += (size_t)message->arguments.count * sizeof(Message);
    for (int i = 0; i < message->arguments.count; i++) {
        arguments[i] = message->arguments.items[i];
        room = move_behind(&arguments[i], room);
    }
    message->arguments.items = message->arguments.count ? arguments : NULL;
    return room;
}
// NOLINTEND(misc-no-recursion)

Message message_copy(Arena *arena, Message message) {
    size_t size = bytes_behind(&message);
    if (size)
        move_behind(&message, arena_alloc(arena, size));
    return message;
}

KeptMessage *message_keep(Message message) {
    KeptMessage *kept = memory_alloc_unset(1, sizeof *kept + bytes_behind(&message));
    *kept = (KeptMessage){message, 1};
    move_behind(&kept->message, (char *)(kept + 1));
    return kept;
}

KeptMessage *message_hold(KeptMessage *kept) {
    if (kept)
        kept->holders++;
    return kept;
}

void message_release(KeptMessage *kept) {
    if (kept && --kept->holders == 0)
        free(kept);
}
