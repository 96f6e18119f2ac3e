#include "rules/items/identification.h"

#include "rules/combat/stats.h"
#include "rules/narration.h"

#include <stdio.h>

bool identification_learn(World *world, ItemRef item) {
    if (world_knows_item(world, item))
        return false;
    VEC_PUSH(world->avatar.identified, item);
    world->level.view_stale = true;
    return true;
}

void identification_announce(World *world, ItemRef item) {
    const ItemDef *look = content_item(world->content, world_apparent_item(world, item));
    if (!identification_learn(world, item))
        return;
    Line line = {0};
    line_add(&line, INK_PLAIN, "%s turns out to be ", look->head.name);
    line_add(&line, INK_GOLD, "%s", content_item(world->content, item)->head.name);
    line_add(&line, INK_PLAIN, ".");
    narrate(world, &line);
}

bool lore_is_stand_in(const World *world, PowerRef power) {
    const Item *source = stats_consumable(world, world_hero(world), power);
    return source && !world_knows_item(world, source->def);
}

void lore_narrate(World *world, const char *verb, ItemStack stack) {
    ItemStack shown = world_apparent_stack(world, stack);
    char ending[32] = ".";
    if (stack.count > 1)
        snprintf(ending, sizeof ending, " (%d).", stack.count);
    narrate_hero(world, verb, rarity_ink(item_rarity(world->content, shown)),
                 item_name(world->content, shown).text, ending);
}
