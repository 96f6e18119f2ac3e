#include "game/scenario_items.h"

#include "rules/lore.h"
#include "rules/shop.h"

void scenario_items_pack(World *world, const ScenarioDef *def) {
    InventoryHandle bag = world_hero(world)->inventory;
    EACH (const RefAmount, stack, def->give) {
        inventory_add(&world->items, world->content, bag, *stack);
        lore_note(world, stack->ref);
    }
    EACH (const ScenarioFind, find, def->finds) {
        ItemStack stack = {find->item, 1};
        for (int i = 0; i < COUNT_OF(find->affixes) && find->affixes[i]; i++)
            stack.make.affixes[content_affix(world->content, find->affixes[i])->place] = find->affixes[i];
        inventory_put(&world->items, world->content, bag, stack);
    }
}

// The newest one that the step could mean.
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
