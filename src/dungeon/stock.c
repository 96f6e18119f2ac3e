// Monsters, loot and traps. Groups, random loot and traps are left out where a floor has no space for them.
#include "base/sight.h"
#include "content/loot.h"
#include "dungeon/stages.h"
#include "dungeon/survey.h"

enum {
    SAFE_STEPS = 7,   // no group or trap is nearer than this to the entry
    GROUP_SPREAD = 3, // cells from a group's leader, and from a sigil to its guard
    CROWDING = 100,   // what each thing already in a room takes from its rating
};

// A drawn floor is one room, so only sight and distance can keep its monsters from the entry.
static bool is_kept_room(const Site *site, const Room *room) {
    return site->entry_room && (room->monsters > 0 || room == site_room(site, site->blueprint->entry));
}

static void mark_calm(Site *site) {
    uint8_t *seen = memory_alloc(site->grid.width * site->grid.height, 1);
    sight_field(&site->grid, site->blueprint->entry, 2 * MAX_FLOOR_SIDE, seen);
    EACH (const Point, at, site->floor_cells)
        if (seen[grid_index(&site->grid, *at)] || path_distance(&site->from_entry, *at) < SAFE_STEPS ||
            rect_contains(site->blueprint->arena, *at) || is_kept_room(site, site_room(site, *at)))
            site_mark(site, *at, MARK_CALM);
    free(seen);
}

static int rate_lair(const Site *site, Point at, const void *context) {
    (void)context;
    if (site_marked(site, at, MARK_CALM | MARK_SPOT))
        return RATING_REFUSED;
    return -CROWDING * site_room(site, at)->monsters;
}

static int rate_near(const Site *site, Point at, const void *context) {
    Point centre = *(const Point *)context;
    if (point_steps(at, centre) > GROUP_SPREAD || site_marked(site, at, MARK_CALM) ||
        site_room(site, at) != site_room(site, centre))
        return RATING_REFUSED;
    return -point_distance_squared(at, centre);
}

static bool add_group(Site *site, Wish leader) {
    const FloorDef *floor = site->floor;
    MonsterRef monster =
        weighted_pick(floor->monsters.count ? floor->monsters : site->theme->monsters, site->rng);
    Point centre;
    if (!monster || !survey_find(site, leader, &centre))
        return false;
    site_add_monster(site, centre, monster);
    Point at;
    for (int i = 1; i < content_monster(site->content, monster)->group; i++)
        if (survey_find(site, (Wish){rate_near, &centre, 3}, &at))
            site_add_monster(site, at, monster);
    return true;
}

bool build_monsters(Site *site) {
    survey_site(site);
    mark_calm(site);
    int left = site->floor->groups;
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        if (left > 0 && content_terrain(site->content, site_prop(site, at))->charges > 0)
            left -= add_group(site, (Wish){rate_near, &at, 3});
    while (left > 0 && add_group(site, (Wish){rate_lair, NULL, CROWDING - 1}))
        left--;
    return true;
}

// Spreads loot over the rooms, on their spots first, and keeps it out of the boss's room and the first.
static int rate_hoard(const Site *site, Point at, const void *context) {
    (void)context;
    const Room *room = site_room(site, at);
    int unfit = room->items + 8 * (site->blueprint->boss && room == site_room(site, site->boss_at)) +
                4 * (room == site_room(site, site->blueprint->entry)) - 4 * site_marked(site, at, MARK_SPOT);
    return -CROWDING * unfit;
}

bool build_loot(Site *site) {
    const FloorDef *floor = site->floor;
    const Wish hoard = {rate_hoard, NULL, 2 * CROWDING};
    Point at;
    EACH (const LootRef, prize, floor->prizes) {
        if (!survey_find(site, hoard, &at))
            return site_fail(site, "there is no place for '%s'",
                             content_loot(site->content, *prize)->head.id);
        site_add_loot(site, at, *prize);
    }
    EACH (const RefAmount, stack, floor->items) {
        if (!survey_find(site, hoard, &at))
            return site_fail(site, "there is no place for '%s'",
                             content_item(site->content, stack->ref)->head.id);
        site_add_item(site, at, *stack);
    }
    for (int i = 0; i < floor->loot_rolls && survey_find(site, hoard, &at); i++)
        site_add_loot(site, at, floor->loot ? floor->loot : site->theme->loot);
    return true;
}

static int rate_trap(const Site *site, Point at, const void *context) {
    (void)context;
    bool bare = site_ground(site, at) == site->theme->floor && !site_prop(site, at);
    return bare && !site_marked(site, at, MARK_CALM) ? 0 : RATING_REFUSED;
}

bool build_traps(Site *site) {
    for (int i = 0; i < site->floor->traps; i++) {
        HazardRef trap = weighted_pick(site->theme->traps, site->rng);
        Point at;
        if (!trap || !survey_find(site, (Wish){rate_trap, NULL, 1000, true}, &at))
            break;
        site_add_hazard(site, at, trap);
    }
    return true;
}
