#include "text/tooltips/gear.h"

#include "game/game_state.h"
#include "rules/items/gear.h"
#include "text/tooltips/effects.h"
#include "text/tooltips/formulas/varying_words.h"
#include "text/tooltips/glossary.h"
#include "text/tooltips/power_terms.h"
#include "text/tooltips/stats.h"

static int stat_of(const World *world, ItemStack item, Stat stat) {
    return item.def ? gear_stat(world, item, stat) : 0;
}

int gear_stat_gain(const Game *game, ItemStack item, ItemStack old, Stat stat) {
    return stat_of(&game->world, item, stat) - stat_of(&game->world, old, stat);
}

static Trend stat_trend(Stat stat, int own, int old) {
    if (own == old)
        return TREND_SAME;
    return (own > old) != stat_view_begin(stat).less_is_better ? TREND_BETTER : TREND_WORSE;
}

static Message table_figure(Arena *arena, Stat stat, int amount) {
    if (!amount)
        return msg_verbatim("–");
    if (stat_is_truth(stat))
        return amount > 0 ? MSG_C("gear has it", "Yes") : MSG_C("gear prevents it", "Never");
    return stat_figure(arena, stat, msg_signed(amount));
}

void card_gear_stats(Card *card, const World *world, ItemStack item, ItemStack old) {
    const Content *content = world->content;
    Arena *arena = &card->arena;
    if (old.def)
        card->rival = msg_item(arena, content, old);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        int own = stat_of(world, item, stat);
        int worn = stat_of(world, old, stat);
        if (own || worn)
            card_row(card, (CardRow){stat_title(arena, content, stat), table_figure(arena, stat, own),
                                     old.def ? table_figure(arena, stat, worn) : (Message){0},
                                     old.def ? stat_trend(stat, own, worn) : TREND_SAME});
    }
}

static bool grows_only_by_level(const Traits *traits) {
    EACH (const Modifier, modifier, traits->modifiers)
        for (int step = 0; modifier->varying && step < modifier->varying->formula.step_count; step++) {
            const Symbol *symbol = formula_symbol(&modifier->varying->formula, step);
            if (symbol && (symbol->kind != SYMBOL_STAT || symbol->argument != STAT_LEVEL))
                return false;
        }
    return traits->varies;
}

static bool has_part(const ItemParts *parts, const ItemPart *wanted) {
    EACH (const ItemPart, part, *parts)
        if (part->traits == wanted->traits)
            return true;
    return false;
}

int gear_count_advantages(const Game *game, ItemStack item, ItemStack other) {
    const Content *content = game->world.content;
    ItemParts both[2];
    item_parts(content, item, &both[0]);
    item_parts(content, other, &both[1]);
    PowerRef use = content_item(content, item.def)->use_power;
    int count = use && use != content_item(content, other.def)->use_power;
    EACH (const ItemPart, part, both[0]) {
        const Traits *traits = part->traits;
        count += (traits->hook_bits || traits->overlays.count ||
                  (traits->varies && !grows_only_by_level(traits)) || part->grants.count) &&
                 !has_part(&both[1], part);
    }
    bool counted[STAT_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(both); i++)
        EACH (const ItemPart, part, both[i])
            EACH (const Modifier, modifier, part->traits->modifiers) {
                Stat stat = modifier->stat;
                count += !counted[stat] &&
                         stat_trend(stat, gear_stat_gain(game, item, other, stat), 0) == TREND_BETTER;
                counted[stat] = true;
            }
    return count;
}

static Message damage_type_of(const Content *content, ItemRef weapon) {
    DamageTypeRef type = content_item(content, weapon)->damage_type;
    return msg_record(content, KIND_DAMAGE_TYPE, type ? type : content_rules(content)->unarmed_type);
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
    card_gloss_stroke(card, &using, power);
}

static void set_aside_from(Card *card, int first) {
    for (int i = first; i < card->lines.count; i++)
        card->lines.items[i].is_aside = true;
}

// What an item does besides changing stats. Unless `in_full`, its powers are only named.
static void list_abilities(Card *card, const World *world, ItemStack item, bool in_full) {
    const Content *content = world->content;
    const ItemDef *def = content_item(content, item.def);
    const StatBlock *hero = world_hero(world);
    Caster wielder = caster_of(content, hero);
    Perspective perspective =
        perspective_of(&card->arena, (Subjects){world, hero, .caster = &wielder, .cell = hero->at}, ROLE_YOU);
    ItemParts parts;
    item_parts(content, item, &parts);
    if (def->attack) // its numbers depend on the weapon, so its own card gives them once that is in hand
        card_say(card,
                 MSG_SENTENCES(
                     MSG("Makes {power} your plain attack.", msg_record(content, KIND_POWER, def->attack)),
                     msg_data(in_full ? content_power(content, def->attack)->head.description : "")));
    EACH (const ItemPart, part, parts) {
        bool grows = grows_only_by_level(part->traits); // the table has its numbers
        int first = card->lines.count;
        if (!grows)
            card_say(card, sentence_of(&card->arena, varying_modifiers_words(
                                                         &perspective, part->traits->modifiers, false)));
        card_hooks(card, &perspective, part->traits);
        if (grows)
            card_say(card, msg_ink(INK_QUIET, MSG("Its numbers follow your level.")));
        if (def->artifact && *def->head.description &&
            part->traits == &def->traits) // its description has said this in a sentence
            set_aside_from(card, first);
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

// The abilities that `old` has and `item` has not, good or bad, under a heading.
static void list_losses(Card *card, const World *world, ItemStack item, ItemStack old) {
    const Content *content = world->content;
    PowerRef old_use = content_item(content, old.def)->use_power;
    Card kept = {0};
    Card had = {0};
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
    ItemStack old = rival ? item_as_stack(rival) : (ItemStack){0};
    if (!def->charges)
        card_fact(card, MSG("Rounds to change"),
                  msg_rounds_figure(stat_block_ticks(hero, slot->change_delay)));
    if (worn)
        card_say(card, msg_ink(INK_QUIET, MSG("You are wearing this.")));
    card_gear_stats(card, world, item, old);
    if (slot->weapon)
        card_row(card, (CardRow){MSG("Damage type"), damage_type_of(content, item.def),
                                 rival ? damage_type_of(content, old.def) : (Message){0}});
    list_abilities(card, world, item, true);
    Perspective perspective = perspective_of(&card->arena, symbols_about(world, hero, NULL), ROLE_YOU);
    ItemParts parts;
    item_parts(content, item, &parts);
    EACH (const ItemPart, part, parts)
        card_glossary(card, &perspective, (EffectList){0}, part->traits);
    if (rival)
        list_losses(card, world, item, old);
}
