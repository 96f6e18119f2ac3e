#include "rules/items/gear.h"

#include "content/loot.h"
#include "rules/items/prizes.h"
#include "rules/narration.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"
#include "rules/symbols.h"
#include "rules/timeline.h"

void gear_spend_changing(World *world, const ItemDef *def) {
    StatBlock *hero = world_hero(world);
    timeline_spend_delay(world, hero, content_slot(world->content, def->slot)->change_delay);
    report_rules_cue(world, CUE_EQUIP, hero->at);
}

Refusal gear_toggle_worn(World *world, Item *item) {
    StatBlock *hero = world_hero(world);
    ItemSystem *items = &world->items;
    const ItemDef *def = content_item(world->content, item->def);
    if (item->worn && !inventory_has_free_stack(items, hero->inventory))
        return REFUSAL_BAG_FULL;
    bool puts_on = !item->worn;
    Item *before = inventory_worn(items, world->content, hero->inventory, def->slot);
    if (before) {
        prizes_note_parting(world, hero, before);
        // What comes off takes the place in the bag of what goes on.
        before->worn = false;
        inventory_swap(items, hero->inventory, inventory_index(items, hero->inventory, before),
                       inventory_index(items, hero->inventory, item));
    }
    item->worn = puts_on;
    hero->drawn |= puts_on && content_slot(world->content, def->slot)->weapon;
    gear_spend_changing(world, def);
    NARRATE(world, 0,
            MSG_WITH(puts_on ? MSG_PATTERN("You equip {item}.") : MSG_PATTERN("You take off {item}."),
                     MSG_STACK(world, item_as_stack(item))));
    sustain_settle(world, hero);
    return REFUSAL_NONE;
}

bool gear_can_upgrade(const World *world, const Item *item) {
    return item_can_improve(content_item(world->content, item->def)) &&
           item->make.upgrade < world_rules(world)->upgrade_limit;
}

static void show_improvement(World *world, StatBlock *owner, const Item *item) {
    if (stat_block_is_hero(owner)) {
        NARRATE(world, 0, MSG("You now have {item}.", MSG_STACK(world, item_as_stack(item))));
        report_rules_cue(world, CUE_EQUIP, owner->at);
    }
    sustain_settle(world, owner);
}

void gear_upgrade(World *world, StatBlock *owner, Item *item) {
    if (!gear_can_upgrade(world, item))
        return;
    item->make.upgrade++;
    show_improvement(world, owner, item);
}

// An empty affix place is filled before an existing affix is replaced.
void gear_enchant(World *world, StatBlock *owner, Item *item) {
    AffixRef *affixes = item->make.affixes;
    int first = rng_below(&world->loot, AFFIX_PLACES);
    if (affixes[first])
        first = !first;
    for (int i = 0; i < AFFIX_PLACES; i++) {
        AffixPlace place = (AffixPlace)((first + i) % AFFIX_PLACES);
        AffixRef affix = loot_pick_affix(world->content, item_as_stack(item), place,
                                         int_max(1, world_deepest_loot(world)), &world->loot);
        if (affix) {
            affixes[place] = affix;
            show_improvement(world, owner, item);
            return;
        }
    }
}

Item *gear_to_temper(const World *world, const StatBlock *owner, AffixRef affix) {
    const Content *content = world->content;
    const AffixDef *temper = content_affix(content, affix);
    Item *first = NULL;
    for (SlotRef slot = content_count(content, KIND_SLOT); slot >= 1; slot--) {
        Item *item = inventory_worn(&world->items, content, owner->inventory, slot);
        if (!item)
            continue;
        const ItemDef *def = content_item(content, item->def);
        if (item->make.affixes[temper->place] == affix)
            return NULL;
        if (def->artifact && !item->make.affixes[temper->place] && item_fits_affix(content, def, temper))
            first = item;
    }
    return first;
}

void gear_temper(World *world, StatBlock *owner, AffixRef affix) {
    Item *item = gear_to_temper(world, owner, affix);
    if (!item)
        return;
    item->make.affixes[content_affix(world->content, affix)->place] = affix;
    show_improvement(world, owner, item);
}

void gear_refill(World *world, const StatBlock *owner, int charges) {
    bool refilled = false;
    for (int i = 0; charges > 0 && i < inventory_size(&world->items, owner->inventory); i++) {
        ItemMake *make = &inventory_at(&world->items, owner->inventory, i)->make;
        refilled |= make->spent > 0;
        make->spent = int_max(0, make->spent - charges);
    }
    if (refilled && stat_block_is_hero(owner))
        NARRATE(world, INK_MANA, MSG("Spent charges come back."));
}

int gear_stat(const World *world, ItemStack item, Stat stat) {
    ItemParts parts;
    item_parts(world->content, item, &parts);
    Subjects hero = symbols_about(world, world_hero(world), NULL);
    int sum = 0;
    EACH (const ItemPart, part, parts)
        EACH (const Modifier, modifier, part->traits->modifiers)
            if (modifier->stat == stat)
                sum += symbols_number(modifier->amount, modifier->varying, &hero);
    return sum;
}
