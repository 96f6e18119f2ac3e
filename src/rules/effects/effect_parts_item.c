#include "rules/effects/effect_parts.h"

#include "rules/items/gear.h"
#include "rules/items/identification.h"

static void identify(const EffectCall *call) {
    World *world = call->world;
    InventoryHandle bag = call->context->recipient->inventory;
    for (int i = 0; i < inventory_size(&world->items, bag); i++)
        lore_discover(world, inventory_at(&world->items, bag, i)->def);
}

static void refill(const EffectCall *call) {
    gear_refill(call->world, call->context->recipient, call->amount);
}

static void improve(const EffectCall *call) {
    World *world = call->world;
    StatBlock *owner = call->context->recipient;
    Item *item = inventory_worn(&world->items, world->content, owner->inventory, call->effect->ref);
    if (item)
        (call->effect->kind == EFFECT_UPGRADE ? gear_upgrade : gear_enchant)(world, owner, item);
}

const EffectPart ITEM_PARTS[EFFECT_KIND_COUNT] = {
    [EFFECT_IDENTIFY] = {identify, true},
    [EFFECT_REFILL] = {refill, true},
    [EFFECT_UPGRADE] = {improve, true},
    [EFFECT_ENCHANT] = {improve, true},
};
