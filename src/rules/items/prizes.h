// Keeps prizes fresh: gear that the hero has or has worn is not dropped, laid out or offered again.
#pragma once

#include "content/loot.h"
#include "world/world.h"

// Call this before an item comes off, or leaves its owner's bag.
void prizes_note_parting(World *world, const StatBlock *owner, const Item *item);
// Whether it is gear that the hero carries or has worn, or an artifact that they have carried.
bool prizes_was_had(const World *world, ItemRef item);
// The same, or it already lies on this floor.
bool prizes_is_stale(const World *world, ItemRef item);
// Whether it is a fresh artifact for boons, which suits the hero and that depth.
bool prizes_can_offer(const World *world, ItemRef item, int depth);

// As loot_finish, but stale gear is drawn again. If the table has no other, it is what a shop would pay.
ItemStack prizes_finish(const World *world, LootFind find, int depth, ClassRef hero_class, Rng *rng);
// What a monster's `drop` gives. In place of an artifact that is stale, or fails its `drop_chance`, a boss
// has another, and anyone else what a shop would pay.
ItemStack prizes_trophy(const World *world, const StatBlock *keeper, ItemRef item);
