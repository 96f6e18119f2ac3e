// What the hero knows of items.
#pragma once

#include "world/world.h"

// From now on the item shows as itself. Returns whether that is news.
bool lore_note(World *world, ItemRef item);
// The same, with a line in the log.
void lore_discover(World *world, ItemRef item);
// Whether the hero has this power only from the look of an unknown item.
bool lore_is_stand_in(const World *world, PowerRef power);
// "You <verb> NAME (COUNT).", by the name that the hero knows.
void lore_narrate(World *world, const char *verb, ItemStack stack);
