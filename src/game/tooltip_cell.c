// What the hero knows of a cell comes from the scene, so nothing hidden can show here.
#include "game/game_state.h"
#include "game/tooltip_creature.h"
#include "game/tooltip_effects.h"
#include "game/tooltip_item.h"

static void describe_reactions(const Content *content, ReactionRef first, Tooltip *tooltip) {
    for (ReactionRef ref = first; ref; ref = content_reaction(content, ref)->next) {
        const ReactionDef *reaction = content_reaction(content, ref);
        Line line = {0};
        EACH (const DamageTypeRef, type, reaction->damage) {
            const DamageTypeDef *def = content_damage_type(content, *type);
            line_add_separator(&line, ", ");
            line_add_lower(&line, def->colour, def->head.name);
        }
        line_add_separator(&line, ": ");
        line_add_lower(&line, INK_PLAIN, reaction->head.name);
        tooltip_say(tooltip, &line);
    }
}

static void describe_hazard(const World *world, Point at, const CellView *cell, Tooltip *tooltip) {
    static const char *const triggers[] = {[TRIGGER_ENTER] = "Goes off when stepped on",
                                           [TRIGGER_TIMER] = "Goes off when its time is up",
                                           [TRIGGER_ROUND] = "Acts on entering, and each round"};
    const HazardDef *def = content_hazard(world->content, cell->hazard);
    tooltip_begin(tooltip, &def->head, def->sprite, "hazard", "");
    const Hazard *seen =
        cell->sight == SIGHT_VISIBLE ? level_find_hazard(&world->level, at, cell->hazard) : NULL;
    if (seen && seen->due_at)
        tooltip_fact(tooltip, "rounds left", figure_rounds(seen->due_at - world->clock), INK_PLAIN);
    Caster caster = seen ? seen->release.caster : caster_wild(world->content);
    Subjects subjects = {world, .target = world_hero(world), .caster = &caster, .cell = at};
    if (def->power)
        tooltip_note(tooltip, INK_QUIET, "%s", triggers[def->trigger]);
    tooltip_effects(tooltip, &subjects, content_power(world->content, def->power)->effects);
    tooltip_glossary(tooltip, &subjects, content_power(world->content, def->power)->effects, NULL);
    if (def->opaque)
        tooltip_note(tooltip, INK_PLAIN, "Blocks sight");
    describe_reactions(world->content, def->first_reaction, tooltip);
}

// Returns whether there was anything to tell.
static bool describe_terrain(const World *world, TerrainRef ref, const CellView *cell, Tooltip *tooltip) {
    const TerrainDef *def = content_terrain(world->content, ref);
    const StatBlock *hero = world_hero(world);
    tooltip_begin(tooltip, &def->head, terrain_icon(def), "terrain", "");
    if (def->charges) {
        tooltip_fact(tooltip, "charges", figure_whole(cell->charges), INK_SIGIL);
        tooltip_note(tooltip, INK_SIGIL, "Empowers whoever casts from it");
    }
    if (def->step_delay != STEP_DELAY)
        tooltip_fact(tooltip, "rounds to enter", figure_rounds(stat_block_ticks(hero, def->step_delay)),
                     INK_PLAIN);
    if (def->stairs == STAIRS_DOWN || def->stairs == STAIRS_UP)
        tooltip_note(tooltip, INK_PLAIN, "Leads %s", def->stairs == STAIRS_DOWN ? "down" : "up");
    Subjects subjects = symbols_about(world, hero, hero);
    tooltip_effects(tooltip, &subjects, def->on_enter);
    tooltip_glossary(tooltip, &subjects, def->on_enter, NULL);
    if (def->opens_to)
        tooltip_note(tooltip, INK_QUIET, "Walk into it to use it");
    describe_reactions(world->content, def->first_reaction, tooltip);
    return tooltip->facts.count > 0 || tooltip->lines.count > 0 || def->head.description[0];
}

// Out of sight, the pile may have changed since it was seen.
static void describe_loot(const Game *game, Point at, ItemRef seen, Tooltip *tooltip) {
    const World *world = &game->world;
    InventoryHandle pile = level_pile(&world->level, at);
    int stacks = inventory_size(&world->items, pile);
    const Item *top = stacks ? inventory_at(&world->items, pile, stacks - 1) : NULL;
    if (top && (top->def == seen || item_look(world->content, top->def, world->seed) == seen))
        tooltip_of_item(game, top, tooltip);
    else
        game_item_tooltip(game, seen, tooltip);
}

static bool describe_contents(const Game *game, Point at, const CellView *cell, Tooltip *tooltip) {
    const World *world = &game->world;
    const ActorView *actor = scene_actor_at(game_scene(game), at);
    if (actor)
        game_actor_tooltip(game, actor->id, tooltip);
    else if (cell->hazard)
        describe_hazard(world, at, cell, tooltip);
    else if (cell->loot)
        describe_loot(game, at, cell->loot, tooltip);
    else
        return (cell->prop && describe_terrain(world, cell->prop, cell, tooltip)) ||
               describe_terrain(world, cell->ground, cell, tooltip);
    return true;
}

bool game_cell_tooltip(const Game *game, Point at, Tooltip *tooltip) {
    const CellView *cell = scene_cell(game_scene(game), at);
    if (cell->sight == SIGHT_UNSEEN)
        return false;
    bool worth_telling = describe_contents(game, at, cell, tooltip);
    if (cell->danger_at) {
        Line line = {0};
        line_add(&line, INK_BAD, "An attack lands here in ");
        line_add_rounds(&line, cell->danger_at - game->world.clock);
        tooltip_say(tooltip, &line);
    }
    return worth_telling || cell->danger_at;
}

bool game_cell_dossier(const Game *game, Point at, Tooltip *tooltip) {
    const ActorView *actor = scene_actor_at(game_scene(game), at);
    if (actor)
        tooltip_of_creature(&game->world, level_find_actor(&game->world.level, actor->id), DETAIL_FULL,
                            tooltip);
    return actor || game_cell_tooltip(game, at, tooltip);
}
