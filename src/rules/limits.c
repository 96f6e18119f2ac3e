#include "rules/limits.h"

#include "rules/narration.h"

void limits_report(World *world, Message message) {
    if (!world->log.count || !message_equal(world->log.items[world->log.count - 1]->message, message))
        NARRATE(world, INK_BAD, message);
}
