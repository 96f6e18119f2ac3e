#include "content/link/floor_order.h"

#include "content/link/loops.h"
#include "content/load/values.h"

typedef VEC(FloorRef) FloorOrder;

static FloorDef *floor_at(const Loader *loader, FloorRef ref) {
    return loader_def(loader, KIND_FLOOR, ref);
}

static bool overrides(const Entry *entry, const Entry *other) {
    return entry && (!other || (entry > other && entry->block_number != other->block_number));
}

// Of `depth`, `after` and `beside`, the one given last counts, so that a floor can move away from its base.
static void choose_position(Loader *loader, const Record *record, FloorDef *floor) {
    const Entry *depth = entries_find(record->entries, "depth");
    const Entry *after = record_gives(record, "after");
    const Entry *beside = record_gives(record, "beside");
    if (!depth && !after && !beside)
        loader_error(loader, record->place, "a floor needs a 'depth', or 'after' or 'beside' another floor");
    if (overrides(depth, after) && overrides(depth, beside)) {
        floor->after = floor->beside = 0;
        return;
    }
    floor->depth = UNPLACED;
    if (overrides(after, beside))
        floor->beside = 0;
    else
        floor->after = 0;
}

static void choose_positions(Loader *loader) {
    int count = content_count(loader->content, KIND_FLOOR);
    EdgeVec edges = {0};
    for (FloorRef ref = 1; ref <= count; ref++) {
        const Record *record = loader_record(loader, KIND_FLOOR, ref);
        FloorDef *floor = floor_at(loader, ref);
        choose_position(loader, record, floor);
        FloorRef anchor = floor->after ? floor->after : floor->beside;
        if (anchor)
            VEC_PUSH(edges, (Edge){ref, anchor, record_place(record, floor->after ? "after" : "beside"),
                                   floor_at(loader, anchor)->head.id});
    }
    loops_cut(loader, edges, count, "'after' references");
    VEC_FREE(edges);
}

static void place_with_followers(const Content *content, FloorRef ref, FloorOrder *order) {
    VEC_PUSH(*order, ref);
    for (FloorRef next = 1; next <= content_count(content, KIND_FLOOR); next++)
        if (content_floor(content, next)->after == ref)
            place_with_followers(content, next, order);
}

// The shallowest floor below `depth` that has a depth of its own; others at that depth are errors.
static FloorRef next_by_depth(Loader *loader, int depth) {
    const Content *content = loader->content;
    FloorRef best = 0;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        if (floor->depth > depth && (!best || floor->depth < content_floor(content, best)->depth))
            best = ref;
    }
    const FloorDef *first = content_floor(content, best);
    for (FloorRef ref = best + 1; best && ref <= content_count(content, KIND_FLOOR); ref++)
        if (content_floor(content, ref)->depth == first->depth)
            loader_error(loader, record_place(loader_record(loader, KIND_FLOOR, ref), "depth"),
                         "floor '%s' is already at depth %d; to insert this one, write after=%s",
                         first->head.id, first->depth, first->head.id);
    return best;
}

static FloorOrder order_usual_route(Loader *loader) {
    FloorOrder order = {0};
    for (FloorRef ref = next_by_depth(loader, UNPLACED); ref;
         ref = next_by_depth(loader, floor_at(loader, ref)->depth))
        place_with_followers(loader->content, ref, &order);
    return order;
}

static void number_usual_route(Loader *loader, FloorOrder order) {
    ThemeRef theme = content_rules(loader->content)->theme;
    for (int depth = 0, numbered = 0; depth < order.count; depth++) {
        FloorDef *floor = floor_at(loader, order.items[depth]);
        floor->is_usual = true;
        floor->depth = depth;
        floor->loot_depth = floor->after ? floor_at(loader, floor->after)->loot_depth + 1 : numbered++;
        theme = floor->theme = floor->theme ? floor->theme : theme;
    }
    for (int depth = order.count - 1, most = MAX_AMOUNT; depth >= 0; depth--) {
        FloorDef *floor = floor_at(loader, order.items[depth]);
        most = floor->stated_depth = int_min(floor->loot_depth, most);
    }
}

// The layer whose `victory` line names the floor; -1 if none does.
static int layer_of_victory(const Loader *loader, FloorRef ref) {
    const Record *rules = loader_record(loader, KIND_RULES, 1);
    int layer = -1;
    EACH_ENTRY (entry, rules->entries)
        if (entry_is(entry, "victory") && REFS_INCLUDE(content_rules(loader->content)->victory, ref) &&
            (layer < 0 || span_is(entry->value, floor_at(loader, ref)->head.id)))
            layer = entry->layer;
    return layer;
}

static void lead_to(Loader *loader, FloorDef *floor, FloorRef next) {
    FloorRef *item = arena_alloc(loader->arena, sizeof *item);
    *item = next;
    floor->leads_to = (RefList){item, 1};
}

// Each floor of `run` leads to the next, unless it says otherwise. What comes `after` a floor takes over
// where that floor led.
static void join(Loader *loader, FloorOrder run) {
    for (int i = 0; i + 1 < run.count; i++) {
        FloorDef *floor = floor_at(loader, run.items[i]);
        FloorDef *next = floor_at(loader, run.items[i + 1]);
        if (next->after && !next->leads_to.count && !REFS_INCLUDE(floor->leads_to, run.items[i + 1]))
            next->leads_to = floor->leads_to;
        else if (floor->leads_to.count)
            continue;
        // A victory stands unless it is a later mod that has put a floor below it.
        int layer = layer_of_victory(loader, run.items[i]);
        if (layer < loader_record(loader, KIND_FLOOR, run.items[i + 1])->layer)
            lead_to(loader, floor, run.items[i + 1]);
    }
}

// Places the floor, with those that come `after` it, at the depth of the one that it is beside.
static void place_beside(Loader *loader, FloorRef ref) {
    FloorDef *first = floor_at(loader, ref);
    const FloorDef *twin = floor_at(loader, first->beside);
    FloorOrder run = {0};
    place_with_followers(loader->content, ref, &run);
    EACH (const FloorRef, each, run) {
        FloorDef *floor = floor_at(loader, *each);
        floor->depth = twin->depth;
        floor->stated_depth = twin->stated_depth;
        floor->loot_depth = twin->loot_depth;
        floor->theme = floor->theme ? floor->theme : floor->after ? first->theme : twin->theme;
    }
    join(loader, run);
    FloorDef *last = floor_at(loader, run.items[run.count - 1]);
    if (!last->leads_to.count && layer_of_victory(loader, run.items[run.count - 1]) < 0)
        last->leads_to = twin->leads_to;
    VEC_FREE(run);
}

static bool place_any_beside(Loader *loader) {
    bool has_placed = false;
    for (FloorRef ref = 1; ref <= content_count(loader->content, KIND_FLOOR); ref++) {
        const FloorDef *floor = floor_at(loader, ref);
        if (floor->depth == UNPLACED && floor->beside && floor_at(loader, floor->beside)->depth != UNPLACED) {
            place_beside(loader, ref);
            has_placed = true;
        }
    }
    return has_placed;
}

void floor_order_link(Loader *loader) {
    choose_positions(loader);
    FloorOrder order = order_usual_route(loader);
    number_usual_route(loader, order);
    join(loader, order);
    VEC_FREE(order);
    while (place_any_beside(loader))
        continue;
    for (FloorRef ref = 1; ref <= content_count(loader->content, KIND_FLOOR); ref++) {
        FloorDef *floor = floor_at(loader, ref);
        floor->wins = !floor->leads_to.count;
        floor->theme = floor->theme ? floor->theme : content_rules(loader->content)->theme;
    }
}
