#include "game/forks.h"

#include "game/promises.h"
#include "rules/symbols.h"
#include "world/itinerary.h"

TerrainRef forks_stairs_at(const World *world, Point at) {
    const Cell *cell = level_cell(&world->level, at);
    return content_terrain(world->content, cell->prop)->stairs ? cell->prop : cell->ground;
}

static bool is_offered(const World *world, const Exit *exit) {
    Subjects hero = symbols_about(world, world_hero(world), NULL);
    return itinerary_has_exit(world, world_floor(world), exit) &&
           symbols_hold(&content_way(world->content, exit->way)->when, &hero);
}

static StairView view_exit(const World *world, const Exit *exit) {
    ItemRef key = content_way(world->content, exit->way)->key;
    return (StairView){exit->to, exit->way, .key = key,
                       .is_locked =
                           key && !inventory_count(&world->items, world_hero(world)->inventory, key)};
}

static bool lists(const ForkView *fork, FloorRef floor) {
    EACH (const StairView, stair, *fork)
        if (stair->floor == floor)
            return true;
    return false;
}

// Where ways part, each has one stair. Otherwise the one floor has as many as it offers.
static void draw_promises(const World *world, ForkView *fork) {
    fork->parts_ways = fork->count > 1;
    const StairView only = fork->items[0];
    int stairs = fork->count == 1 && !only.is_locked && world->record.has_forks
                     ? content_floor(world->content, only.floor)->offers
                     : 0;
    if (stairs <= 1) {
        EACH (StairView, stair, *fork)
            promises_draw(world, stair->floor, &stair->promise, 1);
        return;
    }
    Promise promises[MOST_STAIRS];
    promises_draw(world, only.floor, promises, stairs);
    for (fork->count = 0; fork->count < stairs; fork->count++) {
        fork->items[fork->count] = only;
        fork->items[fork->count].promise = promises[fork->count];
    }
}

ForkView forks_beyond(const World *world, TerrainRef stairs) {
    const Exit *own = routes_exit_by(world_floor(world), stairs);
    FloorRef settled = own ? own->to : itinerary_below(world, world->level.floor);
    if (itinerary_visit(world, settled))
        return (ForkView){{{settled}}, 1};
    ForkView fork = {0};
    EACH (const Exit, exit, world_floor(world)->exits)
        if ((own ? exit == own : !exit->stairs) && is_offered(world, exit) && !lists(&fork, exit->to))
            fork.items[fork.count++] = view_exit(world, exit);
    draw_promises(world, &fork);
    return fork;
}
