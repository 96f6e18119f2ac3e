// Keys, loot and traps. Random loot and traps are left out where a floor has no space for them.
#include "content/loot.h"
#include "dungeon/cell_search.h"
#include "dungeon/steps/build_steps.h"

enum {
    KEY_STEPS = 12, // a key lies at least this far from its lock, if it can
    OUT_OF_PLAY = 100 * CROWDING
};

// Spreads loot over the rooms, on their spots first, and keeps it out of the boss's room and the first.
static int rate_for_loot(const Site *site, Point at, const void *context) {
    (void)context;
    const Room *room = site_room(site, at);
    int unfit = room->items + 8 * (site->blueprint->boss && room == site_room(site, site->boss_at)) +
                4 * (room == site_room(site, site->blueprint->entry)) - 4 * site_marked(site, at, MARK_SPOT);
    return -CROWDING * (unfit + 2 * (site_ground(site, at) == site->theme->pool));
}

static int rate_for_key(const Site *site, Point at, const void *context) {
    return rate_for_loot(site, at, NULL) +
           CROWDING * int_min(KEY_STEPS, point_steps(at, *(const Point *)context)) -
           OUT_OF_PLAY * rect_contains(site->blueprint->arena, at);
}

static int count_keys_in_reach(const Site *site, ItemRef key) {
    int count = 0;
    EACH (const Placement, thing, site->blueprint->placements)
        if (thing->kind == KIND_ITEM && thing->ref == key &&
            cell_can_be_approached(&site->from_entry, thing->at))
            count += thing->count;
    return count;
}

// There are as many keys outside every lock as there are locks, so no order of opening them goes wrong.
static bool lay_keys(Site *site) {
    int *locks = memory_alloc(content_count(site->content, KIND_ITEM) + 1, sizeof *locks);
    bool laid = true;
    EACH_POINT (lock, site_bounds(site)) {
        ItemRef key = site_prop_def(site, lock)->key;
        key = key ? key : content_terrain(site->content, site_ground(site, lock))->key;
        if (!key || !laid || ++locks[key] <= count_keys_in_reach(site, key))
            continue;
        Point at;
        laid = cell_search_best(site, (CellSearch){rate_for_key, &lock, 2 * CROWDING}, &at);
        if (laid)
            site_add_item(site, at, (RefAmount){key, 1});
    }
    free(locks);
    return laid || site_fail(site, "there is no place for a key");
}

bool build_loot(Site *site) {
    const FloorDef *floor = site->floor;
    const CellSearch for_loot = {rate_for_loot, NULL, 2 * CROWDING};
    Point at;
    if (!lay_keys(site))
        return false;
    EACH (const LootRef, prize, floor->prizes) {
        if (!cell_search_best(site, for_loot, &at))
            return site_fail(site, "there is no place for '%s'",
                             content_loot(site->content, *prize)->head.id);
        site_add_loot(site, at, *prize);
    }
    EACH (const RefAmount, stack, floor->items) {
        if (!cell_search_best(site, for_loot, &at))
            return site_fail(site, "there is no place for '%s'",
                             content_item(site->content, stack->ref)->head.id);
        site_add_item(site, at, *stack);
    }
    for (int i = 0; i < floor->loot_rolls && cell_search_best(site, for_loot, &at); i++)
        site_add_loot(site, at, floor->loot ? floor->loot : site->theme->loot);
    return true;
}

static int rate_for_trap(const Site *site, Point at, const void *context) {
    (void)context;
    return site_is_bare(site, at) && !site_marked(site, at, MARK_NO_GROUPS) ? 0 : RATING_REFUSED;
}

bool build_traps(Site *site) {
    for (int i = 0; i < site->floor->traps; i++) {
        HazardRef trap = weighted_pick(site->theme->traps, site->rng);
        Point at;
        if (!trap || !cell_search_best(site, (CellSearch){rate_for_trap, NULL, 1000, true}, &at))
            break;
        site_add_hazard(site, at, trap);
    }
    return true;
}
