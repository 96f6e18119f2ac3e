#include "world/itinerary.h"

Visit *itinerary_visit(const World *world, FloorRef floor) {
    EACH (Visit, visit, world->visits)
        if (visit->floor == floor)
            return visit;
    return NULL;
}

// A side way rejoins the floor that its fork passed by, so both may have been visited.
FloorRef itinerary_below(const World *world, FloorRef floor) {
    EACH (const Visit, visit, world->visits)
        EACH (const Exit, exit, content_floor(world->content, floor)->exits)
            if (!exit->stairs && exit->to == visit->floor)
                return exit->to;
    return 0;
}

static FloorRef first_visited_at(const World *world, int depth) {
    EACH (const Visit, visit, world->visits)
        if (content_floor(world->content, visit->floor)->depth == depth)
            return visit->floor;
    return 0;
}

static bool leads_to(const FloorDef *floor, FloorRef below) {
    EACH (const Exit, exit, floor->exits)
        if (exit->to == below)
            return true;
    return false;
}

// The data may have changed since, and an effect may have carried the hero past floors.
FloorRef itinerary_above(const World *world, FloorRef floor) {
    const Content *content = world->content;
    const Visit *visit = itinerary_visit(world, floor);
    const FloorDef *def = content_floor(content, floor);
    if (visit && visit->above && (!def->is_usual || leads_to(content_floor(content, visit->above), floor)))
        return visit->above;
    EACH (const Visit, other, world->visits)
        if (leads_to(content_floor(content, other->floor), floor))
            return other->floor;
    FloorRef visited = first_visited_at(world, def->depth - 1);
    return visited ? visited : content_floor_at(content, def->depth - 1);
}

// A floor's first exit is never locked, so that there is always a way on.
bool itinerary_is_locked(const World *world, const FloorDef *floor, const Exit *exit) {
    return exit != floor->exits.items && REFS_INCLUDE(world->deeds.locked_ways, exit->way);
}

bool itinerary_has_exit(const World *world, const FloorDef *floor, const Exit *exit) {
    if (itinerary_is_locked(world, floor, exit))
        return false;
    return world->record.has_forks || (exit == floor->exits.items && !exit->way);
}

static void spread(const World *world, FloorRef ref, FloorSet set) {
    if (set[ref])
        return;
    set[ref] = true;
    const FloorDef *floor = content_floor(world->content, ref);
    FloorRef settled = itinerary_below(world, ref);
    EACH (const Exit, exit, floor->exits)
        if (itinerary_has_exit(world, floor, exit) && (exit->stairs || !settled || exit->to == settled))
            spread(world, exit->to, set);
}

FloorSet itinerary_open_floors(const World *world) {
    FloorSet set = floor_set_new(world->content);
    EACH (const Visit, visit, world->visits)
        spread(world, visit->floor, set);
    // Stairs up can lead to floors that were skipped.
    EACH (const Visit, visit, world->visits)
        for (FloorRef up = itinerary_above(world, visit->floor); up && !set[up];
             up = itinerary_above(world, up))
            set[up] = true;
    return set;
}

bool itinerary_allows(const World *world, FloorRef floor) {
    if (!world->visits.count || itinerary_visit(world, floor))
        return true;
    FloorSet open = itinerary_open_floors(world);
    bool allows = open[floor];
    free(open);
    return allows;
}

bool itinerary_has_seen_stairs(const World *world, TerrainRef stairs) {
    const Level *level = &world->level;
    EACH_POINT (at, level_bounds(level))
        if (level_remembered(level, at)->prop == stairs || level_remembered(level, at)->ground == stairs)
            return true;
    return false;
}
