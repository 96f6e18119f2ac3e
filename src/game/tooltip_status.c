// Statuses, disciplines and specialisations: the tooltips that are little more than their traits.
#include "game/game_state.h"
#include "game/tooltip_effects.h"

void game_status_tooltip(const Game *game, StatusRef status, Tooltip *tooltip) {
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    const StatusDef *def = content_status(world->content, status);
    tooltip_begin(tooltip, &def->head, def->icon, def->harmful ? "harmful" : "helpful", "status");
    int index = stat_block_find_status(hero, status);
    if (index >= 0)
        tooltip_fact(tooltip, "rounds left",
                     figure_rounds(hero->statuses.items[index].ends_at - world->clock), INK_PLAIN);
    Subjects subjects = symbols_about(world, hero, NULL);
    tooltip_traits(tooltip, &subjects, &def->traits);
    tooltip_glossary(tooltip, &subjects, (EffectList){0}, &def->traits);
    tooltip_interrupt(tooltip, def->interrupt);
    if (def->holds)
        tooltip_note(tooltip, INK_QUIET, "Ends when whoever caused it dies or is no longer adjacent");
    EACH (const StatusRef, cured, def->cures)
        tooltip_note(tooltip, INK_PLAIN, "Ends %s", content_status(world->content, *cured)->head.name);
}

void game_discipline_tooltip(const Game *game, DisciplineRef discipline, Tooltip *tooltip) {
    const World *world = &game->world;
    const DisciplineDef *def = content_discipline(world->content, discipline);
    int points = world_hero(world)->stats[stat_discipline(discipline)];
    tooltip_begin(tooltip, &def->head, def->icon, "discipline", "");
    tooltip_fact(tooltip, "points", figure_whole(points), INK_GOLD);
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    if (def->modifiers.count) {
        Line line = {"Each point: "};
        line_add_traits(&line, &subjects, &(Traits){.modifiers = def->modifiers});
        tooltip_say(tooltip, &line);
    }
    for (PowerRef ref = 1; ref <= content_count(world->content, KIND_POWER); ref++) {
        const PowerDef *power = content_power(world->content, ref);
        if (power->requirement.ref == discipline && power->requirement.amount == points + 1 &&
            game_power(game, ref).in_tree && game_power(game, ref).to_learn == REFUSAL_REQUIREMENT)
            tooltip_note(tooltip, INK_GOLD, "One more point opens %s", power->head.name);
    }
}

void game_specialisation_tooltip(const Game *game, SpecialisationRef ref, Tooltip *tooltip) {
    const World *world = &game->world;
    const SpecialisationDef *def = content_specialisation(world->content, ref);
    tooltip_begin(tooltip, &def->head, def->icon, "specialisation", "");
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    tooltip_traits(tooltip, &subjects, &def->traits);
    tooltip_glossary(tooltip, &subjects, (EffectList){0}, &def->traits);
    EACH (const PowerRef, power, def->powers) {
        const DefHead *head = &content_power(world->content, *power)->head;
        Line line = {"You learn "};
        line_add(&line, INK_GOLD, "%s", head->name);
        line_add(&line, INK_PLAIN, ".%s%s", head->description[0] ? " " : "", head->description);
        tooltip_say(tooltip, &line);
    }
}
