#include "rules/items/belongings.h"

#include "content/loot.h"
#include "rules/items/gear.h"
#include "rules/items/identification.h"
#include "rules/items/pouches.h"
#include "rules/items/prizes.h"
#include "rules/narration.h"
#include "rules/powers/sustain.h"
#include "rules/preview/viewer.h"
#include "rules/report.h"
#include "rules/timeline.h"

enum { MOST_GOLD = 1000000000 };

// Most monsters carry nothing, so an inventory is made only when needed.
static Item *add_to(World *world, StatBlock *block, ItemStack stack) {
    if (!block->inventory.generation)
        block->inventory = inventory_create(&world->items, 0);
    return inventory_put(&world->items, world->content, block->inventory, stack);
}

void belongings_outfit(World *world, StatBlock *block) {
    const CreatureDef *def = world_def(world, block);
    if (stat_block_is_hero(block))
        block->inventory = inventory_create(&world->items, world_rules(world)->bag_size);
    EACH (const ItemRef, gear, def->gear) {
        SlotRef slot = content_item(world->content, *gear)->slot;
        bool wearable = slot && !inventory_worn(&world->items, world->content, block->inventory, slot);
        add_to(world, block, (ItemStack){*gear, 1})->worn = wearable;
    }
    EACH (const RefAmount, stack, def->carries) {
        if (stat_block_is_hero(block) && content_item(world->content, stack->ref)->gold)
            world->avatar.gold += stack->amount * content_item(world->content, stack->ref)->gold;
        else
            add_to(world, block, item_stack_plain(*stack));
        if (stat_block_is_hero(block))
            identification_learn(world, stack->ref);
    }
    block->drawn = true;
}

Item *belongings_lay(World *world, Point at, ItemStack stack) {
    if (!level_pile(&world->level, at).generation)
        level_add_pile(&world->level, at, inventory_create(&world->items, 0));
    world->level.view_stale = true;
    return inventory_put(&world->items, world->content, level_pile(&world->level, at), stack);
}

// Loot never lands in lava, on stairs or inside a prop. Far from any such place, it comes to the hero.
static Point landing_place(const World *world, Point at) {
    Viewer viewer = viewer_of(world, VIEW_TERRAIN);
    Point hero = world_hero(world)->at;
    Point found = hero;
    if (!viewer_find_room(&viewer, at, hero, &found))
        viewer_find_room(&viewer, hero, at, &found);
    return found;
}

// The nearest ground to a chasm may be an island, which will not do for a quest item.
static Point drop_place(World *world, Point at, ItemStack stack) {
    bool is_rescued =
        content_item(world->content, stack.def)->quest && grid_has(&world->level.grid, at, CELL_HARMFUL);
    return landing_place(world, is_rescued ? world_hero(world)->at : at);
}

static Item *drop_at(World *world, Point at, ItemStack stack) {
    return belongings_lay(world, drop_place(world, at, stack), stack);
}

static void drop_spoils(World *world, Point from, ItemStack stack) {
    Point at = drop_place(world, from, stack);
    report_seen(world, (Event){EVENT_DROP, .from = from, .at = at, .ref = stack.def,
                               .amount = (int)item_rarity(world->content, stack)});
    belongings_lay(world, at, stack);
}

void belongings_add_gold(World *world, int gold) {
    world->avatar.gold = int_clamp(world->avatar.gold + gold, 0, MOST_GOLD);
    if (gold == 0)
        return;
    Message amount = msg_int(abs(gold));
    NARRATE(world, INK_GOLD,
            gold > 0 ? MSG_N("You gain {n} gold.", "You gain {n} gold.", amount)
                     : MSG_N("You pay {n} gold.", "You pay {n} gold.", amount));
    report_rules_cue(world, CUE_GOLD, world_hero(world)->at);
}

static void bag(World *world, StatBlock *hero, ItemStack stack) {
    if (inventory_fits(&world->items, world->content, hero->inventory, stack.def)) {
        add_to(world, hero, stack);
        NARRATE(world, 0, MSG("You take {item}.", MSG_STACK(world, stack)));
        report_rules_cue(world, CUE_PICK_UP, hero->at);
    } else {
        drop_at(world, hero->at, stack);
        NARRATE(world, 0, MSG("You have no room for {item}.", MSG_STACK(world, stack)));
    }
}

void belongings_receive(World *world, StatBlock *block, ItemStack stack) {
    const ItemDef *def = content_item(world->content, stack.def);
    if (!stat_block_is_hero(block)) {
        add_to(world, block, stack);
    } else if (def->gold) {
        belongings_add_gold(world, stack.count * def->gold);
    } else if (item_stacks(def)) {
        bag(world, block, stack);
    } else {
        for (int i = 0; i < stack.count; i++)
            bag(world, block, (ItemStack){stack.def, 1, stack.make});
    }
}

void belongings_give(World *world, StatBlock *block, RefAmount stack) {
    if (stat_block_is_hero(block))
        identification_learn(world, stack.ref);
    belongings_receive(world, block, item_stack_plain(stack));
}

static void use_up(ItemSystem *items, InventoryHandle inventory, RefAmount stack) {
    for (Item *item; stack.amount > 0 && (item = inventory_find_def(items, inventory, stack.ref));)
        stack.amount -= inventory_remove(items, inventory, item, stack.amount).count;
}

void belongings_take(World *world, StatBlock *block, RefAmount stack) {
    const Item *item = inventory_find_def(&world->items, block->inventory, stack.ref);
    if (item)
        prizes_note_parting(world, block, item);
    use_up(&world->items, block->inventory, stack);
    sustain_settle(world, block);
}

static void hand_to_thief(World *world, StatBlock *thief, ItemStack stack) {
    NARRATE_DEED(world, thief, MSG_PATTERN("You steal {item}!"), MSG_PATTERN("{who:capital} steals {item}!"),
                 MSG_STACK(world, stack));
    belongings_receive(world, thief, stack);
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
    hand_to_thief(world, thief, inventory_remove(&world->items, victim->inventory, chosen, 1));
    sustain_settle(world, victim);
}

void belongings_steal_gold(World *world, StatBlock *thief, int gold) {
    ItemStack coins = {world_rules(world)->coin, int_min(gold, world->avatar.gold)};
    if (coins.count <= 0)
        return;
    world->avatar.gold -= coins.count;
    hand_to_thief(world, thief, coins);
}

void belongings_drop_all(World *world, const StatBlock *block) {
    if (world->is_scratch)
        return; // loot cannot be foreseen
    const CreatureDef *def = world_def(world, block);
    int depth = world_floor(world)->loot_depth;
    LootDrop loot = loot_roll(world->content, def->loot, depth, &world->loot);
    EACH (const LootFind, find, loot)
        drop_spoils(world, block->at,
                    prizes_finish(world, *find, depth, world_hero(world)->hero_class, &world->loot));
    for (int i = 0; i < inventory_size(&world->items, block->inventory); i++) {
        Item item = *inventory_at(&world->items, block->inventory, i);
        const ItemDef *kind = content_item(world->content, item.def);
        if (item.worn && prizes_was_had(world, item.def))
            continue;
        if (!item.worn || kind->quest || kind->artifact ||
            rng_percent(&world->loot, world_rules(world)->gear_drop_chance))
            drop_spoils(world, block->at, item_as_stack(&item));
    }
    EACH (const ItemRef, item, def->drops)
        drop_spoils(world, block->at, prizes_trophy(world, block, *item));
}

void belongings_leave_behind(World *world, const StatBlock *block) {
    ItemSystem *items = &world->items;
    const CreatureDef *def = world_def(world, block);
    EACH (const ItemRef, gear, def->gear)
        use_up(items, block->inventory, (RefAmount){*gear, 1});
    EACH (const RefAmount, stack, def->carries)
        use_up(items, block->inventory, *stack);
    for (int i = 0; i < inventory_size(items, block->inventory); i++)
        drop_at(world, block->at, item_as_stack(inventory_at(items, block->inventory, i)));
}

static ItemStack lift(World *world, InventoryHandle from, Item *item, int count) {
    world->level.view_stale = true;
    return inventory_remove(&world->items, from, item, count);
}

void belongings_pass_over(World *world, Item *item) {
    PouchRef pouch = pouches_holding(world, item->def);
    PouchView view = pouches_view(world, pouch);
    item->passed = true;
    NARRATE(world, INK_QUIET,
            MSG("{pouch} full, {used}/{size}: you leave {item}.",
                msg_record(world->content, KIND_POUCH, pouch), msg_int(view.used), msg_int(view.size),
                MSG_STACK(world, item_as_stack(item))));
}

static void suggest_trade(World *world, ItemRef find) {
    const Item *spare = pouches_spare_for(world, find);
    if (spare && !pouches_room_for(world, find))
        NARRATE(world, INK_QUIET,
                MSG("Pick it up to trade your {item} for it.",
                    MSG_STACK(world, ((ItemStack){spare->def, 1, spare->make}))));
}

// Of what goes in a pouch only one is dropped, since that makes room and the rest might not fit again.
static void put_down(World *world, Item *item) {
    StatBlock *hero = world_hero(world);
    bool is_limited = pouches_holding(world, item->def);
    ItemStack stack = lift(world, hero->inventory, item, is_limited ? 1 : item->count);
    Item *lying = drop_at(world, hero->at, stack);
    lying->dropped = true;
    lying->passed = is_limited;
    NARRATE(world, 0, MSG("You drop {item}.", MSG_STACK(world, stack)));
    sustain_settle(world, hero);
}

// From the bottom of the pile, where what has just been put down is not.
static Refusal trade_for_find(World *world, InventoryHandle pile) {
    StatBlock *hero = world_hero(world);
    for (int i = 0; i < inventory_size(&world->items, pile); i++) {
        Item *find = inventory_at(&world->items, pile, i);
        Item *spare = pouches_room_for(world, find->def) ? NULL : pouches_spare_for(world, find->def);
        if (!spare ||
            (spare->count > 1 && !inventory_fits(&world->items, world->content, hero->inventory, find->def)))
            continue;
        ItemStack taken = lift(world, pile, find, 1);
        put_down(world, spare);
        belongings_receive(world, hero, taken);
        return REFUSAL_NONE;
    }
    return REFUSAL_POUCH_FULL;
}

// Takes as much of one stack as there is room for.
static Refusal take_from_pile(World *world, InventoryHandle pile, int index, bool asked) {
    Item *item = inventory_at(&world->items, pile, index);
    Refusal refusal = pouches_refusal(world, item->def);
    int room = pouches_room_for(world, item->def);
    bool leaves_some = room < item->count;
    if (!refusal)
        belongings_receive(world, world_hero(world), lift(world, pile, item, room));
    if (leaves_some && refusal != REFUSAL_BAG_FULL && !(asked && refusal))
        belongings_pass_over(world, inventory_at(&world->items, pile, index));
    return refusal;
}

Refusal belongings_pick_up(World *world, Point at, bool asked) {
    InventoryHandle pile = level_pile(&world->level, at);
    Refusal result = REFUSAL_NOTHING_HERE;
    for (int i = inventory_size(&world->items, pile) - 1; i >= 0; i--) {
        if (inventory_at(&world->items, pile, i)->dropped && !asked)
            continue;
        Refusal refusal = take_from_pile(world, pile, i, asked);
        result = result == REFUSAL_NONE ? result : refusal;
    }
    if (!asked && result == REFUSAL_POUCH_FULL && point_equal(at, world_hero(world)->at))
        suggest_trade(world, inventory_at(&world->items, pile, 0)->def);
    return asked && result && !trade_for_find(world, pile) ? REFUSAL_NONE : result;
}

void belongings_refill_pouches(World *world) {
    for (PouchRef pouch = 1; pouch <= content_count(world->content, KIND_POUCH); pouch++)
        EACH (const RefAmount, refill, content_pouch(world->content, pouch)->refills) {
            RefAmount stack = {refill->ref, int_min(refill->amount, pouches_room_for(world, refill->ref))};
            if (!stack.amount)
                continue;
            NARRATE(world, INK_SIGIL,
                    MSG("The waystone wakes, and adds to your {pouch}.",
                        msg_record(world->content, KIND_POUCH, pouch)));
            belongings_give(world, world_hero(world), stack);
        }
}

void belongings_spill(World *world, Point at) {
    InventoryHandle pile = level_pile(&world->level, at);
    if (point_equal(landing_place(world, at), at))
        return;
    for (int i = inventory_size(&world->items, pile) - 1; i >= 0; i--) {
        Item lying = *inventory_at(&world->items, pile, i);
        drop_at(world, at, lift(world, pile, inventory_at(&world->items, pile, i), lying.count))->passed =
            lying.passed;
    }
}

Refusal belongings_drop(World *world, Item *item) {
    StatBlock *hero = world_hero(world);
    const ItemDef *def = content_item(world->content, item->def);
    if (def->quest)
        return REFUSAL_QUEST_ITEM;
    if (item->worn)
        gear_spend_changing(world, def);
    else
        timeline_spend_delay(world, hero, STEP_DELAY);
    prizes_note_parting(world, hero, item);
    put_down(world, item);
    return REFUSAL_NONE;
}

bool belongings_hero_has(const World *world, ItemRef item) {
    InventoryHandle bag = world_hero(world)->inventory;
    for (int i = 0, size = inventory_size(&world->items, bag); i < size; i++)
        if (inventory_at(&world->items, bag, i)->def == item)
            return true;
    return false;
}
