// Declared in game.h: the queries about routes, targets and previews. All go by what the player knows.
#include "game/game_state.h"
#include "rules/items/identification.h"
#include "rules/map/route.h"
#include "rules/powers/steering.h"
#include "rules/preview/aftermath.h"
#include "rules/preview/forecast.h"
#include "rules/preview/peril.h"

int game_route(const Game *game, Point to, Point *steps, int capacity) {
    const Level *level = &game->world.level;
    return level_inside(level, to) && !grid_has(&level->known, to, CELL_HARMFUL)
               ? route_find(&game->world, to, steps, capacity)
               : 0;
}

const PowerDef *game_power_under(const Game *game, PowerRef power, OverlayRef overlay) {
    return power_under(&game->world, world_hero(&game->world), power, overlay);
}

const PowerDef *game_power_now(const Game *game, ActorId actor, PowerRef power) {
    const World *world = &game->world;
    if (!actor)
        return power_now(world, world_hero(world), power);
    EACH_CREATURE (block, &world->level)
        if (stat_block_id(block) == actor && perception_shows(world, block))
            return block->conjure.power == power ? power_conjured(world, block)
                                                 : power_now(world, block, power);
    return content_power(world->content, power);
}

// A power that may be aimed at foes cycles through foes only.
static bool is_target(const World *world, const PowerDef *def, const ActorView *actor) {
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    if (!def || def->target_type & WHO_HOSTILE)
        return actor->side == SIDE_HOSTILE;
    return !(def->target_type & WHO_GROUND) && planner_qualifies(&viewer, world_hero(world), def, actor->at);
}

int game_targets(const Game *game, PowerRef power, ActorId *actors, int capacity) {
    const World *world = &game->world;
    const PowerDef *def = power ? power_now(world, world_hero(world), power) : NULL;
    int distances[MAX_CREATURES]; // of `actors`
    capacity = int_min(capacity, MAX_CREATURES);
    int count = 0;
    EACH (const ActorView, actor, world->shown.actors) {
        if (!is_target(world, def, actor))
            continue;
        int distance = point_distance_squared(actor->at, world_hero(world)->at);
        if (count >= capacity && (!count || distances[count - 1] <= distance))
            continue;
        if (count < capacity)
            count++;
        int place = count - 1;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            actors[place] = actors[place - 1];
            distances[place] = distances[place - 1];
        }
        actors[place] = actor->id;
        distances[place] = distance;
    }
    return count;
}

void game_plan(const Game *game, Command use, Plan *plan) {
    // A walk may be cut short, which would name an unknown item without throwing it.
    bool may_walk = !identification_is_disguise(&game->world, use.power);
    Viewer viewer = viewer_of(&game->world, VIEW_PLAYER);
    PlanRequest request = {world_hero(&game->world), use.power, game_aim_of(game, use), .may_walk = may_walk};
    if (use.kind == COMMAND_CONTINUE)
        request = steering_request(&viewer, request.user, request.aim);
    forecast_plan(&viewer, &request, plan);
}

Peril game_peril(const Game *game) {
    return peril_of_hero(&game->world);
}

void game_plan_aftermath(const Game *game, Plan *plan) {
    aftermath_trace(&game->world, plan);
}

bool game_in_range(const Game *game, PowerRef power, Point at) {
    const World *world = &game->world;
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    const PowerDef *def = power_now(world, world_hero(world), power);
    return level_contains(&world->level, at) && (def->through_walls || perception_in_view(world, at)) &&
           planner_reaches(&viewer, def, world_hero(world)->at, at);
}
