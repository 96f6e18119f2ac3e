#include "game/aiming.h"

#include "base/sight.h"
#include "game/game_state.h"
#include "rules/powers/aim_options.h"
#include "rules/powers/mirrors.h"
#include "rules/powers/stroke_aims.h"

#include <limits.h>

static Point hero_at(const Game *game) {
    return world_hero(&game->world)->at;
}

const ActorView *game_foe_at(const Game *game, Point at) {
    const ActorView *actor = scene_actor_at(game_scene(game), at);
    return actor_is_hostile(actor) ? actor : NULL;
}

Targets game_targets_of(const Game *game, PowerRef power) {
    Targets targets;
    targets.count = game_targets(game, power, targets.items, MAX_CREATURES);
    return targets;
}

const ActorView *game_default_target(const Game *game, ActorId selected) {
    if (!selected)
        game_targets(game, 0, &selected, 1);
    return scene_actor(game_scene(game), selected);
}

// Travel never enters harm, so a neighbour is stepped to.
Command game_go_to(const Game *game, Point at) {
    if (point_steps(at, hero_at(game)) == 1)
        return (Command){.kind = COMMAND_MOVE, .at = point_subtract(at, hero_at(game))};
    return (Command){.kind = COMMAND_TRAVEL, .at = at};
}

bool game_needs_no_aim(const Game *game, PowerRef power) {
    const PowerDef *def = game_power_now(game, 0, power);
    return !power_is_aimed(def) || def->target_type == WHO_SELF || game_power(game, power).sustained;
}

Command game_use_at(const Game *game, PowerRef power, Point at) {
    if (game_needs_no_aim(game, power))
        at = hero_at(game);
    const ActorView *actor = scene_actor_at(game_scene(game), at);
    return (Command){.kind = COMMAND_USE, .power = power, .at = at, .target = actor ? actor->id : 0};
}

Command game_second_at(const Game *game, Command use, Point at) {
    const ActorView *actor = scene_actor_at(game_scene(game), at);
    use.has_second = true;
    use.second_at = at;
    use.second_target = actor ? actor->id : 0;
    return use;
}

Command game_steer_at(const Game *game, Point at) {
    return (Command){.kind = COMMAND_CONTINUE, .power = game_prompt(game).power, .at = at};
}

Uses game_bank_options(const Game *game, PowerRef power, Point target) {
    Viewer viewer = viewer_of(&game->world, VIEW_PLAYER);
    BankAims banks = mirrors_bank_aims(&viewer, game_power_now(game, 0, power), hero_at(game), target);
    Uses uses = {0};
    EACH (const Point, mirror, banks)
        uses.items[uses.count++] = (Command){COMMAND_USE, *mirror, power};
    return uses;
}

Uses game_aim_options(const Game *game, Command use) {
    Viewer viewer = viewer_of(&game->world, VIEW_PLAYER);
    PlanRequest request = {world_hero(&game->world), use.power, game_aim_of(game, use), .may_walk = true};
    AimOptions options = aim_options_from(&viewer, &request, game_power_now(game, 0, use.power));
    Uses uses = {0};
    _Static_assert(COUNT_OF(uses.items) >= MOST_AIM_OPTIONS, "every option needs room");
    EACH (const Aim, aim, options) {
        use.at = aim->cell;
        use.target = aim->target.generation;
        uses.items[uses.count++] = aim->has_second ? game_second_at(game, use, aim->second_cell) : use;
    }
    return uses;
}

static StrokeAims best_strokes(const Game *game, Command use, bool keeps_first) {
    Viewer viewer = viewer_of(&game->world, VIEW_PLAYER);
    if (!game_power_now(game, 0, use.power)->stroke.hazard)
        return (StrokeAims){0};
    return stroke_aims_find(&viewer, &(PlanRequest){world_hero(&game->world), use.power, {.cell = use.at}},
                            keeps_first);
}

StrokeUses game_stroke_options(const Game *game, PowerRef power) {
    StrokeAims strokes = best_strokes(game, (Command){.power = power}, false);
    StrokeUses uses = {0};
    _Static_assert(COUNT_OF(uses.items) >= MOST_STROKE_AIMS, "every option needs room");
    EACH (const StrokeAim, stroke, strokes) {
        Command use = game_use_at(game, power, stroke->aim.cell);
        uses.items[uses.count++] =
            (StrokeUse){stroke->aim.has_second ? game_second_at(game, use, stroke->aim.second_cell) : use,
                        stroke->promise};
    }
    return uses;
}

Point game_second_origin(const Game *game, Command use) {
    Viewer viewer = viewer_of(&game->world, VIEW_PLAYER);
    Plan plan;
    planner_prepare(
        &viewer,
        &(PlanRequest){world_hero(&game->world), use.power, game_aim_of(game, use), .may_walk = true}, &plan);
    return plan_second_origin(&plan, game_power_now(game, 0, use.power));
}

bool game_in_second_range(const Game *game, PowerRef power, Point origin, Point at) {
    const World *world = &game->world;
    return perception_in_view(world, at) &&
           point_within(origin, at, game_power_now(game, 0, power)->second.range) &&
           sight_clear(&world->level.known, origin, at);
}

const Plan *game_plan_whole(const Game *game, Command use, Plan *plan) {
    game_plan(game, use, plan);
    game_plan_aftermath(game, plan);
    return plan;
}

const Plan *game_plan_at(const Game *game, PowerRef power, Point at, Plan *plan) {
    return game_plan_whole(game, game_use_at(game, power, at), plan);
}

static int plan_worth(const Plan *plan) {
    if (plan->refusal)
        return -1000;
    int worth = -plan->walk.count;
    EACH (const Victim, victim, plan->victims) {
        if (victim->relation == WHO_HOSTILE)
            worth += 2 + victim->may_interrupt;
        else if (victim->damage.high > 0)
            worth -= 3;
    }
    return worth;
}

Point game_best_second_aim(const Game *game, Command use) {
    StrokeAims strokes = best_strokes(game, use, true);
    if (strokes.count)
        return strokes.items[0].aim.second_cell;
    Uses options = game_aim_options(game, use);
    Point best = use.at;
    int most = INT_MIN;
    Plan plan;
    EACH (const Command, option, options) {
        game_plan(game, *option, &plan);
        if (plan_worth(&plan) > most) {
            most = plan_worth(&plan);
            best = option->second_at;
        }
    }
    return best;
}

// The free cell in range that is nearest to the foe, and of those the nearest to the hero. Painted cells
// come last.
static Point best_room(const Game *game, PowerRef power, ActorId selected, Plan *plan) {
    const ActorView *foe = game_default_target(game, selected);
    Point hero = hero_at(game);
    int range = game_power(game, power).range;
    Rect reach = {hero.x - range, hero.y - range, 2 * range + 1, 2 * range + 1};
    Point best = hero;
    int least = INT_MAX;
    EACH_POINT (at, reach) {
        Point offset = point_subtract(at, hero);
        int distance =
            (foe ? 1000 * point_steps(at, foe->at) : 0) + offset.x * offset.x + offset.y * offset.y;
        distance += scene_cell(game_scene(game), at)->danger_at ? 1000 * 1000 : 0;
        if (distance >= least || !game_in_range(game, power, at))
            continue;
        game_plan(game, game_use_at(game, power, at), plan);
        if (!plan->refusal) {
            least = distance;
            best = at;
        }
    }
    return best;
}

Point game_best_aim(const Game *game, PowerRef power, ActorId selected) {
    Plan plan;
    const PowerDef *def = game_power_now(game, 0, power);
    StrokeUses strokes = game_stroke_options(game, power);
    if (strokes.count)
        return strokes.items[0].use.at;
    if (def->needs_room)
        return best_room(game, power, selected, &plan);
    Targets targets = game_targets_of(game, power);
    Point best = hero_at(game);
    int most = INT_MIN;
    EACH (const ActorId, id, targets) {
        const ActorView *actor = scene_actor(game_scene(game), *id);
        if (!actor || (def->target_type & WHO_HOSTILE && !actor_is_hostile(actor)))
            continue;
        game_plan(game, game_use_at(game, power, actor->at), &plan);
        int worth = 2 * plan_worth(&plan) + (*id == selected);
        if (worth > most) {
            most = worth;
            best = actor->at;
        }
    }
    return best;
}

bool plan_needs_a_look(const Plan *plan) {
    EACH (const Victim, victim, plan->victims)
        if (victim->relation != WHO_HOSTILE && victim->damage.high > 0)
            return true;
    EACH (const PlanCell, cell, plan->cells)
        if (cell->reaction)
            return true;
    return plan->walk.count > 0 || plan->aftermath.count > 0;
}

bool game_plan_strike(const Game *game, Point at, Plan *plan) {
    const CellView *cell = scene_cell(game_scene(game), at);
    const TerrainDef *prop = content_terrain(game_content(game), cell->prop);
    if (!prop->solid || prop->opens_to || !prop->first_reaction || scene_actor_at(game_scene(game), at))
        return false;
    HeroView hero;
    game_hero(game, &hero);
    game_plan_at(game, hero.attack, at, plan);
    EACH (const PlanCell, struck, plan->cells)
        if (!plan->refusal && struck->reaction && point_equal(struck->at, at))
            return true;
    return false;
}

CommandKind game_command_underfoot(const Game *game) {
    const CellView *cell = scene_cell(game_scene(game), hero_at(game));
    Stairs stairs = content_cell_stairs(game_content(game), cell->ground, cell->prop);
    if (cell->loot)
        return COMMAND_PICK_UP;
    if (stairs)
        return stairs == STAIRS_DOWN ? COMMAND_DESCEND : COMMAND_ASCEND;
    return COMMAND_WAIT;
}
