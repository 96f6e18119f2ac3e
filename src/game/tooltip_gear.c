#include "game/tooltip_gear.h"

#include "game/tooltip_effects.h"

#include <string.h>

void tooltip_gear_stats(Tooltip *tooltip, const Content *content, ItemStack item, ItemStack old) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        Modifier own = {stat, item_stat(content, item, stat)};
        Modifier change = {stat, own.amount - item_stat(content, old, stat)};
        Line line = {0};
        if (own.amount || change.amount)
            line_add_modifier(&line, content, own.amount ? own : change);
        if (own.amount && change.amount) {
            line_add(&line, INK_PLAIN, " (");
            line_add_change(&line, change);
            line_add(&line, INK_PLAIN, ")");
        } else if (change.amount) {
            line_add(&line, INK_QUIET, " without %s", item_name(content, old).text);
        }
        tooltip_say(tooltip, &line);
    }
}

static void compare_damage_type(Tooltip *tooltip, const Content *content, const ItemDef *item,
                                const ItemDef *worn) {
    DamageTypeRef unarmed = content_rules(content)->unarmed_type;
    DamageTypeRef own = item->damage_type ? item->damage_type : unarmed;
    DamageTypeRef old = worn->damage_type ? worn->damage_type : unarmed;
    const DamageTypeDef *type = content_damage_type(content, own);
    Line line = {"Deals "};
    line_add_lower(&line, type->colour, type->head.name);
    line_add(&line, INK_PLAIN, " damage");
    if (own != old) {
        line_add(&line, INK_PLAIN, " in place of ");
        line_add_lower(&line, INK_PLAIN, content_damage_type(content, old)->head.name);
    }
    tooltip_say(tooltip, &line);
}

static void describe_grant(Tooltip *lines, const DefHead *power) {
    Line line = {0};
    line_add(&line, INK_SUSTAINED, "Grants %s", power->name);
    if (*power->description)
        line_add(&line, INK_PLAIN, ". %s", power->description);
    tooltip_say(lines, &line);
}

// What an item does besides changing stats, each in a line.
static void list_abilities(Tooltip *lines, const World *world, ItemStack item) {
    const Content *content = world->content;
    const ItemDef *def = content_item(content, item.def);
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    ItemParts parts = item_parts(content, item);
    if (def->attack) {
        const DefHead *attack = &content_power(content, def->attack)->head;
        Line line = {0};
        line_add(&line, INK_GOLD, "%s", attack->name);
        line_add(&line, INK_PLAIN, " is your plain attack. %s", attack->description);
        tooltip_say(lines, &line);
    }
    EACH (const ItemPart, part, parts) {
        Traits hooks = *part->traits;
        hooks.modifiers.count = 0;
        tooltip_traits(lines, &subjects, &hooks);
        EACH (const PowerRef, power, part->grants)
            if (*power != def->attack)
                describe_grant(lines, &content_power(content, *power)->head);
    }
    EACH (const RefAmount, conjure, def->conjures) {
        const ConjureDef *category = content_conjure(content, conjure->ref);
        tooltip_note(lines, INK_PLAIN, "%s wind-ups last %s rounds, not %s", category->head.name,
                     figure_rounds(stat_block_ticks(subjects.user, conjure->amount)).text,
                     figure_rounds(stat_block_ticks(subjects.user, category->time)).text);
    }
}

static bool has_line(const Tooltip *tooltip, const Line *wanted) {
    EACH (const Line, line, tooltip->lines)
        if (strcmp(line->text, wanted->text) == 0)
            return true;
    return false;
}

static void list_losses(Tooltip *tooltip, const World *world, const ItemDef *item, ItemStack old) {
    const ItemDef *worn = content_item(world->content, old.def);
    Tooltip lines = {0};
    list_abilities(&lines, world, old);
    // The attack's own line is a long one.
    for (int i = worn->attack != 0; i < lines.lines.count; i++)
        if (!has_line(tooltip, &lines.lines.items[i]))
            tooltip_note(tooltip, INK_BAD, "Lost: %s", lines.lines.items[i].text);
    if (worn->attack && worn->attack != item->attack)
        tooltip_note(tooltip, INK_BAD, "Lost: %s", content_power(world->content, worn->attack)->head.name);
    if (worn->use_power && worn->use_power != item->use_power)
        tooltip_note(tooltip, INK_BAD, "Lost: %s", content_power(world->content, worn->use_power)->head.name);
}

void tooltip_gear(Tooltip *tooltip, const World *world, ItemStack item, bool worn) {
    const Content *content = world->content;
    const StatBlock *hero = world_hero(world);
    const ItemDef *def = content_item(content, item.def);
    const SlotDef *slot = content_slot(content, def->slot);
    const Item *rival = worn ? NULL : inventory_worn(&world->items, content, hero->inventory, def->slot);
    ItemStack old = rival ? item_as_stack(rival) : item;
    if (!def->charges)
        tooltip_fact(tooltip, "rounds to change", figure_rounds(stat_block_ticks(hero, slot->change_delay)),
                     INK_PLAIN);
    if (rival)
        tooltip_note(tooltip, INK_QUIET, "Compared with %s", item_name(content, old).text);
    else if (worn)
        tooltip_note(tooltip, INK_QUIET, "As worn");
    tooltip_gear_stats(tooltip, content, item, old);
    if (slot->weapon)
        compare_damage_type(tooltip, content, def, content_item(content, old.def));
    list_abilities(tooltip, world, item);
    list_losses(tooltip, world, def, old);
    // Beside a comparison there is no room for more.
    Subjects subjects = symbols_about(world, hero, NULL);
    ItemParts parts = item_parts(content, item);
    for (int i = 0; !rival && i < parts.count; i++)
        tooltip_glossary(tooltip, &subjects, (EffectList){0}, parts.items[i].traits);
}
