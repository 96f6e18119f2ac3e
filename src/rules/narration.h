// The log: whole sentences about what the hero perceives. These are macros so that a scratch world, which
// tells nothing, does not even build the message.
#pragma once

#include "protocol/phrases.h"
#include "rules/map/perception.h"
#include "world/world.h"

// NARRATE(world, INK_BAD, MSG("You die.")). The colour is for all that has none of its own; 0 is plain.
#define NARRATE(world, colour, ...)                                                                          \
    ((world)->is_scratch ? (void)0 : narration_add(world, msg_ink(colour, __VA_ARGS__)))

// The same, only if the creature is in view.
#define NARRATE_SEEN(world, block, colour, ...)                                                              \
    (narration_notices(world, block) ? narration_add(world, msg_ink(colour, __VA_ARGS__)) : (void)0)

// What a creature in view does, in one sentence for the hero and one for anyone else. Both come without
// arguments: the second is given the creature, and then each is given `what`.
//     NARRATE_DEED(world, block, MSG("You learn {power}."), MSG("{who:capital} learns {power}."), name);
#define NARRATE_DEED(world, block, yours, theirs, what)                                                      \
    NARRATE_SEEN(world, block, 0,                                                                            \
                 stat_block_is_hero(block) ? MSG_WITH(yours, what)                                           \
                                           : MSG_WITH(theirs, MSG_WHO(world, block), what))

// "the Rat", "the Swift Rat" or "Tibbald". It lasts until the end of the block, like any argument.
#define MSG_WHO(world, block) narration_who(world, block, &(NameParts){.name.kind = MESSAGE_NONE})

// "Potion (3)", in its colour and by the name that the hero knows.
#define MSG_STACK(world, stack) narration_stack(world, stack, &(StackParts){.counted[0].kind = MESSAGE_NONE})

// A record's name in a colour.
static inline Message msg_name(Colour colour, const DefHead *head) {
    return msg_ink(colour, msg_data(head->name));
}

// The rest is for those macros.
typedef struct {
    Message elite[2], name;
} NameParts;

typedef struct {
    ItemNameParts item;
    Message counted[2];
} StackParts;

void narration_add(World *world, Message message);
Message narration_who(const World *world, const StatBlock *block, NameParts *parts);
Message narration_stack(const World *world, ItemStack stack, StackParts *parts);

static inline bool narration_notices(const World *world, const StatBlock *block) {
    return !world->is_scratch && perception_shows(world, block);
}
