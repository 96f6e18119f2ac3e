#include "game/tooltip_item.h"

#include "game/tooltip_effects.h"
#include "game/tooltip_gear.h"
#include "rules/shop.h"

#include <stdio.h>

// A consumable or a tome takes the lines of its power.
static void describe_power_of(const Game *game, const ItemDef *item, Tooltip *tooltip) {
    Tooltip power;
    game_power_tooltip(game, item->teaches ? item->teaches : item->use_power, &power);
    if (item->teaches && game_power(game, item->teaches).known)
        tooltip_note(tooltip, INK_QUIET, "Teaches %s, which you know", power.title);
    else if (item->teaches)
        tooltip_note(tooltip, INK_GOLD, "Teaches %s", power.title);
    EACH (const TooltipFact, fact, power.facts)
        if (tooltip->facts.count < TOOLTIP_FACTS)
            tooltip->facts.items[tooltip->facts.count++] = *fact;
    EACH (const Line, line, power.lines)
        tooltip_say(tooltip, line);
}

static void describe_throw(const Game *game, const ItemDef *item, Tooltip *tooltip) {
    Subjects subjects = symbols_about(&game->world, world_hero(&game->world), NULL);
    Line line = {"Thrown: "};
    line_add_effects(&line, &subjects, content_power(game->world.content, item->throw_power)->effects);
    tooltip_say(tooltip, &line);
}

static const char *kind_of(const Content *content, const ItemDef *item) {
    static const char *const grips[] = {
        [GRIP_MELEE] = "melee weapon", [GRIP_STAFF] = "staff", [GRIP_WAND] = "wand", [GRIP_BOW] = "bow"};
    const SlotDef *slot = content_slot(content, item->slot);
    if (item->slot && slot->weapon)
        return grips[item->grip];
    if (item->slot)
        return *slot->noun ? slot->noun : slot->head.name;
    if (*item->unknown || *item->disguises)
        return *item->unknown ? item->unknown : item->disguises;
    if (item->teaches || item->offers || item->charges)
        return item->charges ? "wand" : "tome";
    return item->use_power || item->throw_power ? "consumable" : "treasure";
}

static void begin(const Content *content, ItemStack item, Tooltip *tooltip) {
    static const char *const rarities[RARITY_COUNT] = {"", "fine", "rare", "artifact", "quest"};
    const ItemDef *def = content_item(content, item.def);
    Rarity rarity = item_rarity(content, item);
    Line kind = {0};
    line_add_lower(&kind, INK_PLAIN, kind_of(content, def));
    tooltip_begin(tooltip, &def->head, def->icon, *def->disguises ? "unknown" : rarities[rarity], kind.text);
    snprintf(tooltip->title, sizeof tooltip->title, "%s", item_name(content, item).text);
    tooltip->title_colour = rarity_ink(rarity);
}

static void describe_use(const Game *game, ItemStack item, Tooltip *tooltip) {
    const Content *content = game->world.content;
    const ItemDef *def = content_item(content, item.def);
    if (def->charges) {
        tooltip_fact(tooltip, "charges",
                     figure_share(item_uses(content, item), item_most_charges(content, item)), INK_MANA);
        tooltip_note(tooltip, INK_SUSTAINED, "A charge casts %s",
                     content_power(content, def->use_power)->head.name);
    }
    if (def->teaches || def->use_power)
        describe_power_of(game, def, tooltip);
    if (def->charges)
        tooltip_note(tooltip, INK_QUIET, "Charges come back on each floor deeper than you have been");
    if (def->offers)
        tooltip_note(tooltip, INK_GOLD, "Teaches one power out of %d. Looking costs nothing", def->offers);
    if (*def->disguises)
        tooltip_note(tooltip, INK_PLAIN, "Use%s one to learn what it is",
                     def->throw_power ? " or throw" : "");
    else if (def->throw_power)
        describe_throw(game, def, tooltip);
}

// `item` is as the player knows it.
static void describe(const Game *game, ItemStack item, bool worn, Tooltip *tooltip) {
    const World *world = &game->world;
    const ItemDef *def = content_item(world->content, item.def);
    begin(world->content, item, tooltip);
    if (item_value(world->content, item) && !def->quest)
        tooltip_fact(tooltip, "price", figure_whole(item_value(world->content, item)), INK_GOLD);
    if (def->slot)
        tooltip_gear(tooltip, world, item, worn);
    describe_use(game, item, tooltip);
    if (def->quest)
        tooltip_note(tooltip, INK_SIGIL, "It cannot be dropped, sold or stolen");
}

void game_item_tooltip(const Game *game, ItemRef item, Tooltip *tooltip) {
    describe(game, (ItemStack){item, 1}, false, tooltip);
}

void tooltip_of_item(const Game *game, const Item *item, Tooltip *tooltip) {
    describe(game, world_apparent_stack(&game->world, item_as_stack(item)), item->worn, tooltip);
}

static const Item *find_stack(const World *world, ItemId id) {
    const Item *item = inventory_find(&world->items, world_hero(world)->inventory, id);
    return item || !shop_keeper(world) ? item : inventory_find(&world->items, shop_keeper(world)->wares, id);
}

void game_stack_tooltip(const Game *game, ItemId id, Tooltip *tooltip) {
    const Item *item = find_stack(&game->world, id);
    *tooltip = (Tooltip){0};
    if (item)
        tooltip_of_item(game, item, tooltip);
}

void game_upgrade_tooltip(const Game *game, ItemId id, Tooltip *tooltip) {
    const World *world = &game->world;
    const Item *item = find_stack(world, id);
    Quote offer = item ? shop_upgrade_offer(world, item) : (Quote){0, REFUSAL_NOT_IMPROVABLE};
    if (offer.refusal == REFUSAL_NOT_IMPROVABLE) {
        game_stack_tooltip(game, id, tooltip);
    } else {
        ItemStack better = item_as_stack(item);
        better.make.upgrade++;
        begin(world->content, better, tooltip);
        tooltip_fact(tooltip, "gold to upgrade", figure_whole(offer.price), INK_GOLD);
        tooltip_gear_stats(tooltip, world->content, better, item_as_stack(item));
        if (item_most_charges(world->content, better))
            tooltip_note(tooltip, INK_MANA, "%d charges (+1)", item_most_charges(world->content, better));
    }
    if (item)
        tooltip_note(tooltip, INK_BAD, "%s", refusal_text(offer.refusal));
}
