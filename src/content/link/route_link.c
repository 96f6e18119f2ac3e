#include "content/link/route_link.h"

#include "content/link/floor_order.h"
#include "content/link/loops.h"

typedef VEC(Exit) Exits;

static bool starts_on(const Content *content, const WayDef *way, FloorRef ref) {
    if (way->from.count)
        return REFS_INCLUDE(way->from, ref);
    FloorRef twin = content_floor(content, way->to)->beside;
    return twin && REFS_INCLUDE(content_floor(content, ref)->leads_to, twin);
}

static bool is_ever_open(const WayDef *way) {
    return way->to && !(formula_given(&way->when) && formula_is_always_zero(&way->when));
}

static Place place_of_exit(const Loader *loader, FloorRef from, Exit exit) {
    return exit.way ? record_place(loader_record(loader, KIND_WAY, exit.way), "to")
                    : record_place(loader_record(loader, KIND_FLOOR, from), "leads_to");
}

// A mod may move or remove floors so that a way of the game's own no longer fits. That way is then left out.
static bool fits(Loader *loader, FloorRef from, Exit exit) {
    const FloorDef *to = content_floor(loader->content, exit.to);
    if (!exit.to || to->depth == UNPLACED)
        return false;
    if (to->depth >= content_floor(loader->content, from)->depth)
        return true;
    const Record *record =
        loader_record(loader, exit.way ? KIND_WAY : KIND_FLOOR, exit.way ? exit.way : from);
    if (record->layer > 0 || loader->store->sources.count == 1)
        loader_error(loader, place_of_exit(loader, from, exit),
                     "stairs down cannot lead up, from '%s' to '%s'",
                     content_floor(loader->content, from)->head.id, to->head.id);
    return false;
}

static void add_exits(Loader *loader, FloorRef ref, Exits *exits) {
    const Content *content = loader->content;
    const FloorDef *floor = content_floor(content, ref);
    EACH (const FloorRef, to, floor->leads_to)
        if (fits(loader, ref, (Exit){*to}))
            VEC_PUSH(*exits, (Exit){*to});
    FloorRef next = content_floor_at(content, floor->depth + 1);
    if (!exits->count && !floor->wins && next)
        VEC_PUSH(*exits, (Exit){next});
    for (WayRef each = 1; each <= content_count(content, KIND_WAY); each++) {
        const WayDef *way = content_way(content, each);
        Exit exit = {way->to, each, way->stairs};
        if (is_ever_open(way) && starts_on(content, way, ref) && fits(loader, ref, exit))
            VEC_PUSH(*exits, exit);
    }
}

static void link_exits(Loader *loader, FloorRef ref, EdgeVec *edges) {
    FloorDef *floor = loader_def(loader, KIND_FLOOR, ref);
    Exits exits = {0};
    add_exits(loader, ref, &exits);
    Exit *items = arena_alloc(loader->arena, (size_t)exits.count * sizeof *items);
    int choices = 0;
    EACH (const Exit, exit, exits) {
        items[floor->exits.count++] = *exit;
        const FloorDef *to = content_floor(loader->content, exit->to);
        if (to->depth == floor->depth) // only these could close a loop
            VEC_PUSH(*edges, (Edge){ref, exit->to, place_of_exit(loader, ref, *exit), to->head.id});
        if (!exit->stairs && ++choices == MOST_STAIRS + 1)
            loader_error(loader, place_of_exit(loader, ref, *exit),
                         "the stairs of '%s' may lead to at most %d floors; give a way its own 'stairs'",
                         floor->head.id, MOST_STAIRS);
        if (!exit->stairs && floor->wins)
            loader_error(loader, place_of_exit(loader, ref, *exit),
                         "the run is won on '%s', which has no stairs down; give this way its own 'stairs'",
                         floor->head.id);
    }
    floor->exits.items = items;
    VEC_FREE(exits);
}

// The last floor of the usual route may be a mod's work in progress, with no boss yet.
static void check_can_be_won(Loader *loader, FloorRef ref) {
    const FloorDef *floor = content_floor(loader->content, ref);
    bool is_last = floor->is_usual && !content_floor_at(loader->content, floor->depth + 1);
    if (floor->wins && !floor->bosses.count && !is_last)
        loader_error(loader, floor->head.place,
                     "a route ends on '%s', which cannot be won: give it a 'boss', or 'leads_to'",
                     floor->head.id);
}

void ways_link_all(Loader *loader) {
    int count = content_count(loader->content, KIND_FLOOR);
    bool is_sound = !loader->diagnostics->error_count; // a faulty line may be what cuts a route short
    EdgeVec edges = {0};
    for (FloorRef ref = 1; ref <= count; ref++) {
        if (content_floor(loader->content, ref)->depth == UNPLACED)
            continue;
        link_exits(loader, ref, &edges);
        if (is_sound)
            check_can_be_won(loader, ref);
    }
    loops_cut(loader, edges, count, "stairs down");
    VEC_FREE(edges);
}
