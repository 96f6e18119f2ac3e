#include "rules/limits.h"

#include "rules/narration.h"

#include <string.h>

void limits_report(World *world, const char *text) {
    if (!world->log.count || strcmp(world->log.items[world->log.count - 1].text, text) != 0)
        narrate_text(world, INK_BAD, text);
}
