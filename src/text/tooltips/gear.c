#include "text/tooltips/gear.h"

#include "text/tooltips/effects.h"
#include "text/tooltips/formulas/varying_words.h"
#include "text/tooltips/glossary.h"
#include "text/tooltips/power_terms.h"
#include "text/tooltips/stats.h"

void card_gear_stats(Card *card, const Content *content, ItemStack item, ItemStack old) {
    Arena *arena = &card->arena;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        Modifier own = {stat, item_stat(content, item, stat)};
        Modifier change = {stat, own.amount - item_stat(content, old, stat)};
        Message words = modifier_words(arena, content, own);
        if (own.amount && change.amount && change.amount != own.amount && !stat_is_truth(stat))
            words = MSG_IN(arena, "{modifier} (a change of {change})", words, modifier_figure(arena, change));
        card_say(card, sentence_of(arena, words));
    }
}

static void compare_damage_type(Card *card, const Content *content, const ItemDef *item,
                                const ItemDef *worn) {
    DamageTypeRef unarmed = content_rules(content)->unarmed_type;
    DamageTypeRef own = item->damage_type ? item->damage_type : unarmed;
    DamageTypeRef old = worn->damage_type ? worn->damage_type : unarmed;
    Message type = msg_record(content, KIND_DAMAGE_TYPE, own);
    card_say(card, own == old ? MSG("Deals {type:lower} damage.", type)
                              : MSG("Deals {type:lower} damage in place of {old:lower}.", type,
                                    msg_record(content, KIND_DAMAGE_TYPE, old)));
}

// The sentence that brings the power in, then its description and its effects.
static void describe_power(Card *card, const Perspective *perspective, Message lead, PowerRef ref,
                           bool in_full) {
    const PowerDef *power = content_power(perspective_content(perspective), ref);
    Perspective using = perspective_for_power(*perspective, power);
    card_say(card, in_full ? MSG_SENTENCES(lead, msg_data(power->head.description)) : lead);
    if (!in_full)
        return;
    card_say(card, msg_ink(INK_QUIET, MSG_SENTENCES(effects_sentences(&using, power->effects),
                                                    traits_sentences(&using, &power->traits))));
    card_aside(card, power_terms(perspective, ref));
    card_glossary(card, &using, power->effects, &power->traits);
}

// What an item does besides changing stats. Unless `in_full`, its powers are only named.
static void list_abilities(Card *card, const World *world, ItemStack item, bool in_full) {
    const Content *content = world->content;
    const ItemDef *def = content_item(content, item.def);
    const StatBlock *hero = world_hero(world);
    Caster wielder = caster_of(content, hero);
    Perspective perspective =
        perspective_of(&card->arena, (Subjects){world, hero, .caster = &wielder, .cell = hero->at}, ROLE_YOU);
    ItemParts parts = item_parts(content, item);
    if (def->attack) // its numbers depend on the weapon, so its own card gives them once that is in hand
        card_say(card,
                 MSG_SENTENCES(
                     MSG("Makes {power} your plain attack.", msg_record(content, KIND_POWER, def->attack)),
                     msg_data(in_full ? content_power(content, def->attack)->head.description : "")));
    EACH (const ItemPart, part, parts) {
        card_say(card, sentence_of(&card->arena,
                                   varying_modifiers_words(&perspective, part->traits->modifiers, false)));
        card_hooks(card, &perspective, part->traits);
        EACH (const PowerRef, power, part->grants)
            if (*power != def->attack)
                describe_power(
                    card, &perspective,
                    MSG("Grants {power}.", msg_ink(INK_SUSTAINED, msg_record(content, KIND_POWER, *power))),
                    *power, in_full);
    }
    EACH (const RefAmount, conjure, def->conjures) {
        const ConjureDef *category = content_conjure(content, conjure->ref);
        card_say(card, MSG("{kind} wind-ups last {time}, not {usual}.", msg_data(category->head.name),
                           msg_time(&card->arena, stat_block_ticks(hero, conjure->amount)),
                           msg_rounds_figure(stat_block_ticks(hero, category->time))));
    }
}

// All that `old` does and `item` does not, good or bad, under a heading.
static void list_losses(Card *card, const World *world, ItemStack item, ItemStack old) {
    const Content *content = world->content;
    PowerRef old_use = content_item(content, old.def)->use_power;
    Card kept = {0};
    Card had = {0};
    Message stats = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (!item_stat(content, item, stat))
            stats = list_with(
                &had.arena, stats,
                modifier_words(&had.arena, content, (Modifier){stat, item_stat(content, old, stat)}));
    card_say(&had, sentence_of(&had.arena, stats));
    list_abilities(&had, world, old, false);
    if (old_use && old_use != content_item(content, item.def)->use_power)
        card_say(&had, MSG("Casts {power}.", msg_record(content, KIND_POWER, old_use)));
    list_abilities(&kept, world, item, false);
    int first = card->lines.count;
    EACH (const CardLine, line, had.lines) {
        if (card_has_line(&kept, line->text))
            continue;
        if (card->lines.count == first)
            card_say(card, msg_ink(INK_BAD, MSG("You would no longer have this from {item}:",
                                                msg_item(&had.arena, content, old))));
        card_say(card, msg_ink(INK_QUIET, line->text));
    }
    card_free(&kept);
    card_free(&had);
}

void card_gear(Card *card, const World *world, ItemStack item, bool worn) {
    const Content *content = world->content;
    const StatBlock *hero = world_hero(world);
    const ItemDef *def = content_item(content, item.def);
    const SlotDef *slot = content_slot(content, def->slot);
    const Item *rival = worn ? NULL : inventory_worn(&world->items, content, hero->inventory, def->slot);
    ItemStack old = rival ? item_as_stack(rival) : item;
    if (!def->charges)
        card_fact(card, MSG("Rounds to change"),
                  msg_rounds_figure(stat_block_ticks(hero, slot->change_delay)));
    if (rival)
        card_say(card,
                 msg_ink(INK_QUIET, MSG("Compared with {item}.", msg_item(&card->arena, content, old))));
    else if (worn)
        card_say(card, msg_ink(INK_QUIET, MSG("You are wearing this.")));
    card_gear_stats(card, content, item, old);
    if (slot->weapon)
        compare_damage_type(card, content, def, content_item(content, old.def));
    list_abilities(card, world, item, true);
    Perspective perspective = perspective_of(&card->arena, symbols_about(world, hero, NULL), ROLE_YOU);
    ItemParts parts = item_parts(content, item);
    EACH (const ItemPart, part, parts)
        card_glossary(card, &perspective, (EffectList){0}, part->traits);
    if (rival)
        list_losses(card, world, item, old);
}
