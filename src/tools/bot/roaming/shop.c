#include "tools/bot/roaming/shop.h"

#include "tools/bot/roaming/gear.h"
#include "tools/bot/roaming/services.h"
#include "tools/bot/roaming/talk.h"

enum { POTIONS_WANTED = 4, GOLD_FOR_A_POTION = 30 };
static const double LEAST_RETURN = 0.0001; // blows a round, for each coin

typedef struct {
    Outlook *outlook;
    int reserve; // gold kept for the healing that another shop may sell
    Worth best_return;
    Command best;
} BestDeal;

static void consider(BestDeal *deal, Command command, Worth gain, int price) {
    Outlook *outlook = deal->outlook;
    bool is_vital = gain > outlook->stakes.blow / 8;
    Worth yield = gain / int_max(1, price);
    if (yield > deal->best_return && (is_vital || price + deal->reserve <= outlook->hero.gold) &&
        outlook_choose(outlook, command)) {
        deal->best_return = yield;
        deal->best = command;
    }
}

// Gear that it has bought is put on only after it leaves the shop.
static bool has_bought_for(Outlook *outlook, SlotRef slot) {
    ItemList bag = outlook_bag(outlook);
    EACH (const ItemView, held, bag) {
        const ItemDef *item = content_item(outlook->content, held->item);
        if (slot && item->slot == slot && !held->worn && !item->quest && !gear_is_junk(outlook, held))
            return true;
    }
    return false;
}

static void consider_wares(BestDeal *deal) {
    Outlook *outlook = deal->outlook;
    ItemView wares[BOT_MOST_ITEMS];
    ItemList stock = {wares, game_wares(outlook->game, wares, BOT_MOST_ITEMS)};
    EACH (const ItemView, ware, stock) {
        const ItemDef *def = content_item(outlook->content, ware->item);
        if (ware->to_trade == REFUSAL_NONE && !has_bought_for(outlook, def->slot))
            consider(deal, (Command){COMMAND_BUY, .item = ware->id},
                     def->on_buy.count ? services_worth(outlook, def)
                                       : gear_worth_of_gaining(outlook, item_view_stack(ware)),
                     ware->price);
    }
}

// An upgrade goes with the gear when something better turns up, so it counts for half.
static void consider_upgrade(BestDeal *deal, const ItemView *held) {
    Outlook *outlook = deal->outlook;
    ItemStack now = item_view_stack(held);
    ItemStack after = now;
    after.make.upgrade++;
    consider(deal, (Command){COMMAND_UPGRADE, .item = held->id},
             (gear_worth_of_wearing(outlook, after) - gear_worth_of_wearing(outlook, now)) / 2,
             held->upgrade_price);
}

bool bot_shop(Outlook *outlook) {
    if (outlook->prompt.kind != PROMPT_SHOP)
        return false;
    talk_speaker(outlook)->shopped = true;
    BestDeal deal = {outlook,
                     GOLD_FOR_A_POTION * int_max(0, POTIONS_WANTED - gear_count_healing(outlook)),
                     LEAST_RETURN * outlook->stakes.blow,
                     {COMMAND_CANCEL}};
    if (services_is_last_floor(outlook))
        deal = (BestDeal){outlook, .best = deal.best}; // there is nothing left to save for
    ItemList bag = outlook_bag(outlook);
    EACH (const ItemView, held, bag) {
        if (held->to_trade == REFUSAL_NONE && gear_is_junk(outlook, held) &&
            outlook_choose(outlook, (Command){COMMAND_SELL, .item = held->id}))
            return true;
        if (held->worn && held->to_upgrade == REFUSAL_NONE &&
            !has_bought_for(outlook, content_item(outlook->content, held->item)->slot))
            consider_upgrade(&deal, held);
    }
    consider_wares(&deal);
    return outlook_choose(outlook, deal.best);
}
