#include "game/game_state.h"
#include "game/tooltip_effects.h"
#include "rules/planner.h"

#include <stdio.h>

// Facts come in order of importance, and one that finds no room becomes a line.
static void state(Tooltip *tooltip, const char *label, Figure value, Colour colour) {
    if (!tooltip_fact(tooltip, label, value, colour))
        tooltip_note(tooltip, INK_QUIET, "%s %s", label, value.text);
}

static void state_area(Tooltip *tooltip, const PowerDef *power) {
    Figure figure = figure_whole(power->radius);
    if (power->shape == SHAPE_CONE) {
        snprintf(figure.text, sizeof figure.text, "%d°", power->angle);
        state(tooltip, "cone", figure, INK_PLAIN);
    } else if (power->shape == SHAPE_CHAIN) {
        state(tooltip, "jumps", figure_whole(power->jumps), INK_PLAIN);
    } else if (power->shape == SHAPE_LINE) {
        state(tooltip, "area", (Figure){"Line"}, INK_PLAIN);
    } else if (power->radius > 0) {
        snprintf(figure.text, sizeof figure.text, "%d×%d", 2 * power->radius + 1, 2 * power->radius + 1);
        state(tooltip, power->shape == SHAPE_RING ? "ring" : "area", figure, INK_PLAIN);
    }
}

static void say_time(Tooltip *tooltip, const char *before, Tick ticks) {
    Line line = {0};
    line_add(&line, INK_PLAIN, "%s", before);
    line_add_rounds(&line, ticks);
    tooltip_note(tooltip, INK_QUIET, "%s", line.text);
}

static void state_facts(const World *world, const PowerDef *power, Tooltip *tooltip) {
    const StatBlock *hero = world_hero(world);
    int cost = planner_cost(world, hero, power);
    int upkeep = planner_upkeep(world, hero, power);
    Tick wind_up = planner_conjure_ticks(world, hero, power);
    if (cost)
        state(tooltip, content_pool_name(power->cost.pool), figure_whole(cost),
              tooltip_pool_colour(power->cost.pool));
    if (upkeep)
        state(tooltip, "upkeep", figure_whole(upkeep), tooltip_pool_colour(power->upkeep.pool));
    if (power->fatigue)
        state(tooltip, "fatigue", figure_percent(power->fatigue), INK_PLAIN);
    if (power->target != TARGET_SELF && power->target != TARGET_NONE)
        state(tooltip, "range", figure_whole(power->range), INK_PLAIN);
    state_area(tooltip, power);
    if (power->cooldown)
        state(tooltip, "cooldown", figure_whole(power->cooldown), INK_PLAIN);
    if (wind_up && !tooltip_fact(tooltip, "wind-up", figure_rounds(wind_up), INK_PLAIN))
        say_time(tooltip, "Winds up for ", wind_up);
}

static void describe_delivery(const World *world, const PowerDef *power, Tooltip *tooltip) {
    if (power->falloff)
        tooltip_note(tooltip, INK_PLAIN, "%d%% less damage for each %s", power->falloff,
                     power->shape == SHAPE_CHAIN ? "jump" : "cell from the centre");
    if (power->interrupt)
        tooltip_note(tooltip, INK_GOLD, "Interrupts wind-ups of poise below %d", power->interrupt);
    if (power->rolls)
        tooltip_note(tooltip, INK_QUIET, "Can be dodged");
    if (power->handler == HANDLER_TIMED)
        say_time(tooltip, "Lands after ", power->fuse);
    if (power->delay != STEP_DELAY)
        say_time(tooltip, "Recovery takes ", stat_block_ticks(world_hero(world), power->delay));
    if (power->use == USE_CHANNEL)
        tooltip_note(tooltip, INK_QUIET, "Repeats each round until you stop it");
    int upkeep = planner_upkeep(world, world_hero(world), power);
    if (upkeep)
        tooltip_note(tooltip, INK_SUSTAINED, "Reserves %d %s until dismissed", upkeep,
                     content_pool_name(power->upkeep.pool));
    EACH (const GroupRef, group, power->groups)
        EACH (const GroupRef, ended, content_group(world->content, *group)->ends)
            tooltip_note(tooltip, INK_QUIET, "Ends %s: %s", *ended == *group ? "any other" : "any",
                         content_group(world->content, *ended)->head.name);
}

static void describe_sigil(const PowerDef *base, bool empowered, Tooltip *tooltip) {
    if (base->sigil_only)
        tooltip_note(tooltip, INK_SIGIL, "Can only be cast on a sigil");
    if (base->empowered)
        tooltip_note(tooltip, INK_SIGIL, "%s: %s", empowered ? "Empowered" : "On a sigil",
                     base->empowered_text[0] ? base->empowered_text : "stronger");
}

void game_power_tooltip(const Game *game, PowerRef power, Tooltip *tooltip) {
    static const char *const kinds[] = {
        [POWER_SKILL] = "skill", [POWER_TALENT] = "talent", [POWER_SPELL] = "spell"};
    static const char *const uses[] = {[USE_CAST] = "",
                                       [USE_INSTANT] = "",
                                       [USE_PASSIVE] = "passive",
                                       [USE_CHANNEL] = "channelled",
                                       [USE_SUSTAINED] = "sustained"};
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    bool empowered = planner_is_empowered(world, power, hero->at);
    const PowerDef *form = power_form(world->content, power, empowered);
    const char *school =
        form->school ? content_school(world->content, form->school)->head.name : uses[form->use];
    tooltip_begin(tooltip, &form->head, form->icon, school, kinds[form->kind]);

    // A formula reads the pools as they are once the cost is paid.
    Caster caster = caster_of(world->content, hero);
    caster.pools[form->cost.pool] =
        int_max(0, caster.pools[form->cost.pool] - planner_cost(world, hero, form));
    Subjects subjects = {world, hero, .caster = &caster, .cell = hero->at};
    tooltip_effects(tooltip, &subjects, form->effects);
    tooltip_traits(tooltip, &subjects, &form->traits);
    if (form->use != USE_PASSIVE) {
        describe_delivery(world, form, tooltip);
        state_facts(world, form, tooltip);
    }
    describe_sigil(content_power(world->content, power), empowered, tooltip);
}
