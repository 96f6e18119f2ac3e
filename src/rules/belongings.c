#include "rules/belongings.h"

#include "content/loot.h"
#include "rules/narration.h"
#include "rules/perception.h"
#include "rules/report.h"
#include "rules/sustain.h"
#include "rules/timeline.h"

#include <stdio.h>

enum { MOST_GOLD = 1000000000 };

// Most monsters carry nothing, so an inventory is made only when needed.
static Item *add_to(World *world, StatBlock *block, RefAmount stack) {
    if (!block->inventory.generation)
        block->inventory = inventory_create(&world->items, 0);
    return inventory_add(&world->items, world->content, block->inventory, stack);
}

void belongings_outfit(World *world, StatBlock *block) {
    const CreatureDef *def = world_def(world, block);
    if (stat_block_is_hero(block))
        block->inventory = inventory_create(&world->items, world_rules(world)->bag_size);
    EACH (const ItemRef, gear, def->gear) {
        SlotRef slot = content_item(world->content, *gear)->slot;
        bool wearable = slot && !inventory_worn(&world->items, world->content, block->inventory, slot);
        add_to(world, block, (RefAmount){*gear, 1})->worn = wearable;
    }
    EACH (const RefAmount, stack, def->carries) {
        if (stat_block_is_hero(block) && content_item(world->content, stack->ref)->gold)
            world->avatar.gold += stack->amount * content_item(world->content, stack->ref)->gold;
        else
            add_to(world, block, *stack);
    }
    block->drawn = true;
}

Item *belongings_put_down(World *world, Point at, RefAmount stack) {
    if (!level_pile(&world->level, at).generation)
        level_add_pile(&world->level, at, inventory_create(&world->items, 0));
    world->level.view_stale = true;
    return inventory_add(&world->items, world->content, level_pile(&world->level, at), stack);
}

// Loot never lands in lava, on stairs or inside a prop.
static Point landing_place(const World *world, Point at) {
    Viewer viewer = viewer_of(world, VIEW_TERRAIN);
    Point found = at;
    viewer_find_room(&viewer, at, world_hero(world)->at, &found);
    return found;
}

void belongings_add_gold(World *world, int gold) {
    world->avatar.gold = int_clamp(world->avatar.gold + gold, 0, MOST_GOLD);
    if (gold == 0)
        return;
    char amount[32];
    snprintf(amount, sizeof amount, "%d gold", abs(gold));
    narrate_hero(world, gold > 0 ? "gain" : "pay", INK_GOLD, amount, ".");
    report_rules_cue(world, CUE_GOLD, world_hero(world)->at);
}

static void narrate_stack(World *world, const char *verb, RefAmount stack) {
    const ItemDef *def = content_item(world->content, stack.ref);
    char ending[32] = ".";
    if (stack.amount > 1)
        snprintf(ending, sizeof ending, " (%d).", stack.amount);
    narrate_hero(world, verb, def->artifact || def->quest ? INK_SUSTAINED : INK_MANA, def->head.name, ending);
}

void belongings_give(World *world, StatBlock *block, RefAmount stack) {
    const ItemDef *def = content_item(world->content, stack.ref);
    if (!stat_block_is_hero(block)) {
        add_to(world, block, stack);
    } else if (def->gold) {
        belongings_add_gold(world, stack.amount * def->gold);
    } else if (inventory_fits(&world->items, world->content, block->inventory, stack.ref)) {
        add_to(world, block, stack);
        narrate_stack(world, "take", stack);
        report_rules_cue(world, CUE_PICK_UP, block->at);
    } else {
        belongings_put_down(world, landing_place(world, block->at), stack);
        narrate_stack(world, "have no room for", stack);
    }
}

void belongings_take(World *world, StatBlock *block, RefAmount stack) {
    Item *item = NULL;
    while (stack.amount > 0 && (item = inventory_find_def(&world->items, block->inventory, stack.ref))) {
        int taken = int_min(stack.amount, item->count);
        inventory_remove(&world->items, block->inventory, item, taken);
        stack.amount -= taken;
    }
    sustain_settle(world, block);
}

static void hand_to_thief(World *world, StatBlock *thief, RefAmount stack) {
    narrate_deed(world, thief, " steal ", " steals ", INK_BAD,
                 content_item(world->content, stack.ref)->head.name, "!");
    belongings_give(world, thief, stack);
}

void belongings_steal(World *world, StatBlock *thief, StatBlock *victim) {
    Item *chosen = NULL;
    for (int i = 0, candidates = 0; i < inventory_size(&world->items, victim->inventory); i++) {
        Item *item = inventory_at(&world->items, victim->inventory, i);
        const ItemDef *def = content_item(world->content, item->def);
        if (!item->worn && !def->quest && !def->artifact && rng_below(&world->combat, ++candidates) == 0)
            chosen = item;
    }
    if (!chosen)
        return;
    RefAmount stack = {chosen->def, 1};
    inventory_remove(&world->items, victim->inventory, chosen, 1);
    hand_to_thief(world, thief, stack);
    sustain_settle(world, victim);
}

void belongings_steal_gold(World *world, StatBlock *thief, int gold) {
    RefAmount coins = {world_rules(world)->coin, int_min(gold, world->avatar.gold)};
    if (coins.amount <= 0)
        return;
    world->avatar.gold -= coins.amount;
    hand_to_thief(world, thief, coins);
}

static void drop_at(World *world, Point at, RefAmount stack) {
    belongings_put_down(world, landing_place(world, at), stack);
}

void belongings_drop_all(World *world, const StatBlock *block) {
    const CreatureDef *def = world_def(world, block);
    LootDrop loot = loot_roll(content_loot(world->content, def->loot), &world->loot);
    EACH (const RefAmount, stack, loot)
        drop_at(world, block->at, *stack);
    for (int i = 0; i < inventory_size(&world->items, block->inventory); i++) {
        Item item = *inventory_at(&world->items, block->inventory, i);
        const ItemDef *kind = content_item(world->content, item.def);
        if (!item.worn || kind->quest || kind->artifact ||
            rng_percent(&world->loot, world_rules(world)->gear_drop_chance))
            drop_at(world, block->at, (RefAmount){item.def, item.count});
    }
    EACH (const ItemRef, item, def->drops)
        drop_at(world, block->at, (RefAmount){*item, 1});
}

static RefAmount lift(World *world, InventoryHandle pile, Item *item) {
    RefAmount stack = {item->def, item->count};
    inventory_remove(&world->items, pile, item, item->count);
    world->level.view_stale = true;
    return stack;
}

Refusal belongings_pick_up(World *world, Point at, bool asked) {
    InventoryHandle pile = level_pile(&world->level, at);
    StatBlock *hero = world_hero(world);
    Refusal result = REFUSAL_NOTHING_HERE;
    for (int i = inventory_size(&world->items, pile) - 1; i >= 0; i--) {
        Item *item = inventory_at(&world->items, pile, i);
        if (item->dropped && !asked)
            continue;
        if (inventory_fits(&world->items, world->content, hero->inventory, item->def)) {
            belongings_give(world, hero, lift(world, pile, item));
            result = REFUSAL_NONE;
        } else if (result != REFUSAL_NONE) {
            result = REFUSAL_BAG_FULL;
        }
    }
    return result;
}

void belongings_spill(World *world, Point at) {
    InventoryHandle pile = level_pile(&world->level, at);
    if (point_equal(landing_place(world, at), at))
        return;
    for (int i = inventory_size(&world->items, pile) - 1; i >= 0; i--)
        drop_at(world, at, lift(world, pile, inventory_at(&world->items, pile, i)));
}

static void spend_changing(World *world, const ItemDef *def) {
    StatBlock *hero = world_hero(world);
    timeline_spend(world, hero,
                   stat_block_ticks(hero, content_slot(world->content, def->slot)->change_delay));
    report_rules_cue(world, CUE_EQUIP, hero->at);
}

Refusal belongings_toggle_worn(World *world, Item *item) {
    StatBlock *hero = world_hero(world);
    const ItemDef *def = content_item(world->content, item->def);
    if (item->worn && !inventory_has_free_stack(&world->items, hero->inventory))
        return REFUSAL_BAG_FULL;
    bool puts_on = !item->worn;
    Item *before = inventory_worn(&world->items, world->content, hero->inventory, def->slot);
    if (before)
        before->worn = false;
    item->worn = puts_on;
    hero->drawn |= puts_on && content_slot(world->content, def->slot)->weapon;
    spend_changing(world, def);
    narrate_stack(world, puts_on ? "equip" : "take off", (RefAmount){item->def, 1});
    sustain_settle(world, hero);
    return REFUSAL_NONE;
}

Refusal belongings_drop(World *world, Item *item) {
    StatBlock *hero = world_hero(world);
    const ItemDef *def = content_item(world->content, item->def);
    if (def->quest)
        return REFUSAL_QUEST_ITEM;
    if (item->worn)
        spend_changing(world, def);
    else
        timeline_spend(world, hero, stat_block_ticks(hero, STEP_DELAY));
    RefAmount stack = lift(world, hero->inventory, item);
    belongings_put_down(world, landing_place(world, hero->at), stack)->dropped = true;
    narrate_stack(world, "drop", stack);
    sustain_settle(world, hero);
    return REFUSAL_NONE;
}
