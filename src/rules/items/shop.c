#include "rules/items/shop.h"

#include "content/loot.h"
#include "rules/effects/effects.h"
#include "rules/items/bag_order.h"
#include "rules/items/belongings.h"
#include "rules/items/gear.h"
#include "rules/items/pouches.h"
#include "rules/items/prizes.h"
#include "rules/narration.h"
#include "rules/powers/sustain.h"
#include "rules/symbols.h"
#include "world/scratch.h"

enum { MOST_REDRAWS = 4, MOST_RISEN_PRICE = 10000000 };

// Redrawing for the hero's class may give gear that is in stock already.
static void add_ware(World *world, InventoryHandle wares, LootFind find, int depth) {
    ItemStack ware;
    int draws = 0;
    do
        ware = prizes_finish(world, find, depth, world_hero(world)->hero_class, &world->loot);
    while (++draws < MOST_REDRAWS && ware.def != find.stack.ref &&
           inventory_find_def(&world->items, wares, ware.def));
    if (!find.table || !content_item(world->content, ware.def)->gold) // which is all that a spent table gives
        inventory_put(&world->items, world->content, wares, ware);
}

void shop_stock(World *world, StatBlock *keeper) {
    if (keeper->wares.generation && keeper->wares_season == world->record.bosses_slain)
        return;
    inventory_destroy(&world->items, keeper->wares);
    keeper->wares = inventory_create(&world->items, 0);
    keeper->wares_season = world->record.bosses_slain;
    int depth = world_deepest_loot(world) + 1;
    LootDrop stock = loot_roll(world->content, world_def(world, keeper)->stock, depth, &world->loot);
    EACH (const LootFind, find, stock)
        add_ware(world, keeper->wares, *find, depth);
    bag_order_sort(world, keeper->wares); // the table's order would give unknown things away
}

static bool has_lines(const Content *content, MonsterRef monster) {
    for (PlotRef plot = 1; plot <= content_count(content, KIND_PLOT); plot++)
        EACH (const DialogueNode, node, content_plot(content, plot)->dialogue)
            if (node->speaker == monster)
                return true;
    return false;
}

bool shop_begin(World *world, CreatureHandle handle) {
    StatBlock *keeper = level_living(&world->level, handle);
    if (!world_def(world, keeper)->stock || has_lines(world->content, keeper->monster))
        return false;
    world->avatar.prompt = (Prompt){PROMPT_SHOP, handle, .voice = keeper->monster};
    shop_stock(world, keeper);
    return true;
}

const StatBlock *shop_keeper(const World *world) {
    const Prompt *prompt = &world->avatar.prompt;
    return prompt->kind == PROMPT_SHOP ? level_living(&world->level, prompt->speaker) : NULL;
}

static int apparent_value(const World *world, const Item *item) {
    return item_value(world->content, world_apparent_stack(world, item_as_stack(item)));
}

static int marked_up(const World *world, int price) {
    const StatBlock *keeper = shop_keeper(world);
    return keeper ? (int)((int64_t)price * (100 + keeper->markup) / 100) : price;
}

Quote shop_selling_offer(const World *world, const Item *item) {
    int price = (int)((int64_t)apparent_value(world, item) * world_rules(world)->sell_percent / 100);
    if (content_item(world->content, item->def)->quest)
        return (Quote){0, REFUSAL_QUEST_ITEM};
    if (item->worn)
        return (Quote){price, REFUSAL_WORN};
    return (Quote){price, price ? REFUSAL_NONE : REFUSAL_NOT_WANTED};
}

static bool may_hold(const Formula *condition, const Subjects *subjects) {
    if (!formula_given(condition))
        return true;
    Interval span = symbols_span(condition, subjects);
    return span.low || span.high;
}

// Whether any of the service's effects could do more than talk.
static bool is_of_use(const World *world, const ItemDef *service) {
    Subjects subjects = symbols_about(world, world_hero(world), shop_keeper(world));
    World *scratch = scratch_begin(world, SCRATCH_TRUE, LUCK_MOST); // an EffectCall needs a world to change
    scratch_add_creature(scratch, world, world_hero(world), true);
    StatBlock *hero = world_hero(scratch);
    Release release = effect_release_by(scratch, hero, 0);
    EACH (const Effect, effect, service->on_buy) {
        EffectCall call = {scratch, &release, effect, .user = hero, .recipient = hero, .cell = hero->at};
        const EffectType *type = effect->type;
        if (effect->kind != EFFECT_SAY && may_hold(&effect->condition, &subjects) &&
            !(type->is_withheld && type->is_withheld(&call)) &&
            (!type->is_needed || type->is_needed(world->content, effect, hero)))
            return true;
    }
    return false;
}

int shop_service_price(const World *world, ItemRef ref) {
    const ItemDef *service = content_item(world->content, ref);
    int64_t percent = 100 + (int64_t)service->price_rise * REFS_COUNT(world->avatar.services, ref);
    int64_t risen = service->price * percent / 100;
    return risen < MOST_RISEN_PRICE ? (int)risen : MOST_RISEN_PRICE;
}

static Quote service_offer(const World *world, ItemRef ref) {
    int price = marked_up(world, shop_service_price(world, ref));
    if (!is_of_use(world, content_item(world->content, ref)))
        return (Quote){price, REFUSAL_NO_USE};
    return (Quote){price, world->avatar.gold < price ? REFUSAL_NO_GOLD : REFUSAL_NONE};
}

// Gear that was sold by mistake comes back for what was paid.
Quote shop_buying_offer(const World *world, const Item *ware) {
    if (content_item(world->content, ware->def)->on_buy.count)
        return service_offer(world, ware->def);
    int price =
        ware->dropped ? shop_selling_offer(world, ware).price : marked_up(world, apparent_value(world, ware));
    if (world->avatar.gold < price)
        return (Quote){price, REFUSAL_NO_GOLD};
    return (Quote){price, pouches_refusal(world, ware->def)};
}

Quote shop_upgrade_offer(const World *world, const Item *item) {
    const StatBlock *keeper = shop_keeper(world);
    int price = marked_up(world, (item->make.upgrade + 1) * world_rules(world)->upgrade_price);
    if (!gear_can_upgrade(world, item))
        return (Quote){0, REFUSAL_NOT_IMPROVABLE};
    if (!keeper || !world_def(world, keeper)->smith)
        return (Quote){price, REFUSAL_INVALID};
    if (item->make.upgrade > world->record.bosses_slain)
        return (Quote){price, REFUSAL_BEYOND_SMITH};
    return (Quote){price, world->avatar.gold < price ? REFUSAL_NO_GOLD : REFUSAL_NONE};
}

static void perform_service(World *world, ItemRef ref) {
    const ItemDef *service = content_item(world->content, ref);
    if (service->price_rise && service->price)
        VEC_PUSH(world->avatar.services, ref);
    effects_run_list(world, service->on_buy, world_hero(world),
                     level_living(&world->level, world->avatar.prompt.speaker), 0);
}

Refusal shop_buy(World *world, ItemId id) {
    const StatBlock *keeper = shop_keeper(world);
    Item *ware = keeper ? inventory_find(&world->items, keeper->wares, id) : NULL;
    Quote offer = ware ? shop_buying_offer(world, ware) : (Quote){0, REFUSAL_INVALID};
    if (offer.refusal)
        return offer.refusal;
    belongings_add_gold(world, -offer.price);
    if (content_item(world->content, ware->def)->on_buy.count)
        perform_service(world, ware->def);
    else
        belongings_receive(world, world_hero(world), inventory_remove(&world->items, keeper->wares, ware, 1));
    return REFUSAL_NONE;
}

Refusal shop_sell(World *world, ItemId id) {
    const StatBlock *keeper = shop_keeper(world);
    StatBlock *hero = world_hero(world);
    Item *item = inventory_find(&world->items, hero->inventory, id);
    if (!item || !keeper || !keeper->wares.generation)
        return REFUSAL_INVALID;
    Quote offer = shop_selling_offer(world, item);
    if (offer.refusal)
        return offer.refusal;
    prizes_note_parting(world, hero, item);
    ItemStack sold = inventory_remove(&world->items, hero->inventory, item, 1);
    inventory_put(&world->items, world->content, keeper->wares, sold)->dropped =
        !item_stacks(content_item(world->content, sold.def));
    NARRATE(world, 0, MSG("You sell {item}.", MSG_STACK(world, sold)));
    belongings_add_gold(world, offer.price);
    sustain_settle(world, hero);
    return REFUSAL_NONE;
}

Refusal shop_upgrade(World *world, ItemId id) {
    Item *item = inventory_find(&world->items, world_hero(world)->inventory, id);
    Quote offer = item ? shop_upgrade_offer(world, item) : (Quote){0, REFUSAL_INVALID};
    if (offer.refusal)
        return offer.refusal;
    belongings_add_gold(world, -offer.price);
    gear_upgrade(world, world_hero(world), item);
    return REFUSAL_NONE;
}
