#include "game/game_state.h"
#include "game/tooltip_effects.h"

#include <string.h>

// An item beside the one that it would replace.
typedef struct {
    Tooltip *tooltip;
    const Content *content;
    Subjects subjects;
    const ItemDef *item;
    const ItemDef *worn; // the item itself if there is nothing to compare it with
} Comparison;

static int total(const ItemDef *item, Stat stat) {
    int sum = 0;
    EACH (const Modifier, modifier, item->traits.modifiers)
        sum += modifier->stat == stat ? modifier->amount : 0;
    return sum;
}

static void compare_stats(const Comparison *comparison) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        Modifier own = {stat, total(comparison->item, stat)};
        Modifier change = {stat, own.amount - total(comparison->worn, stat)};
        Line line = {0};
        if (own.amount || change.amount)
            line_add_modifier(&line, comparison->content, own.amount ? own : change);
        if (own.amount && change.amount) {
            line_add(&line, INK_PLAIN, " (");
            line_add_change(&line, change);
            line_add(&line, INK_PLAIN, ")");
        } else if (change.amount) {
            line_add(&line, INK_QUIET, " without %s", comparison->worn->head.name);
        }
        tooltip_say(comparison->tooltip, &line);
    }
}

static void compare_damage_type(const Comparison *comparison) {
    if (!content_slot(comparison->content, comparison->item->slot)->weapon)
        return;
    DamageTypeRef unarmed = content_rules(comparison->content)->unarmed_type;
    DamageTypeRef own = comparison->item->damage_type ? comparison->item->damage_type : unarmed;
    DamageTypeRef old = comparison->worn->damage_type ? comparison->worn->damage_type : unarmed;
    const DamageTypeDef *type = content_damage_type(comparison->content, own);
    Line line = {"Deals "};
    line_add_lower(&line, type->colour, type->head.name);
    line_add(&line, INK_PLAIN, " damage");
    if (own != old) {
        line_add(&line, INK_PLAIN, " in place of ");
        line_add_lower(&line, INK_PLAIN, content_damage_type(comparison->content, old)->head.name);
    }
    tooltip_say(comparison->tooltip, &line);
}

// The lines of what an item does besides changing stats.
static void list_abilities(Tooltip *lines, const Subjects *subjects, const ItemDef *item) {
    const Content *content = subjects->world->content;
    Traits hooks = item->traits;
    hooks.modifiers.count = 0;
    tooltip_traits(lines, subjects, &hooks);
    EACH (const PowerRef, power, item->grants)
        tooltip_note(lines, INK_SUSTAINED, "Grants %s", content_power(content, *power)->head.name);
    EACH (const RefAmount, conjure, item->conjures) {
        const ConjureDef *category = content_conjure(content, conjure->ref);
        tooltip_note(lines, INK_PLAIN, "%s wind-ups last %s rounds, not %s", category->head.name,
                     figure_rounds(stat_block_ticks(subjects->user, conjure->amount)).text,
                     figure_rounds(stat_block_ticks(subjects->user, category->time)).text);
    }
}

static bool has_line(const Tooltip *tooltip, const Line *wanted) {
    EACH (const Line, line, tooltip->lines)
        if (strcmp(line->text, wanted->text) == 0)
            return true;
    return false;
}

static void compare_abilities(const Comparison *comparison) {
    list_abilities(comparison->tooltip, &comparison->subjects, comparison->item);
    Tooltip old = {0};
    list_abilities(&old, &comparison->subjects, comparison->worn);
    EACH (const Line, line, old.lines)
        if (!has_line(comparison->tooltip, line))
            tooltip_note(comparison->tooltip, INK_BAD, "Lost: %s", line->text);
}

static void describe_gear(const World *world, const ItemDef *item, Tooltip *tooltip) {
    const StatBlock *hero = world_hero(world);
    const Item *worn = inventory_worn(&world->items, world->content, hero->inventory, item->slot);
    Comparison comparison = {tooltip, world->content, symbols_about(world, hero, NULL), item,
                             worn ? content_item(world->content, worn->def) : item};
    Tick change = stat_block_ticks(hero, content_slot(world->content, item->slot)->change_delay);
    tooltip_fact(tooltip, "rounds to change", figure_rounds(change), INK_PLAIN);
    if (comparison.worn != item)
        tooltip_note(tooltip, INK_QUIET, "Compared with %s", comparison.worn->head.name);
    else if (worn)
        tooltip_note(tooltip, INK_QUIET, "As worn");
    compare_stats(&comparison);
    compare_damage_type(&comparison);
    compare_abilities(&comparison);
}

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

static const char *kind_of(const Content *content, const ItemDef *item) {
    static const char *const grips[] = {
        [GRIP_MELEE] = "melee weapon", [GRIP_STAFF] = "staff", [GRIP_WAND] = "wand", [GRIP_BOW] = "bow"};
    const SlotDef *slot = content_slot(content, item->slot);
    if (item->slot)
        return slot->weapon ? grips[item->grip] : slot->head.name;
    if (item->teaches || item->offers)
        return "tome";
    return item->use_power ? "consumable" : "treasure";
}

void game_item_tooltip(const Game *game, ItemRef item, Tooltip *tooltip) {
    const World *world = &game->world;
    const ItemDef *def = content_item(world->content, item);
    tooltip_begin(tooltip, &def->head, def->icon, kind_of(world->content, def),
                  def->artifact ? "(artifact)" : "");
    if (def->price)
        tooltip_fact(tooltip, "price", figure_whole(def->price), INK_GOLD);
    if (def->slot)
        describe_gear(world, def, tooltip);
    if (def->teaches || def->use_power)
        describe_power_of(game, def, tooltip);
    if (def->offers)
        tooltip_note(tooltip, INK_GOLD, "Teaches one power out of %d. Looking costs nothing", def->offers);
    if (def->quest)
        tooltip_note(tooltip, INK_GOLD, "Quest item");
}
