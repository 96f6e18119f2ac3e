// Something to tell the player, before it is put into any language: an English sentence and its arguments.
// text/translator.h turns it into words, and docs/contributing/messages.md shows how to write one.
//
// A Message owns nothing. Its texts are borrowed, and the arguments given to a macro last until the end of
// the enclosing block. So pass it straight to a function, and use message_copy to return or keep it.
#pragma once

#include "protocol/ink.h"

typedef enum {
    MESSAGE_NONE,
    MESSAGE_WORDS,     // the program's own: `text` has a {name} for each argument
    MESSAGE_DATA,      // a name or prose from the data. If it has an argument, that replaces `$a`
    MESSAGE_VERBATIM,  // a user's text, which is never translated or interpreted
    MESSAGE_NUMBER,    // `low`, or the range from `low` to `high`
    MESSAGE_SIGNED,    // `low`, with its sign even if that is a plus
    MESSAGE_TENTHS,    // `low` tenths
    MESSAGE_LIST,      // the arguments that are not empty, parted by commas
    MESSAGE_SENTENCES, // the same, parted by spaces
    MESSAGE_KIND_COUNT
} MessageKind;

// Zeroed is empty.
typedef struct Message {
    MessageKind kind;
    Colour colour; // 0 takes that of the message around it
    const char *text;
    const char *context; // tells apart two senses of one English text; may be NULL
    const char *plural;  // the English unless the argument named {n} is 1; may be NULL
    int low, high;
    LIST(struct Message) arguments; // in the order that their names first appear in the English
} Message;

// MSG("The {foe} hits you for {damage}.", msg_data(name), msg_ink(INK_BAD, msg_int(damage)))
#define MSG(...) MESSAGE_SINGULAR(NULL, __VA_ARGS__, {0})
// MSG_N("{n} round", "{n} rounds", msg_int(rounds)). The plural gives the arguments their order.
#define MSG_N(one, many, ...) MSG_WITH(((Message){MESSAGE_WORDS, 0, "" one, NULL, "" many}), __VA_ARGS__)
// MSG_C("verb", "Close")
#define MSG_C(context, ...) MESSAGE_SINGULAR("" context, __VA_ARGS__, {0})
// MSG, copied to an arena so that a function can return it.
#define MSG_IN(arena, ...) message_copy(arena, MSG(__VA_ARGS__))

// Initialisers for static tables. MSG_WITH gives such a message its arguments.
// clang-format off
#define MSG_INIT(text) {MESSAGE_WORDS, 0, "" text}
#define MSG_INIT_C(context, text) {MESSAGE_WORDS, 0, "" text, "" context}
// clang-format on
// A message whose arguments are given later, by MSG_WITH.
#define MSG_PATTERN(text) ((Message)MSG_INIT(text))
#define MSG_WITH(message, ...) message_with(message, MESSAGE_ARRAY(__VA_ARGS__))

#define MSG_LIST(...) msg_list(MESSAGE_ARRAY(__VA_ARGS__))
#define MSG_SENTENCES(...) msg_sentences(MESSAGE_ARRAY(__VA_ARGS__))

#define MESSAGE_ARRAY(...) (const Message[]){__VA_ARGS__}, COUNT_OF(((const Message[]){__VA_ARGS__}))
// C11 has no empty `...`, so the callers add one argument, which is not counted.
#define MESSAGE_SINGULAR(context, text, ...)                                                                 \
    message_with((Message){MESSAGE_WORDS, 0, "" text, context}, MESSAGE_ARRAY(__VA_ARGS__) - 1)

static inline Message message_with(Message message, const Message *arguments, int count) {
    message.arguments.items = count ? arguments : NULL;
    message.arguments.count = count;
    return message;
}

static inline Message msg_data(const char *text) {
    return (Message){text && *text ? MESSAGE_DATA : MESSAGE_NONE, .text = text};
}
static inline Message msg_verbatim(const char *text) {
    return (Message){text && *text ? MESSAGE_VERBATIM : MESSAGE_NONE, .text = text};
}
static inline Message msg_range(int low, int high) {
    return (Message){MESSAGE_NUMBER, .low = low, .high = high};
}
static inline Message msg_int(int number) {
    return msg_range(number, number);
}
static inline Message msg_signed(int number) {
    return (Message){MESSAGE_SIGNED, .low = number, .high = number};
}
static inline Message msg_tenths(int tenths) {
    return (Message){MESSAGE_TENTHS, .low = tenths, .high = tenths};
}
static inline Message msg_list(const Message *items, int count) {
    return message_with((Message){MESSAGE_LIST}, items, count);
}
static inline Message msg_sentences(const Message *items, int count) {
    return message_with((Message){MESSAGE_SENTENCES}, items, count);
}
static inline Message msg_ink(Colour colour, Message message) {
    message.colour = colour;
    return message;
}

// A list counts as empty if all its items are.
bool message_is_empty(Message message);
// Whether they read the same in every language. Colours are not compared.
bool message_equal(Message one, Message other);
// A copy whose texts and arguments all belong to the arena.
Message message_copy(Arena *arena, Message message);

// A copy that lasts for as long as anything holds it, for a message that outlives what it was made from. Only
// one thread may hold and release it.
typedef struct {
    Message message;
    int holders;
} KeptMessage;

KeptMessage *message_keep(Message message); // held once, by the caller
// These two accept NULL.
KeptMessage *message_hold(KeptMessage *kept);
void message_release(KeptMessage *kept);
