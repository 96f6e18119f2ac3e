#include "tools/bot/roaming/roam.h"

#include "content/defs/effect_type.h"
#include "content/routes.h"
#include "tools/bot/roaming/gear.h"
#include "tools/bot/roaming/ways.h"
#include "tools/bot/route.h"

enum { LONGEST_STAY = 1500, HUNTER_WARNING = 15, CHOICE_RADIUS = 6 }; // turns, rounds, cells
static const double RESTED = 0.9, SHRINE_WOUNDS = 0.15;

bool bot_rest(Outlook *outlook) {
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        const PoolView *view = &outlook->hero.pools[pool];
        int ceiling = view->max - (pool == POOL_HEALTH ? outlook->hero.wounds : 0);
        if (view->rests && view->current < RESTED * ceiling && !outlook->hero.hunted &&
            !(route_flags(outlook, outlook->hero.at) & CELL_HARMFUL))
            return outlook_choose(outlook, (Command){COMMAND_REST});
    }
    return false;
}

static Worth worth_on_show(Outlook *outlook, Point at) {
    return gear_worth_of_gaining(outlook, (ItemStack){scene_cell(outlook->scene, at)->loot, 1});
}

static bool is_best_choice(Outlook *outlook, Point at) {
    Rect around = outlook_around(outlook, at, CHOICE_RADIUS);
    EACH_POINT (other, around)
        if (scene_cell(outlook->scene, other)->prop == scene_cell(outlook->scene, at)->prop &&
            !*outlook_visited(outlook, other) && worth_on_show(outlook, other) > worth_on_show(outlook, at))
            return false;
    return true;
}

// A shrine is saved for when there are wounds to mend.
static bool is_worth_opening(Outlook *outlook, const CellView *cell, Point at) {
    if (!cell->prop)
        return false;
    const TerrainDef *prop = content_terrain(outlook->content, cell->prop);
    if (!prop->opens_to || !(prop->on_open.count || prop->choice) || *outlook_visited(outlook, at))
        return false;
    if (prop->choice)
        return is_best_choice(outlook, at);
    if (effects_priced_as(prop->on_open, WORTH_MENDING))
        return outlook->hero.wounds >= SHRINE_WOUNDS * outlook->self.max_hp;
    // What works only for a while, or on whoever is near, is for a fight.
    return !effects_find(prop->on_open, EFFECT_STATUS) && !effects_find(prop->on_open, EFFECT_POWER) &&
           !content_floor(outlook->content, outlook->scene->floor)->bosses.count;
}

bool bot_use_props(Outlook *outlook) {
    Point prop;
    while (!outlook->memory->here.explored &&
           route_find_nearest(outlook, is_worth_opening, ROUTE_SAFE, &prop) < PATH_UNREACHED) {
        // The last step is the one attempt, so that a lever that swings back does not hold the bot.
        bool chosen = outlook_travel(outlook, prop);
        *outlook_visited(outlook, prop) = !chosen || point_steps(prop, outlook->hero.at) <= 1;
        if (chosen)
            return true;
    }
    return false;
}

static bool is_waystone(Outlook *outlook, const CellView *cell, Point at) {
    return route_stairs_in(outlook, cell) == STAIRS_WAYSTONE && !*outlook_visited(outlook, at);
}

// Takes the waystone to the camp after each boss, and back again.
static bool use_waystone(Outlook *outlook) {
    BotMemory *memory = outlook->memory;
    bool in_camp = outlook->run.depth == 0 && outlook->run.deepest > 0;
    if (in_camp)
        memory->shopped_depth = outlook->run.deepest;
    bool is_due =
        memory->here.explored && memory->shopped_depth < outlook->run.depth && !outlook->hero.sealed;
    Point stone;
    if ((!in_camp && !is_due) ||
        route_find_nearest(outlook, is_waystone, ROUTE_ANY, &stone) == PATH_UNREACHED)
        return false;
    for (int i = 0; i < DIRECTION_COUNT && point_equal(stone, outlook->hero.at); i++)
        if (!(route_flags(outlook, point_add(stone, DIRECTIONS[i])) & (ROUTE_CLEAR | CELL_SOLID)))
            return outlook_step(outlook, point_add(stone, DIRECTIONS[i]));
    *outlook_visited(outlook, stone) = point_steps(stone, outlook->hero.at) <= 1; // in case it is dark
    return route_force(outlook, stone);
}

static bool leads_down(Outlook *outlook, const CellView *cell, Point at) {
    (void)at;
    const FloorDef *floor = content_floor(outlook->content, outlook->scene->floor);
    return route_stairs_in(outlook, cell) == STAIRS_DOWN && !routes_exit_by(floor, cell->prop) &&
           !routes_exit_by(floor, cell->ground);
}

static bool is_unseen(Outlook *outlook, const CellView *cell, Point at) {
    return cell->sight == SIGHT_UNSEEN && !*outlook_visited(outlook, at);
}

// The bot keeps to one goal, or it would turn back whenever a foe that it has given up on came in or out of
// sight.
static bool seek_frontier(Outlook *outlook) {
    Goal *goal = &outlook->memory->here.frontier;
    goal->set = goal->set && is_unseen(outlook, scene_cell(outlook->scene, goal->at), goal->at);
    if (goal->set && point_steps(goal->at, outlook->hero.at) > 1 && route_force(outlook, goal->at))
        return true;
    if (goal->set)
        *outlook_visited(outlook, goal->at) = true;
    return goal->set = false;
}

static bool find_frontier(Outlook *outlook, unsigned blocked) {
    Goal *goal = &outlook->memory->here.frontier;
    while ((goal->set = route_find_nearest(outlook, is_unseen, blocked, &goal->at) < PATH_UNREACHED))
        if (seek_frontier(outlook))
            return true;
    return false;
}

// With the whole floor known and no way down, whoever bars the way must be somewhere on it.
static bool patrol(Outlook *outlook) {
    BotMemory *memory = outlook->memory;
    Goal *goal = &memory->here.patrol;
    memory->here.decisions_blocked++;
    if (goal->set && route_force(outlook, goal->at))
        return true;
    const DistanceMap *distances = route_survey(outlook, ROUTE_ANY, 0);
    int reachable = 0;
    EACH_POINT (at, scene_bounds(outlook->scene))
        if (path_distance(distances, at) < PATH_UNREACHED && !(route_flags(outlook, at) & CELL_HARMFUL) &&
            rng_below(&memory->rng, ++reachable) == 0)
            *goal = (Goal){true, at};
    memory->here.foe_progress.count = 0;
    return goal->set && route_force(outlook, goal->at);
}

static bool descend(Outlook *outlook) {
    Point stairs;
    const CellView *here = scene_cell(outlook->scene, outlook->hero.at);
    bool is_on_side_stairs =
        route_stairs_in(outlook, here) == STAIRS_DOWN && !leads_down(outlook, here, outlook->hero.at);
    return bot_take_side_way(outlook) ||
           (!is_on_side_stairs && outlook_choose(outlook, (Command){COMMAND_DESCEND})) ||
           (route_find_nearest(outlook, leads_down, ROUTE_ANY, &stairs) < PATH_UNREACHED &&
            route_force(outlook, stairs));
}

static bool has_stayed_too_long(const Outlook *outlook) {
    int hunter = outlook->hero.hunter_rounds;
    return outlook->run.turn - outlook->memory->here.arrived > LONGEST_STAY ||
           (hunter >= 0 && hunter < HUNTER_WARNING && outlook_is_skilled(outlook));
}

static bool explore(Outlook *outlook) {
    return seek_frontier(outlook) || outlook_choose(outlook, (Command){COMMAND_EXPLORE}) ||
           find_frontier(outlook, ROUTE_UNHARMED);
}

// What lies beyond a broken arena wall looks open, but each step toward it is undone.
static bool is_held_in_arena(Outlook *outlook) {
    FloorMemory *here = &outlook->memory->here;
    bool was_pulled_back =
        outlook->memory->last.kind == COMMAND_MOVE && point_equal(here->stood, outlook->hero.at);
    here->stood = outlook->hero.at;
    here->held_in_arena = outlook->hero.sealed && (here->held_in_arena || was_pulled_back);
    here->patrol.set &= !(here->held_in_arena && was_pulled_back);
    return here->held_in_arena;
}

bool bot_explore(Outlook *outlook) {
    FloorMemory *here = &outlook->memory->here;
    if (is_held_in_arena(outlook))
        return patrol(outlook);
    if (!here->explored && !has_stayed_too_long(outlook) && explore(outlook))
        return true;
    here->explored = !outlook->hero.sealed;
    return use_waystone(outlook) || (!outlook->hero.sealed && descend(outlook)) || explore(outlook) ||
           find_frontier(outlook, ROUTE_ANY) || patrol(outlook);
}
