#include "bot/roam.h"

#include "bot/route.h"
#include "bot/worth.h"

enum { REST_BELOW_PERCENT = 85, SHRINE_WOUND_PERCENT = 10 };

bool bot_rest(Outlook *outlook) {
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        const PoolView *view = &outlook->hero.pools[pool];
        int ceiling = view->max - (pool == POOL_HEALTH ? outlook->hero.wounds : 0);
        if (100 * view->current < REST_BELOW_PERCENT * ceiling)
            return outlook_choose(outlook, (Command){COMMAND_REST});
    }
    return false;
}

typedef bool CellTest(const Outlook *outlook, const CellView *cell, Point at);

// By walking distance to the cell or, since it may be solid, to a neighbour.
static bool find_nearest(Outlook *outlook, CellTest *wanted, unsigned blocked, Point *found) {
    const Scene *scene = outlook->scene;
    const DistanceMap *distances = NULL;
    int least = PATH_UNREACHED;
    EACH_POINT (at, ((Rect){1, 1, scene->width - 2, scene->height - 2})) {
        if (!wanted(outlook, &scene->cells[at.y * scene->width + at.x], at))
            continue;
        if (!distances)
            distances = route_survey(outlook, blocked, 0);
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            int steps = path_distance(distances, point_add(at, DIRECTIONS[i]));
            if (steps < least) {
                least = steps;
                *found = at;
            }
        }
    }
    return least < PATH_UNREACHED;
}

// A shrine is saved for when there are wounds to mend.
static bool is_worth_touching(const Outlook *outlook, const CellView *cell, Point at) {
    if (!cell->prop)
        return false;
    const TerrainDef *prop = content_terrain(outlook->content, cell->prop);
    if (!prop->opens_to || !(prop->on_open.count || prop->choice) || *outlook_visited(outlook, at))
        return false;
    return !effects_find(prop->on_open, EFFECT_MEND) ||
           100 * outlook->hero.wounds >= SHRINE_WOUND_PERCENT * outlook->hero.pools[POOL_HEALTH].max;
}

bool bot_touch(Outlook *outlook) {
    Point prop;
    while (find_nearest(outlook, is_worth_touching, ROUTE_SAFE, &prop)) {
        // The last step is the one attempt, so that a lever that swings back does not hold the bot.
        bool chosen = outlook_choose(outlook, (Command){COMMAND_TRAVEL, prop});
        *outlook_visited(outlook, prop) = !chosen || point_steps(prop, outlook->hero.at) <= 1;
        if (chosen)
            return true;
    }
    return false;
}

static bool leads_down(const Outlook *outlook, const CellView *cell, Point at) {
    (void)at;
    return content_terrain(outlook->content, cell->ground)->stairs == STAIRS_DOWN ||
           content_terrain(outlook->content, cell->prop)->stairs == STAIRS_DOWN;
}

static bool is_unseen(const Outlook *outlook, const CellView *cell, Point at) {
    return cell->sight == SIGHT_UNSEEN && !*outlook_visited(outlook, at);
}

static bool force_toward(Outlook *outlook, CellTest *wanted) {
    Point goal;
    if (!find_nearest(outlook, wanted, ROUTE_ANY, &goal))
        return false;
    *outlook_visited(outlook, goal) = point_steps(goal, outlook->hero.at) <= 1;
    return route_force(outlook, goal);
}

// With the whole floor known and no way down, whoever bars the way must be somewhere on it.
static bool patrol(Outlook *outlook) {
    BotMemory *memory = outlook->memory;
    if (memory->has_patrol && route_force(outlook, memory->patrol))
        return true;
    const DistanceMap *distances = route_survey(outlook, ROUTE_SAFE, 0);
    int reachable = 0;
    EACH_POINT (at, ((Rect){0, 0, outlook->scene->width, outlook->scene->height}))
        if (path_distance(distances, at) < PATH_UNREACHED && rng_below(&memory->rng, ++reachable) == 0)
            memory->patrol = at;
    memory->has_patrol = true;
    return route_force(outlook, memory->patrol);
}

bool bot_press_on(Outlook *outlook) {
    return outlook_choose(outlook, (Command){COMMAND_EXPLORE}) ||
           outlook_choose(outlook, (Command){COMMAND_DESCEND}) || force_toward(outlook, leads_down) ||
           force_toward(outlook, is_unseen) || patrol(outlook);
}
