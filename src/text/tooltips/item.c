// An item's card.
#include "text/tooltips/item.h"
#include "game/game_state.h"
#include "protocol/refusals.h"
#include "rules/items/pouches.h"
#include "rules/items/shop.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/effects.h"
#include "text/tooltips/gear.h"
#include "text/tooltips/glossary.h"
#include "text/tooltips/power_terms.h"

// A consumable or a tome takes the lines of its power.
static void describe_power_of(Card *card, const Game *game, const ItemDef *item) {
    Card power = card_of_power(game, item->teaches ? item->teaches : item->use_power);
    if (item->teaches && game_power(game, item->teaches).known)
        card_say(card, msg_ink(INK_QUIET, MSG("Teaches {power}, which you know.", msg_ink(0, power.title))));
    else if (item->teaches)
        card_say(card, msg_ink(INK_GOLD, MSG("Teaches {power}.", power.title)));
    EACH (const CardLine, line, power.lines)
        card_say(card, line->text);
    EACH (const CardFact, fact, power.facts)
        card_fact(card, fact->label, fact->value);
    card_free(&power);
}

static void describe_throw(Card *card, const World *world, const ItemDef *item) {
    const PowerDef *power = content_power(world->content, item->throw_power);
    Perspective perspective = perspective_for_power(
        perspective_of(&card->arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU), power);
    Message effects = effects_sentences(&perspective, power->effects);
    if (!message_is_empty(effects))
        card_say(card, MSG_SENTENCES(MSG("When thrown: {effects}", effects),
                                     power_terms(&perspective, item->throw_power)));
    card_glossary(card, &perspective, power->effects, NULL);
}

static Message kind_of(const Content *content, const ItemDef *item) {
    static const Message grips[] = {[GRIP_MELEE] = MSG_INIT("melee weapon"),
                                    [GRIP_STAFF] = MSG_INIT("staff"),
                                    [GRIP_WAND] = MSG_INIT("wand"),
                                    [GRIP_BOW] = MSG_INIT("bow")};
    const SlotDef *slot = content_slot(content, item->slot);
    if (item->slot && slot->weapon)
        return grips[item->grip];
    if (item->slot)
        return msg_data(*slot->noun ? slot->noun : slot->head.name);
    if (item->on_buy.count)
        return MSG("service");
    if (*item->unknown || *item->disguises)
        return msg_data(*item->unknown ? item->unknown : item->disguises);
    if (item->teaches || item->offers || item->charges)
        return item->charges ? MSG("wand") : MSG("tome");
    return item->use_power || item->throw_power ? MSG("consumable") : MSG("treasure");
}

static Card begin(const Content *content, ItemStack item) {
    static const Message rarities[RARITY_COUNT] = {
        MSG_INIT("{kind:capital}"), MSG_INIT("Fine {kind:lower}"), MSG_INIT("Rare {kind:lower}"),
        MSG_INIT("Artifact {kind:lower}"), MSG_INIT("Quest {kind:lower}")};
    const ItemDef *def = content_item(content, item.def);
    Rarity rarity = item_rarity(content, item);
    Message kind = kind_of(content, def);
    Card card =
        card_new(&def->head, def->icon,
                 *def->disguises ? MSG("Unknown {kind:lower}", kind) : MSG_WITH(rarities[rarity], kind));
    card.title = msg_ink(rarity_ink(rarity), msg_item(&card.arena, content, item));
    return card;
}

static void describe_use(Card *card, const Game *game, ItemStack item) {
    const Content *content = game->world.content;
    const ItemDef *def = content_item(content, item.def);
    if (def->charges) {
        card_fact(card, MSG("Charges"),
                  msg_ink(INK_MANA, MSG("{part}/{whole}", msg_int(item_uses(content, item)),
                                        msg_int(item_most_charges(content, item)))));
        card_say(card,
                 msg_ink(INK_SUSTAINED, MSG("Each charge casts {power}.",
                                            msg_data(content_power(content, def->use_power)->head.name))));
    }
    if (def->teaches || def->use_power)
        describe_power_of(card, game, def);
    if (def->charges)
        card_say(card, msg_ink(INK_QUIET, MSG("Charges come back on each floor deeper than you have been.")));
    if (def->offers)
        card_say(card, msg_ink(INK_GOLD, MSG("Teaches one power out of {count}. Looking costs nothing.",
                                             msg_int(def->offers))));
    if (*def->disguises)
        card_say(card, def->throw_power ? MSG("Use or throw one to learn what it is.")
                                        : MSG("Use one to learn what it is."));
    else if (def->throw_power)
        describe_throw(card, &game->world, def);
}

static void describe_service(Card *card, const World *world, const ItemDef *service) {
    Perspective perspective =
        perspective_of(&card->arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);
    card_effects(card, &perspective, service->on_buy);
    card_glossary(card, &perspective, service->on_buy, NULL);
    int rise = (int)((int64_t)service->price * service->price_rise / 100);
    if (rise)
        card_say(card, msg_ink(INK_QUIET,
                               MSG("Each purchase adds {gold} to its price, in every shop.", msg_int(rise))));
}

static void describe_pouch(Card *card, const World *world, ItemRef item) {
    PouchRef pouch = content_item(world->content, item)->pouch;
    PouchView view = pouches_view(world, pouch);
    Message name = msg_record(world->content, KIND_POUCH, pouch);
    card_say(card, msg_ink(view.used >= view.size ? INK_GOLD : INK_QUIET,
                           MSG("Goes in your {pouch}, which holds {used} of {size}.", name,
                               msg_int(view.used), msg_int(view.size))));
    EACH (const RefAmount, refill, content_pouch(world->content, pouch)->refills)
        if (refill->ref == item)
            card_say(card,
                     msg_ink(INK_QUIET, MSG("Each boss that falls adds {count}, as far as there is room.",
                                            msg_int(refill->amount))));
}

// `item` is as the player knows it.
static Card describe(const Game *game, ItemStack item, bool worn) {
    const World *world = &game->world;
    const ItemDef *def = content_item(world->content, item.def);
    Card card = begin(world->content, item);
    int price = def->on_buy.count ? shop_service_price(world, item.def) : item_value(world->content, item);
    if (price && !def->quest)
        card_fact(&card, MSG("Price"), msg_ink(INK_GOLD, msg_int(price)));
    if (def->artifact) { // its rule in a sentence comes before the small print
        card_say(&card, msg_ink(INK_GOLD, card.description));
        card.description = (Message){0};
    }
    if (def->slot)
        card_gear(&card, world, item, worn);
    describe_use(&card, game, item);
    if (def->on_buy.count)
        describe_service(&card, world, def);
    if (def->pouch)
        describe_pouch(&card, world, item.def);
    if (def->quest)
        card_say(&card, msg_ink(INK_SIGIL, MSG("It cannot be dropped, sold or stolen.")));
    return card;
}

Card card_of_item(const Game *game, ItemRef item) {
    return describe(game, (ItemStack){item, 1}, false);
}

Card card_of_world_item(const Game *game, const Item *item) {
    return describe(game, world_apparent_stack(&game->world, item_as_stack(item)), item->worn);
}

Card card_of_lying_item(const Game *game, const Item *item) {
    const World *world = &game->world;
    Card card = card_of_world_item(game, item);
    if (pouches_room_for(world, item->def))
        return card;
    const Item *spare = pouches_spare_for(world, item->def);
    if (spare) {
        ItemStack one = {world_apparent_item(world, spare->def), 1, spare->make};
        card_say(&card, msg_ink(INK_GOLD, MSG("Stand here and pick it up to trade your {item} for it.",
                                              msg_item(&card.arena, world->content, one))));
    }
    card_say(&card, msg_ink(INK_QUIET, MSG("What you have no room for is sold when you go deeper.")));
    return card;
}

static const Item *find_stack(const World *world, ItemId id) {
    const Item *item = inventory_find(&world->items, world_hero(world)->inventory, id);
    return item || !shop_keeper(world) ? item : inventory_find(&world->items, shop_keeper(world)->wares, id);
}

// A service only names what it gives, so the first gloss says what is being bought.
static void unfold_first_aside(Card *card) {
    for (int i = 0; i < card->lines.count; i++)
        if (card->lines.items[i].is_aside) {
            card->lines.items[i].is_aside = false;
            return;
        }
}

Card card_of_stack(const Game *game, ItemId id) {
    const Item *item = find_stack(&game->world, id);
    if (!item)
        return (Card){0};
    Card card = card_of_world_item(game, item);
    if (content_item(game->world.content, item->def)->on_buy.count)
        unfold_first_aside(&card);
    bool is_ware = !inventory_find(&game->world.items, world_hero(&game->world)->inventory, id);
    Refusal refusal = is_ware ? shop_buying_offer(&game->world, item).refusal : REFUSAL_NONE;
    if (refusal)
        card_say(&card, msg_ink(INK_BAD, msg_refusal(refusal)));
    return card;
}

static Card describe_upgrade(const World *world, ItemStack old, int price) {
    const Content *content = world->content;
    ItemStack better = old;
    better.make.upgrade++;
    Card card = begin(content, better);
    card_fact(&card, MSG("Gold to upgrade"), msg_ink(INK_GOLD, msg_int(price)));
    card_gear_stats(&card, world, better, old);
    if (item_most_charges(content, better))
        card_say(&card, msg_ink(INK_MANA, MSG_N("Holds {n} charge, one more than now.",
                                                "Holds {n} charges, one more than now.",
                                                msg_int(item_most_charges(content, better)))));
    return card;
}

Card card_of_upgrade(const Game *game, ItemId id) {
    const World *world = &game->world;
    const Item *item = find_stack(world, id);
    if (!item)
        return (Card){0};
    Quote offer = shop_upgrade_offer(world, item);
    Card card = offer.refusal == REFUSAL_NOT_IMPROVABLE
                    ? card_of_world_item(game, item)
                    : describe_upgrade(world, item_as_stack(item), offer.price);
    card_say(&card, msg_ink(INK_BAD, msg_refusal(offer.refusal)));
    return card;
}
