#include "tools/bot/roaming/gear.h"

#include "tools/bot/combat/survive.h"
#include "tools/bot/judging/worth_overlay.h"
#include "tools/bot/judging/worth_traits.h"

enum { SPARE_STACKS = 3, TRADING_RADIUS = 7 };
// In blows a round.
static const double WORTH_OF_RANGE = 1, WORTH_OF_TOME = 0.15, WORTH_OF_FIRST_POTION = 0.6,
                    WORTH_OF_OTHER_CONSUMABLE = 0.02, LEAST_GAIN = 0.005;

static bool shoots(const Content *content, const ItemDef *item) {
    EACH (const PowerRef, ref, item->grants)
        if (bot_is_basic(content_power(content, *ref)) && content_power(content, *ref)->range > 2)
            return true;
    return item->attack && content_power(content, item->attack)->range > 2;
}

// A class that starts with a ranged weapon values one, and any other class avoids one.
static double worth_of_range(const Outlook *outlook, const ItemDef *item) {
    bool began_shooting = false;
    EACH (const ItemRef, ref, content_class(outlook->content, outlook->scene->hero_class)->gear)
        began_shooting |= shoots(outlook->content, content_item(outlook->content, *ref));
    if (!shoots(outlook->content, item))
        return 0;
    return began_shooting ? WORTH_OF_RANGE : -WORTH_OF_RANGE / 10;
}

Worth gear_worth_of_wearing(Outlook *outlook, ItemStack item) {
    const Content *content = outlook->content;
    const ItemDef *def = content_item(content, item.def);
    Guess guess = guess_for(outlook, &outlook->self, NULL);
    Worth worth = worth_of_range(outlook, def) * outlook->stakes.blow;
    ItemParts parts;
    item_parts(content, item, &parts);
    EACH (const ItemPart, part, parts) {
        Traits others = *part->traits;
        others.overlays.count = 0;
        worth += worth_of_traits(&guess, &others, &outlook->self);
        EACH (const CarriedOverlay, carried, part->traits->overlays)
            worth += worth_of_standing_overlay(outlook, *carried);
        EACH (const PowerRef, power, part->grants)
            worth += bot_is_basic(content_power(content, *power)) ? 0 : worth_of_knowing(outlook, *power) / 2;
    }
    return def->use_power ? worth + worth_of_knowing(outlook, def->use_power) / 4 : worth;
}

static const ItemView *worn_in(Outlook *outlook, SlotRef slot) {
    ItemList bag = outlook_bag(outlook);
    EACH (const ItemView, held, bag)
        if (held->worn && content_item(outlook->content, held->item)->slot == slot)
            return held;
    return NULL;
}

int gear_count_healing(Outlook *outlook) {
    ItemList bag = outlook_bag(outlook);
    int count = 0;
    EACH (const ItemView, held, bag) {
        PowerRef power = content_item(outlook->content, held->item)->use_power;
        count += power && survive_heals(content_power(outlook->content, power)) ? held->count : 0;
    }
    return count;
}

static Worth worth_of_consumable(Outlook *outlook, PowerRef ref) {
    const PowerDef *power = content_power(outlook->content, ref);
    if (survive_heals(power))
        return WORTH_OF_FIRST_POTION * outlook->stakes.blow / (1 + gear_count_healing(outlook));
    const Effect *restore = effects_priced_as(power->effects, WORTH_POOL_GAIN);
    double use = restore ? 3 * outlook->memory->style.pool_share[restore->pool] : 1;
    return use * WORTH_OF_OTHER_CONSUMABLE * outlook->stakes.blow /
           (1 + int_max(0, game_power(outlook->game, ref).count));
}

Worth gear_worth_of_gaining(Outlook *outlook, ItemStack item) {
    const ItemDef *def = content_item(outlook->content, item.def);
    if (REFS_INCLUDE(outlook->memory->spurned_tomes, item.def))
        return 0;
    if (def->offers || (def->teaches && !game_power(outlook->game, def->teaches).known))
        return WORTH_OF_TOME * outlook->stakes.blow;
    if (!def->slot)
        return def->use_power ? worth_of_consumable(outlook, def->use_power) : 0;
    const ItemView *worn = worn_in(outlook, def->slot);
    return gear_worth_of_wearing(outlook, item) - LEAST_GAIN * outlook->stakes.blow -
           (worn ? gear_worth_of_wearing(outlook, item_view_stack(worn)) : 0);
}

bool gear_is_junk(Outlook *outlook, const ItemView *held) {
    const ItemDef *item = content_item(outlook->content, held->item);
    if (held->worn || item->quest || (!item->slot && !item->teaches))
        return false;
    return REFS_INCLUDE(outlook->memory->rejected_gear, held->id) ||
           gear_worth_of_gaining(outlook, item_view_stack(held)) <= 0;
}

// Gear is judged once: what is no better than what is worn now will not be later.
static bool wear(Outlook *outlook, const ItemView *held) {
    if (held->worn || REFS_INCLUDE(outlook->memory->rejected_gear, held->id))
        return false;
    bool is_better = gear_worth_of_gaining(outlook, item_view_stack(held)) > 0;
    VEC_PUSH(outlook->memory->rejected_gear, held->id);
    const ItemView *worn = worn_in(outlook, content_item(outlook->content, held->item)->slot);
    if (is_better && worn)
        VEC_PUSH(outlook->memory->rejected_gear, worn->id);
    return is_better && outlook_choose(outlook, (Command){COMMAND_USE_ITEM, .item = held->id});
}

static bool put_to_use(Outlook *outlook, const ItemView *held) {
    const ItemDef *item = content_item(outlook->content, held->item);
    Command use = {COMMAND_USE_ITEM, .item = held->id};
    if (item->slot)
        return wear(outlook, held);
    if (item->offers || item->teaches)
        return gear_worth_of_gaining(outlook, item_view_stack(held)) > 0 && outlook_choose(outlook, use);
    if (!outlook_is_skilled(outlook) || outlook->run.depth == 0)
        return false;
    if (item->disguises[0])
        return outlook_fill(outlook, POOL_HEALTH) > 0.7 && outlook_choose(outlook, use);
    return item->use_power && !item->charges &&
           effects_have_fact(content_power(outlook->content, item->use_power)->effects, FACT_LASTING_GOOD) &&
           outlook_choose(outlook, outlook_on_self(outlook, item->use_power));
}

static bool drop_cheapest(Outlook *outlook, ItemList bag) {
    const ItemView *cheapest = NULL;
    int least = INT32_MAX;
    EACH (const ItemView, held, bag) {
        int value = item_value(outlook->content, item_view_stack(held));
        if (value < least && gear_is_junk(outlook, held)) {
            least = value;
            cheapest = held;
        }
    }
    return cheapest && outlook_choose(outlook, (Command){COMMAND_DROP, .item = cheapest->id});
}

// Picking up with a full pouch trades away the cheapest thing in it, so the find must be well worth more.
static bool is_worth_trading_for(Outlook *outlook, const CellView *cell, Point at) {
    const ItemDef *find = content_item(outlook->content, cell->loot);
    if (!find->pouch || content_terrain(outlook->content, cell->prop)->choice ||
        *outlook_visited(outlook, at))
        return false;
    PouchView pouch = game_pouch(outlook->game, find->pouch);
    ItemList bag = outlook_bag(outlook);
    EACH (const ItemView, held, bag) {
        const ItemDef *item = content_item(outlook->content, held->item);
        if (pouch.used >= pouch.size && item->pouch == find->pouch && 3 * item->price < 2 * find->price)
            return true;
    }
    return false;
}

// It looks only at what is near, and goes back for nothing.
static bool trade_for_find(Outlook *outlook) {
    Rect around = outlook_around(outlook, outlook->hero.at, TRADING_RADIUS);
    EACH_POINT (at, around) {
        const CellView *cell = scene_cell(outlook->scene, at);
        if (!cell->loot || !is_worth_trading_for(outlook, cell, at))
            continue;
        if (!point_equal(at, outlook->hero.at) && outlook_travel(outlook, at))
            return true;
        *outlook_visited(outlook, at) = true;
        if (point_equal(at, outlook->hero.at) && outlook_choose(outlook, (Command){COMMAND_PICK_UP}))
            return true;
    }
    return false;
}

bool bot_sort_bag(Outlook *outlook) {
    ItemList bag = outlook_bag(outlook);
    int carried = 0;
    EACH (const ItemView, held, bag) {
        carried += !held->worn;
        if (put_to_use(outlook, held))
            return true;
    }
    if (carried + SPARE_STACKS > content_rules(outlook->content)->bag_size && drop_cheapest(outlook, bag))
        return true;
    return outlook_is_skilled(outlook) && trade_for_find(outlook);
}
