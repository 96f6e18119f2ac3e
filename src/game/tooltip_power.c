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
    Line quiet = {0};
    line_add(&quiet, INK_QUIET, "%s", line.text);
    tooltip_aside(tooltip, &quiet);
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
    if (power_is_aimed(power))
        state(tooltip, "range", figure_whole(power->range), INK_PLAIN);
    state_area(tooltip, power);
    if (power->cooldown)
        state(tooltip, "cooldown", figure_whole(power->cooldown), INK_PLAIN);
    if (wind_up && !tooltip_fact(tooltip, "wind-up", figure_rounds(wind_up), INK_PLAIN))
        say_time(tooltip, "Winds up for ", wind_up);
}

static void describe_rivals(const Content *content, const PowerDef *power, Tooltip *tooltip) {
    Line rivals = {0};
    for (GroupRef group = 1; group <= content_count(content, KIND_GROUP); group++) {
        if (!(power->ends_bits >> (group - 1) & 1U))
            continue;
        line_add_separator(&rivals, " and ");
        line_add(&rivals, INK_PLAIN, power->group_bits >> (group - 1) & 1U ? "any other " : "any ");
        line_add_lower(&rivals, INK_PLAIN, content_group(content, group)->head.name);
    }
    if (rivals.text[0])
        tooltip_note(tooltip, INK_QUIET, "Ends %s", rivals.text);
}

static void describe_victims(const PowerDef *power, Tooltip *tooltip) {
    bool harms = false;
    EACH (const Effect, effect, power->effects)
        harms |= effect->kind == EFFECT_DAMAGE && effect->to == TO_DEFAULT;
    if (!power->radius && power->shape == SHAPE_BALL)
        return;
    if (!(power->affects & WHO_HOSTILE))
        tooltip_note(tooltip, INK_QUIET, "Affects only your side");
    else if (!(power->affects & (WHO_FRIENDLY | WHO_PARTY)))
        tooltip_note(tooltip, INK_QUIET, "Affects only foes");
    else if (harms)
        tooltip_note(tooltip, INK_BAD, "Hurts friend and foe alike");
}

static void describe_delivery(const World *world, const PowerDef *power, Tooltip *tooltip) {
    if (power->falloff)
        tooltip_note(tooltip, INK_PLAIN, "%d%% less damage for each %s", power->falloff,
                     power->shape == SHAPE_CHAIN ? "jump" : "cell from the centre");
    describe_victims(power, tooltip);
    tooltip_interrupt(tooltip, power->interrupt);
    if (power->poise > 1 && power->conjure.base)
        tooltip_note(tooltip, INK_QUIET, "Ordinary interrupts cannot break it");
    if (power->rolls)
        tooltip_note(tooltip, INK_QUIET, "Can be dodged");
    if (power->handler == HANDLER_TIMED)
        say_time(tooltip, "Lands after ", power->fuse);
    if (power->delay != STEP_DELAY)
        say_time(tooltip, "Recovery takes ", stat_block_ticks(world_hero(world), power->delay));
    if (power->use == USE_CHANNEL)
        tooltip_note(tooltip, INK_QUIET,
                     power->channel_rounds ? "Repeats each round, up to %d times"
                                           : "Repeats each round until you stop it",
                     power->channel_rounds);
    int upkeep = planner_upkeep(world, world_hero(world), power);
    if (upkeep)
        tooltip_note(tooltip, INK_SUSTAINED, "Reserves %d %s until dismissed", upkeep,
                     content_pool_name(power->upkeep.pool));
    describe_rivals(world->content, power, tooltip);
}

// Without a `sigil_text`, the effects that the sigil adds speak for it.
static void describe_sigil(const Subjects *subjects, const PowerDef *base, bool empowered, Tooltip *tooltip) {
    if (base->sigil_only)
        tooltip_note(tooltip, INK_SIGIL, "Can only be cast on a sigil");
    if (!base->empowered)
        return;
    Line change = {0};
    line_add(&change, INK_PLAIN, "%s", base->empowered_text);
    for (int i = base->effects.count; !base->empowered_text[0] && i < base->empowered->effects.count; i++)
        line_add_effect(&change, &(Voice){*subjects}, &base->empowered->effects.items[i]);
    tooltip_note(tooltip, INK_SIGIL, "%s: %s", empowered ? "Empowered" : "On a sigil",
                 change.text[0] ? change.text : "stronger");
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
    Line kind = {0};
    line_add(&kind, INK_PLAIN, "%s", kinds[form->kind]);
    if (form->specialisation)
        line_add(&kind, INK_PLAIN, " · %s",
                 content_specialisation(world->content, form->specialisation)->head.name);
    tooltip_begin(tooltip, &form->head, form->icon, school, kind.text);
    tooltip->description_leads = true;

    // A formula reads the pools as they are once the cost is paid.
    Caster caster = caster_of(world->content, hero);
    caster.pools[form->cost.pool] =
        int_max(0, caster.pools[form->cost.pool] - planner_cost(world, hero, form));
    Subjects subjects = {world, hero, .caster = &caster, .cell = hero->at};
    tooltip_effects(tooltip, &subjects, form->effects);
    tooltip_traits(tooltip, &subjects, &form->traits);
    tooltip_glossary(tooltip, &subjects, form->effects, &form->traits);
    if (form->use != USE_PASSIVE) {
        describe_delivery(world, form, tooltip);
        state_facts(world, form, tooltip);
    }
    describe_sigil(&subjects, content_power(world->content, power), empowered, tooltip);
}
