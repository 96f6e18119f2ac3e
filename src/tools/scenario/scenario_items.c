#include "tools/scenario/scenario_items.h"

#include "rules/items/belongings.h"
#include "rules/items/identification.h"
#include "rules/items/shop.h"

#include <limits.h>

static ItemStack stack_of(const Content *content, const ScenarioItem *item) {
    ItemStack stack = {item->item, int_max(1, item->count), {.upgrade = item->upgrade, .spent = item->spent}};
    for (int i = 0; i < COUNT_OF(item->affixes) && item->affixes[i]; i++)
        stack.make.affixes[content_affix(content, item->affixes[i])->place] = item->affixes[i];
    return stack;
}

static void wear(World *world, const ScenarioItem *item) {
    InventoryHandle bag = world_hero(world)->inventory;
    Item *before =
        inventory_worn(&world->items, world->content, bag, content_item(world->content, item->item)->slot);
    if (before)
        before->worn = false;
    inventory_put(&world->items, world->content, bag, stack_of(world->content, item))->worn = true;
}

static void clear_pile(World *world, Point at) {
    InventoryHandle pile = level_pile(&world->level, at);
    while (inventory_size(&world->items, pile))
        inventory_remove(&world->items, pile, inventory_at(&world->items, pile, 0), INT_MAX);
}

void scenario_items_pack(World *world, const ScenarioDef *def) {
    InventoryHandle bag = world_hero(world)->inventory;
    EACH (const RefAmount, stack, def->give) {
        inventory_add(&world->items, world->content, bag, *stack);
        identification_learn(world, stack->ref);
    }
    EACH (const ScenarioItem, item, def->finds)
        inventory_put(&world->items, world->content, bag, stack_of(world->content, item));
    EACH (const ScenarioItem, item, def->worn)
        wear(world, item);
    EACH (const ScenarioItem, item, def->laid)
        clear_pile(world, item->at);
    EACH (const ScenarioItem, item, def->laid)
        belongings_lay(world, item->at, stack_of(world->content, item));
}

// The newest item that the step could mean.
static ItemId find_item(const World *world, const ScenarioStep *step) {
    InventoryHandle place = world_hero(world)->inventory;
    if (step->kind == STEP_BUY)
        place = shop_keeper(world) ? shop_keeper(world)->wares : (InventoryHandle){0};
    for (int i = inventory_size(&world->items, place) - 1; i >= 0; i--) {
        const Item *item = inventory_at(&world->items, place, i);
        if (item->def == step->ref && step->kind != (item->worn ? STEP_EQUIP : STEP_UNEQUIP))
            return item->self.generation;
    }
    return 0;
}

Command scenario_items_command(const World *world, const ScenarioStep *step) {
    static const CommandKind kinds[STEP_CANCEL + 1] = {
        [STEP_EQUIP] = COMMAND_USE_ITEM,  [STEP_UNEQUIP] = COMMAND_USE_ITEM, [STEP_READ] = COMMAND_USE_ITEM,
        [STEP_TRY] = COMMAND_USE_ITEM,    [STEP_THROW] = COMMAND_USE,        [STEP_DROP] = COMMAND_DROP,
        [STEP_PICK_UP] = COMMAND_PICK_UP, [STEP_BUY] = COMMAND_BUY,          [STEP_SELL] = COMMAND_SELL,
        [STEP_UPGRADE] = COMMAND_UPGRADE};
    return kinds[step->kind] ? (Command){kinds[step->kind], .item = find_item(world, step)} : (Command){0};
}
