#include "tools/bot/roaming/services.h"

#include "content/defs/effect_type.h"
#include "tools/bot/judging/worth.h"
#include "tools/bot/roaming/gear.h"

// What helps once, against a boss, is set against this many rounds of wearing something.
static const double ROUNDS_OF_A_BOSS = 40;
static const double WORTH_OF_REDRAW = 0.02; // in blows a round

bool services_is_last_floor(const Outlook *outlook) {
    return content_floor(outlook->content, outlook->scene->floor)->wins;
}

static Worth of_tempering(Outlook *outlook, AffixRef affix) {
    ItemStack now = game_item_to_temper(outlook->game, affix);
    if (!now.def)
        return 0;
    ItemStack after = now;
    after.make.affixes[content_affix(outlook->content, affix)->place] = affix;
    return gear_worth_of_wearing(outlook, after) - gear_worth_of_wearing(outlook, now);
}

// A place more is worth having only in a full pouch that is going to be refilled, and is empty until then.
static Worth of_widening(Outlook *outlook, PouchRef pouch) {
    PouchView view = game_pouch(outlook->game, pouch);
    RefAmountList refills = content_pouch(outlook->content, pouch)->refills;
    if (view.used != view.size || !refills.count || services_is_last_floor(outlook))
        return 0;
    return gear_worth_of_gaining(outlook, item_stack_plain(refills.items[0])) / 2;
}

static bool is_tome_ahead(const Outlook *outlook) {
    const Content *content = outlook->content;
    FloorRef floor;
    for (int depth = outlook->run.deepest + 1; (floor = content_floor_at(content, depth)); depth++)
        EACH (const LootRef, prize, content_floor(content, floor)->prizes)
            EACH (const LootEntry, entry, content_loot(content, *prize)->entries)
                if (content_item(content, entry->item)->offers)
                    return true;
    return false;
}

static Worth of_service_effect(Outlook *outlook, const Effect *effect) {
    Guess guess = guess_for(outlook, &outlook->self, NULL);
    guess.in_general = true;
    switch (effect->kind) {
    case EFFECT_TEMPER:
        return of_tempering(outlook, effect->ref);
    case EFFECT_WIDEN:
        return of_widening(outlook, effect->ref);
    case EFFECT_REDRAW:
        return !game_provisions(outlook->game).redraws && is_tome_ahead(outlook)
                   ? WORTH_OF_REDRAW * outlook->stakes.blow
                   : 0;
    case EFFECT_PREPARE:
        return worth_of_effects(&guess, content_power(outlook->content, effect->ref)->effects,
                                &outlook->self) /
               ROUNDS_OF_A_BOSS;
    default: // a service never sells out, and the bot could not tell when it had had enough
        return 0;
    }
}

Worth services_worth(Outlook *outlook, const ItemDef *service) {
    Worth worth = 0;
    EACH (const Effect, effect, service->on_buy)
        worth += of_service_effect(outlook, effect);
    return worth;
}
