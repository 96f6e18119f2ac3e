#include "rules/items/identification.h"

#include "rules/combat/stats.h"
#include "rules/narration.h"

bool identification_learn(World *world, ItemRef item) {
    if (world_knows_item(world, item))
        return false;
    VEC_PUSH(world->avatar.identified, item);
    world->level.view_stale = true;
    return true;
}

void identification_announce(World *world, ItemRef item) {
    const ItemDef *look = content_item(world->content, world_apparent_item(world, item));
    if (identification_learn(world, item))
        NARRATE(world, 0,
                MSG("{look} turns out to be {item}.", msg_data(look->head.name),
                    msg_name(INK_GOLD, &content_item(world->content, item)->head)));
}

bool identification_is_disguise(const World *world, PowerRef power) {
    const Item *source = known_powers_consumable(world, world_hero(world), power);
    return source && !world_knows_item(world, source->def);
}
