#include "rules/ai/enemy_motion.h"

#include "rules/combat/movement.h"
#include "rules/combat/status.h"
#include "rules/map/fences.h"
#include "rules/map/terrain.h"
#include "rules/powers/area.h"
#include "rules/preview/threats.h"

#include <limits.h>
#include <string.h>

enum { SIGIL_SEARCH_RADIUS = 5, DETOUR_LIMIT = 20 };

// Whether a monster's route may go through harmful cells. One that is native to some still checks each step.
static bool crosses_harm(const World *world, const StatBlock *self) {
    EACH (const TerrainRef, native, stat_block_body(world->content, self)->native)
        if (content_terrain(world->content, *native)->harmful)
            return true;
    return stat_block_is(self, STAT_FLYING);
}

static unsigned blocked_for(const World *world, const StatBlock *self) {
    return crosses_harm(world, self) ? CELL_BARRIER : CELL_BARRIER | CELL_HARMFUL;
}

static bool is_corridor(const Grid *grid, Point at) {
    return (grid_has(grid, (Point){at.x - 1, at.y}, CELL_BARRIER) &&
            grid_has(grid, (Point){at.x + 1, at.y}, CELL_BARRIER)) ||
           (grid_has(grid, (Point){at.x, at.y - 1}, CELL_BARRIER) &&
            grid_has(grid, (Point){at.x, at.y + 1}, CELL_BARRIER));
}

static bool is_unharmed_by(const World *world, const StatBlock *self, const Hazard *hazard) {
    EACH (const Effect, effect, release_power(world, &hazard->release)->effects) {
        bool is_resisted =
            effect->kind == EFFECT_DAMAGE && effect->ref && self->stats[stat_resist(effect->ref)] == 100;
        bool is_immune = effect->kind == EFFECT_STATUS && status_is_immune(world, self, effect->ref);
        if (!is_resisted && !is_immune)
            return !area_hazard_catches(world, hazard, self) &&
                   content_hazard(world->content, hazard->def)->trigger != TRIGGER_TIMER;
    }
    return true;
}

static bool would_harm(const World *world, const StatBlock *self, Point at) {
    const Level *level = &world->level;
    if (!grid_has(&level->grid, at, CELL_HARMFUL) || stat_block_is(self, STAT_FLYING))
        return false;
    EACH_HAZARD_AT (const Hazard, hazard, level, at)
        if (hazard->def && content_hazard(world->content, hazard->def)->harmful &&
            !is_unharmed_by(world, self, hazard))
            return true;
    const Cell *cell = level_cell(level, at);
    return content_terrain(world->content, cell->ground)->harmful ||
           content_terrain(world->content, cell->prop)->harmful;
}

static bool is_bad_ground(const World *world, const StatBlock *self, Point at) {
    const CreatureDef *def = stat_block_body(world->content, self);
    if (stat_block_ai(world->content, self) == AI_OPEN && is_corridor(&world->level.grid, at) &&
        !is_corridor(&world->level.grid, self->at))
        return true;
    if (movement_is_at_home(world, self, at))
        return false;
    return def->confined || would_harm(world, self, at);
}

static bool is_feared(const World *world, const StatBlock *self, Point at) {
    const Threat *threat = threats_at(world, at);
    if (is_bad_ground(world, self, at))
        return true;
    if (side_is_heros(self->side))
        return threat->by_foes || threat->by_friends;
    return (threat->endangers_foes || threat->by_friends) && stat_block_body(world->content, self)->dodges;
}

static bool can_enter(const World *world, const StatBlock *self, Point at) {
    const Level *level = &world->level;
    return !stat_block_is(self, STAT_ROOTED) && level_inside(level, at) &&
           !grid_has(&level->grid, at, CELL_BARRIER) && !level_creature_at(level, at) &&
           !movement_is_barred(world, self, at);
}

static bool take_step(World *world, StatBlock *self, Point to) {
    if (point_equal(to, self->at))
        return false;
    if (grid_has(&world->level.grid, to, CELL_SOLID))
        terrain_open(world, to, self->self);
    if (grid_has(&world->level.grid, to, CELL_SOLID))
        return false;
    movement_step(world, self, to);
    return true;
}

// Lower is better: fewer steps by `map`, if there is one, and then nearer as the crow flies.
static int rank_of(const DistanceMap *map, Point at, Point goal) {
    int steps = map ? path_distance(map, at) : point_steps(at, goal);
    return steps == PATH_UNREACHED ? INT_MAX
                                   : int_min(steps, 20000) * 100000 + point_distance_squared(at, goal);
}

// The best safe neighbour that ranks below `to_beat`; its own cell if there is none. A `sign` of -1 flees.
static Point best_neighbour(const World *world, const StatBlock *self, const DistanceMap *map, Point goal,
                            int sign, int to_beat) {
    Point best = self->at;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Point at = point_add(self->at, DIRECTIONS[side]);
        int rank = sign * rank_of(map, at, goal);
        if (rank < to_beat && enemy_would_stand(world, self, at)) {
            to_beat = rank;
            best = at;
        }
    }
    return best;
}

static bool descend(World *world, StatBlock *self, const DistanceMap *map, Point goal) {
    return take_step(world, self, best_neighbour(world, self, map, goal, 1, rank_of(map, self->at, goal)));
}

bool enemy_drift_toward(World *world, StatBlock *self, Point goal) {
    return descend(world, self, NULL, goal);
}

// What is barred differs from one creature to the next, so this map is not shared.
static const DistanceMap *map_round_fences(World *world, const StatBlock *self, Point goal) {
    Grid grid = world->level.grid;
    int area = grid.width * grid.height;
    grid.cells = memcpy(memory_alloc_unset(area, 1), grid.cells, (size_t)area);
    Viewer viewer = viewer_of(world, VIEW_ALL);
    fences_close(&viewer, self, &grid);
    path_flood(&world->cache.scratch, &grid, (Flood){&goal, 1, blocked_for(world, self)});
    free(grid.cells);
    return &world->cache.scratch;
}

// The distance map is filled only as far as `self`. All who chase the hero share one map.
static const DistanceMap *map_to(World *world, const StatBlock *self, Point goal) {
    const Level *level = &world->level;
    Flood first_step = {&goal, 1, blocked_for(world, self), .limit = 1};
    if (!point_equal(goal, world_hero(world)->at)) {
        path_flood(&world->cache.scratch, &level->grid, first_step);
        path_flood_on(&world->cache.scratch, &self->at,
                      int_min(DETOUR_LIMIT, 2 * point_steps(self->at, goal) + 2));
        return &world->cache.scratch;
    }
    PathsToHero *chase = &world->cache.paths_to_hero[crosses_harm(world, self)];
    if (!point_equal(chase->goal, goal) || chase->revision != level->revision) {
        path_flood(&chase->map, &level->grid, first_step);
        chase->goal = goal;
        chase->revision = level->revision;
    }
    path_flood_on(&chase->map, &self->at, 0);
    return &chase->map;
}

// With no safe way round, the monster comes as near as it can and waits.
bool enemy_step_toward(World *world, StatBlock *self, Point goal) {
    const DistanceMap *map = (fences_may_bar(world, self) ? map_round_fences : map_to)(world, self, goal);
    return descend(world, self, path_distance(map, self->at) == PATH_UNREACHED ? NULL : map, goal);
}

bool enemy_must_file(World *world, const StatBlock *self, int most_steps) {
    const DistanceMap *map = map_to(world, self, world_hero(world)->at);
    Point at = self->at;
    int steps = path_distance(map, at);
    for (int left = steps <= most_steps ? steps : 0; left > 0; left--) {
        at = path_step(map, at);
        if (is_corridor(&world->level.grid, at))
            return true;
    }
    return false;
}

bool enemy_would_stand(const World *world, const StatBlock *self, Point at) {
    return can_enter(world, self, at) && !is_feared(world, self, at);
}

bool enemy_step_away(World *world, StatBlock *self, Point from) {
    return take_step(world, self,
                     best_neighbour(world, self, NULL, from, -1, -rank_of(NULL, self->at, from)));
}

bool enemy_step_at_random(World *world, StatBlock *self) {
    Point to = self->at;
    int candidates = 0;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Point at = point_add(self->at, DIRECTIONS[side]);
        if (can_enter(world, self, at) && !is_bad_ground(world, self, at) &&
            rng_below(&world->combat, ++candidates) == 0)
            to = at;
    }
    return take_step(world, self, to);
}

bool enemy_step_to_safety(World *world, StatBlock *self, Point foe_at) {
    if (!is_feared(world, self, self->at))
        return false;
    Point to = best_neighbour(world, self, NULL, foe_at, 1, INT_MAX);
    // Deep inside a blast, any step that has a safe cell beyond it will do.
    for (int side = 0; side < DIRECTION_COUNT && point_equal(to, self->at); side++) {
        Point next = point_add(self->at, DIRECTIONS[side]);
        Point beyond = point_add(next, DIRECTIONS[side]);
        if (can_enter(world, self, next) && !is_bad_ground(world, self, next) &&
            enemy_would_stand(world, self, beyond))
            to = next;
    }
    return take_step(world, self, to);
}

bool enemy_make_way(World *world, StatBlock *self, Point from) {
    bool is_harmful = !movement_is_at_home(world, self, from) &&
                      (stat_block_body(world->content, self)->confined || would_harm(world, self, from));
    if (!is_harmful && !threats_at(world, from)->by_foes)
        return true;
    Point aside = best_neighbour(world, self, NULL, from, 1, INT_MAX);
    if (point_equal(aside, self->at) || !level_is_free(&world->level, aside))
        return !is_harmful;
    movement_place(world, self, aside, MOVE_WALK);
    return true;
}

bool enemy_step_to_spoil(World *world, StatBlock *self, const StatBlock *foe) {
    for (int side = 0; side < DIRECTION_COUNT && !stat_block_is(self, STAT_FLYING); side++) {
        Point at = point_add(self->at, DIRECTIONS[side]);
        const Hazard *sigil = level_written_sigil(&world->level, world->content, at);
        if (sigil && sides_hostile(sigil->release.caster.side, self->side) &&
            enemy_would_stand(world, self, at) && point_steps(at, foe->at) <= point_steps(self->at, foe->at))
            return take_step(world, self, at);
    }
    return false;
}

bool enemy_step_to_sigil(World *world, StatBlock *self) {
    const Level *level = &world->level;
    Point nearest = self->at;
    int best = INT_MAX;
    Rect around = level_around(level, self->at, SIGIL_SEARCH_RADIUS);
    EACH_POINT (at, around) {
        int distance = point_distance_squared(at, self->at);
        if (distance < best && level_charges(level, world->content, at) &&
            (distance == 0 || !level_creature_at(level, at)) && perception_sees(world, self, at)) {
            best = distance;
            nearest = at;
        }
    }
    return !point_equal(nearest, self->at) && enemy_step_toward(world, self, nearest);
}
