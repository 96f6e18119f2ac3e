// What the hero knows of a cell comes from the scene, so nothing hidden can show here.
#include "game/game_state.h"
#include "game/tooltip_effects.h"
#include "game/tooltip_item.h"
#include "rules/combat.h"
#include "rules/stats.h"

static int attack_odds(const World *world, const StatBlock *attacker, const StatBlock *defender) {
    bool rolls = content_power(world->content, stats_plain_attack(world, attacker))->rolls;
    return rolls ? combat_hit_chance(attacker->stats[STAT_HIT], defender->stats[STAT_DEFENSE]) : 100;
}

static void describe_state(const World *world, const StatBlock *block, Tooltip *tooltip) {
    static const char *const moods[] = {
        [AWARE_HUNTING] = "", [AWARE_WANDERING] = "Has not noticed you", [AWARE_ASLEEP] = "Asleep"};
    if (block->side == SIDE_HOSTILE)
        tooltip_note(tooltip, INK_QUIET, "%s", moods[block->mind.awareness]);
    Line line = {0};
    if (block->conjure.power) {
        line_add(&line, INK_BAD, "%s", content_power(world->content, block->conjure.power)->head.name);
        line_add(&line, INK_PLAIN, " in ");
        line_add_rounds(&line, block->acts_at - world->clock);
        tooltip_say(tooltip, &line);
    }
    EACH (const ActiveStatus, active, block->statuses) {
        const StatusDef *status = content_status(world->content, active->status);
        line = (Line){0};
        line_add(&line, status->harmful ? INK_BAD : INK_GOOD, "%s", status->head.name);
        line_add(&line, INK_PLAIN, " for ");
        line_add_rounds(&line, active->ends_at - world->clock);
        tooltip_say(tooltip, &line);
    }
}

static void describe_defences(const World *world, const StatBlock *block, Tooltip *tooltip) {
    const Content *content = world->content;
    const CreatureDef *def = world_def(world, block);
    Line line = {0};
    for (DamageTypeRef type = 1; type <= content_count(content, KIND_DAMAGE_TYPE); type++) {
        Modifier resistance = {stat_resist(type), block->stats[stat_resist(type)]};
        if (resistance.amount) {
            line_add_separator(&line, ", ");
            line_add_modifier(&line, content, resistance);
        }
    }
    tooltip_say(tooltip, &line);
    line = (Line){0};
    EACH (const StatusRef, status, def->immune)
        line_add(&line, INK_PLAIN, "%s%s", line.text[0] ? ", " : "Cannot be ",
                 content_status(content, *status)->head.name);
    tooltip_say(tooltip, &line);
    if (content_rank(content, def->rank)->damage_taken != 100)
        tooltip_note(tooltip, INK_PLAIN, "Takes %d%% of all damage",
                     content_rank(content, def->rank)->damage_taken);
}

// A foe's damage is what the hero would take.
static void describe_powers(const World *world, const StatBlock *block, Tooltip *tooltip) {
    Subjects subjects = symbols_about(world, block, block->side == SIDE_HOSTILE ? world_hero(world) : NULL);
    PowerList powers;
    stats_usable_powers(world, block, &powers);
    EACH (const PowerRef, ref, powers) {
        const PowerDef *power = content_power(world->content, *ref);
        Line line = {0};
        line_add(&line, INK_GOLD, "%s: ", power->head.name);
        line_add_effects(&line, &subjects, power->effects);
        line_add_traits(&line, &subjects, &power->traits);
        tooltip_say(tooltip, &line);
    }
    Traits hooks = world_def(world, block)->traits;
    hooks.modifiers.count = 0;
    subjects.target = NULL;
    tooltip_traits(tooltip, &subjects, &hooks);
}

static void describe_creature(const World *world, const StatBlock *block, Tooltip *tooltip) {
    static const char *const sides[] = {[SIDE_HOSTILE] = "foe",
                                        [SIDE_NEUTRAL] = "neutral",
                                        [SIDE_ALLY] = "ally",
                                        [SIDE_PARTY] = "companion",
                                        [SIDE_WILD] = "foe of all"};
    const CreatureDef *def = world_def(world, block);
    const StatBlock *hero = world_hero(world);
    bool ranked = def->rank != content_monster(world->content, 0)->rank;
    const char *rank = ranked ? content_rank(world->content, def->rank)->head.name : "";
    tooltip_begin(tooltip, &def->head, def->sprite, block->elite ? "elite" : rank,
                  block == hero ? "you" : sides[block->side]);
    if (def->essential)
        return;
    const EliteDef *elite = content_elite(world->content, block->elite);
    if (block->elite)
        tooltip_note(tooltip, elite->colour, "%s: %s", elite->head.name, elite->head.description);
    tooltip_fact(tooltip, "health",
                 figure_share(block->pools[POOL_HEALTH], stat_block_max(block, POOL_HEALTH)), INK_BAD);
    tooltip_fact(tooltip, "speed", figure_whole(block->stats[STAT_SPEED]), INK_PLAIN);
    if (sides_hostile(hero->side, block->side)) {
        tooltip_fact(tooltip, "you hit", figure_percent(attack_odds(world, hero, block)), INK_GOLD);
        tooltip_fact(tooltip, "hits you", figure_percent(attack_odds(world, block, hero)), INK_BAD);
    }
    describe_state(world, block, tooltip);
    describe_defences(world, block, tooltip);
    if (block != hero)
        describe_powers(world, block, tooltip);
}

static void describe_reactions(const Content *content, TerrainRef terrain, HazardRef hazard,
                               Tooltip *tooltip) {
    for (ReactionRef ref = 1; ref <= content_count(content, KIND_REACTION); ref++) {
        const ReactionDef *reaction = content_reaction(content, ref);
        if (reaction->terrain != terrain || reaction->hazard != hazard)
            continue;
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
    describe_reactions(world->content, 0, cell->hazard, tooltip);
}

// Returns whether there was anything to tell.
static bool describe_terrain(const World *world, TerrainRef ref, const CellView *cell, Tooltip *tooltip) {
    const TerrainDef *def = content_terrain(world->content, ref);
    const StatBlock *hero = world_hero(world);
    tooltip_begin(tooltip, &def->head, def->sprites.count ? def->sprites.items[0].ref : def->inner, "terrain",
                  "");
    if (def->charges) {
        tooltip_fact(tooltip, "charges", figure_whole(cell->charges), INK_SIGIL);
        tooltip_note(tooltip, INK_SIGIL, "Empowers whoever casts from it");
    }
    if (def->step_delay != STEP_DELAY)
        tooltip_fact(tooltip, "rounds to enter", figure_rounds(stat_block_ticks(hero, def->step_delay)),
                     INK_PLAIN);
    if (def->stairs)
        tooltip_note(tooltip, INK_PLAIN, "Leads %s", def->stairs == STAIRS_DOWN ? "down" : "up");
    Subjects subjects = symbols_about(world, hero, hero);
    tooltip_effects(tooltip, &subjects, def->on_enter);
    tooltip_glossary(tooltip, &subjects, def->on_enter, NULL);
    if (def->opens_to)
        tooltip_note(tooltip, INK_QUIET, "Walk into it to use it");
    describe_reactions(world->content, ref, 0, tooltip);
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
        describe_creature(world, level_find_actor(&world->level, actor->id), tooltip);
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
