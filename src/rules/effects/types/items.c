// Effects that give, take and improve items.
#include "rules/effects/effect_definition.h"
#include "rules/items/belongings.h"
#include "rules/items/gear.h"
#include "rules/items/identification.h"

static void give(const EffectCall *call) {
    belongings_give(call->world, call->recipient, (RefAmount){call->effect->ref, (int)call->effect->number});
}

static Message give_words(const EffectWording *w) {
    return MSG_IN(w->arena, "gives you {items}", wording_counted_record(w));
}

DEFINE_EFFECT(EFFECT_GIVE) = {
    .name = "give",
    .parts = PARTS(PART_RECORD("ITEM", KIND_ITEM), PART_COUNT),
    .help = "Gives items.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = give,
    .is_withheld = effect_pays_nothing,
    .words = give_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

static void take(const EffectCall *call) {
    belongings_take(call->world, call->recipient, (RefAmount){call->effect->ref, (int)call->effect->number});
}

static Message take_words(const EffectWording *w) {
    return MSG_IN(w->arena, "takes {items} from you", wording_counted_record(w));
}

DEFINE_EFFECT(EFFECT_TAKE) = {
    .name = "take",
    .parts = PARTS(PART_RECORD("ITEM", KIND_ITEM), PART_COUNT),
    .help = "Takes items away.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = take,
    .words = take_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_TAKES_AWAY,
};

static void identify(const EffectCall *call) {
    World *world = call->world;
    InventoryHandle bag = call->recipient->inventory;
    for (int i = 0; i < inventory_size(&world->items, bag); i++)
        identification_announce(world, inventory_at(&world->items, bag, i)->def);
}

static Message identify_words(const EffectWording *w) {
    return MSG_IN(w->arena, "identifies everything that you carry");
}

DEFINE_EFFECT(EFFECT_IDENTIFY) = {
    .name = "identify",
    .parts = NO_PARTS,
    .help = "Makes known all that the recipient carries.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = identify,
    .words = identify_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};

static void refill(const EffectCall *call) {
    gear_refill(call->world, call->recipient, call->amount);
}

static Message refill_words(const EffectWording *w) {
    if (w->is_vague)
        return MSG_IN(w->arena, "gives each of your wands charges equal to {amount}", w->number);
    return message_copy(w->arena, MSG_N("gives each of your wands {n} charge",
                                        "gives each of your wands {n} charges", wording_number(w, INK_GOLD)));
}

DEFINE_EFFECT(EFFECT_REFILL) = {
    .name = "refill",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Gives that many charges back to each item carried.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = refill,
    .words = refill_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

// What the recipient wears in the effect's slot; NULL for nothing.
static Item *worn_item(const EffectCall *call) {
    return inventory_worn(&call->world->items, call->world->content, call->recipient->inventory,
                          call->effect->ref);
}

static void upgrade(const EffectCall *call) {
    Item *item = worn_item(call);
    if (item)
        gear_upgrade(call->world, call->recipient, item);
}

static Message upgrade_words(const EffectWording *w) {
    return MSG_IN(w->arena, "upgrades the item in your {slot} slot", w->record);
}

DEFINE_EFFECT(EFFECT_UPGRADE) = {
    .name = "upgrade",
    .parts = PARTS(PART_RECORD("SLOT", KIND_SLOT)),
    .help = "Upgrades what is worn there, up to the rules' `upgrade_limit`.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = upgrade,
    .words = upgrade_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};

static void enchant(const EffectCall *call) {
    Item *item = worn_item(call);
    if (item)
        gear_enchant(call->world, call->recipient, item);
}

static Message enchant_words(const EffectWording *w) {
    return MSG_IN(w->arena, "enchants the item in your {slot} slot", w->record);
}

DEFINE_EFFECT(EFFECT_ENCHANT) = {
    .name = "enchant",
    .parts = PARTS(PART_RECORD("SLOT", KIND_SLOT)),
    .help = "Gives what is worn there a new affix, in place of one if it has both.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = enchant,
    .words = enchant_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};
