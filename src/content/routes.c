#include "content/routes.h"

FloorSet floor_set_new(const Content *content) {
    return memory_alloc(content_count(content, KIND_FLOOR) + 1, sizeof(bool));
}

static void spread(const Content *content, FloorRef floor, FloorSet set) {
    set[floor] = true;
    EACH (const Exit, exit, content_floor(content, floor)->exits)
        if (!set[exit->to])
            spread(content, exit->to, set);
}

FloorSet routes_from(const Content *content, FloorRef floor) {
    FloorSet set = floor_set_new(content);
    spread(content, floor, set);
    return set;
}

// A way that has stairs of its own stays open, so the hero can always come back for it.
static bool surely_leads_to(const FloorDef *floor, const bool *set) {
    bool every_choice_does = !floor->wins && floor->exits.count;
    EACH (const Exit, exit, floor->exits) {
        if (exit->stairs && set[exit->to])
            return true;
        every_choice_does &= exit->stairs || set[exit->to];
    }
    return every_choice_does;
}

void routes_add_sure_approaches(const Content *content, FloorSet set) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (FloorRef ref = content_count(content, KIND_FLOOR); ref > 0; ref--)
            if (!set[ref] && surely_leads_to(content_floor(content, ref), set))
                has_grown = set[ref] = true;
    }
}

const Exit *routes_exit_by(const FloorDef *floor, TerrainRef stairs) {
    EACH (const Exit, exit, floor->exits)
        if (stairs && exit->stairs == stairs)
            return exit;
    return NULL;
}
