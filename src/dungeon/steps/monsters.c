// Places sigils, unique monsters and groups. Groups are left out where a floor has no space for them.
#include "base/sight.h"
#include "content/loot.h"
#include "dungeon/cell_search.h"
#include "dungeon/steps/build_steps.h"
#include "dungeon/steps/composed.h"

enum {
    SAFE_STEPS = 7,     // no group or trap is nearer than this to the entry
    GROUP_SPREAD = 3,   // cells from a group's leader, and from a sigil to its guard
    GROUP_TRIES = 4,    // for each group, since some monsters cannot stand just anywhere
    RIVAL_DISTANCE = 4, // cells between the leaders of a group and of its rivals
};

// The entry's room, and any that already has a monster, take no group. A drawn floor is one room, so there
// only sight and distance keep groups from the entry.
static bool is_reserved_room(const Site *site, const Room *room) {
    return site->entry_room && (room->monsters > 0 || room == site_room(site, site->blueprint->entry));
}

static void mark_no_groups(Site *site) {
    uint8_t *seen = memory_alloc(site->grid.width * site->grid.height, 1);
    sight_field(&site->grid, site->blueprint->entry, 2 * MAX_FLOOR_SIDE, seen);
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        if (seen[grid_index(&site->grid, at)] || path_distance(&site->from_entry, at) < SAFE_STEPS ||
            rect_contains(site->blueprint->arena, at) || is_reserved_room(site, site_room(site, at)))
            site_mark(site, at, MARK_NO_GROUPS);
    free(seen);
}

static int rate_for_group(const Site *site, Point at, const void *context) {
    (void)context;
    if (site_marked(site, at, MARK_NO_GROUPS | MARK_SPOT))
        return RATING_REFUSED;
    return -CROWDING * site_room(site, at)->monsters;
}

static int rate_near(const Site *site, Point at, const void *context) {
    Point centre = *(const Point *)context;
    if (point_steps(at, centre) > GROUP_SPREAD || site_marked(site, at, MARK_NO_GROUPS) ||
        !sight_clear(&site->grid, at, centre))
        return RATING_REFUSED;
    return -point_distance_squared(at, centre);
}

// Returns how many were added.
static int add_followers(Site *site, RefAmount followers, Point leader) {
    int added = 0;
    for (Point at; added < followers.amount &&
                   cell_search_for_monster(site, followers.ref, (CellSearch){rate_near, &leader, 3}, &at);
         added++)
        site_add_monster(site, at, followers.ref);
    return added;
}

static bool try_group(GroupPool *pool, RefAmountList groups, CellSearch search) {
    Site *site = pool->site;
    DefRef group = weighted_pick(groups, site->rng);
    Posted of_a_kind = {group, content_monster(site->content, int_max(0, group))->group};
    PostedList members =
        group < 0 ? content_pack(site->content, -group)->members : (PostedList){&of_a_kind, 1};
    Point centre;
    if (!group || !cell_search_for_monster(site, members.items[0].ref, search, &centre))
        return false;
    group_pool_promote(pool, site_add_monster(site, centre, members.items[0].ref));
    add_followers(site, (RefAmount){members.items[0].ref, members.items[0].count - 1}, centre);
    for (int i = 1; i < members.count; i++) {
        RefAmount followers = {members.items[i].ref, members.items[i].count};
        if (!site_keeps_monster(site, followers.ref))
            followers = (RefAmount){weighted_pick(weights_list(pool->monsters), site->rng), 1};
        if (followers.ref)
            add_followers(site, followers, centre);
    }
    return true;
}

static bool place_group(GroupPool *pool, Weights groups, CellSearch search) {
    for (int i = 0; i < GROUP_TRIES; i++)
        if (try_group(pool, weights_list(groups), search))
            return true;
    return false;
}

// Sets the side and awareness of every placement from `first` on.
static void set_allegiance(Site *site, int first, Side side, Awareness awareness) {
    for (int i = first; i < site->blueprint->placements.count; i++) {
        site->blueprint->placements.items[i].defects_to = side;
        site->blueprint->placements.items[i].awareness = awareness;
    }
}

static int rate_for_rivals(const Site *site, Point at, const void *context) {
    Point enemy = *(const Point *)context;
    if (point_steps(at, enemy) < RIVAL_DISTANCE - 1 || !point_within(at, enemy, RIVAL_DISTANCE) ||
        site_marked(site, at, MARK_NO_GROUPS) || !sight_clear(&site->grid, at, enemy))
        return RATING_REFUSED;
    return point_distance_squared(at, enemy);
}

// While the floor's twist has rivals left, sets some to face the group that was placed from `first` on.
static void add_rivals(GroupPool *pool, int first) {
    Site *site = pool->site;
    Point leader = site->blueprint->placements.items[first].at;
    int first_rival = site->blueprint->placements.count;
    if (pool->rivals_left > 0 && place_group(pool, pool->groups, (CellSearch){rate_for_rivals, &leader, 3})) {
        set_allegiance(site, first, 0, AWARE_WANDERING);
        set_allegiance(site, first_rival, SIDE_RIVAL, AWARE_WANDERING);
        pool->rivals_left--;
    }
}

static bool add_group(GroupPool *pool, Weights groups, CellSearch search) {
    int first = pool->site->blueprint->placements.count;
    if (!place_group(pool, groups, search))
        return false;
    add_rivals(pool, first);
    return true;
}

// Places two sleeping monsters that are on the hero's side, in the emptiest room.
static void add_rebels(GroupPool *pool) {
    Site *site = pool->site;
    Point centre;
    for (int i = 0; i < GROUP_TRIES; i++) {
        MonsterRef monster = weighted_pick(weights_list(pool->monsters), site->rng);
        const CreatureDef *creature = content_monster(site->content, monster);
        if (!monster || creature->confined || creature->ai == AI_STILL ||
            !cell_search_best(site, (CellSearch){rate_for_group, NULL, CROWDING - 1}, &centre))
            continue;
        int first = site->blueprint->placements.count;
        site_add_monster(site, centre, monster);
        add_followers(site, (RefAmount){monster, 1}, centre);
        set_allegiance(site, first, SIDE_ALLY, AWARE_ASLEEP);
        return;
    }
}

static int rate_for_unique(const Site *site, Point at, const void *context) {
    (void)context;
    return path_distance(&site->from_entry, at) % PATH_UNREACHED -
           CROWDING * site_marked(site, at, MARK_NO_GROUPS);
}

static bool is_placed(const Site *site, MonsterRef monster) {
    EACH (const Placement, thing, site->blueprint->placements)
        if (thing->kind == KIND_MONSTER && thing->ref == monster)
            return true;
    return false;
}

static bool place_uniques(Site *site) {
    EACH (const MonsterRef, unique, site->floor->uniques) {
        Point at;
        if (is_placed(site, *unique))
            continue;
        if (!cell_search_for_monster(site, *unique, (CellSearch){rate_for_unique, NULL, 10}, &at))
            return site_fail(site, "there is no place for '%s'",
                             content_monster(site->content, *unique)->head.id);
        site_add_monster(site, at, *unique);
    }
    return true;
}

// A sigil is best placed in the open, in a generated room that has no sigil yet.
static int rate_for_sigil(const Site *site, Point at, const void *context) {
    (void)context;
    const Room *room = site_room(site, at);
    bool no_groups = site_marked(site, at, MARK_NO_GROUPS);
    // A sigil needs guards. Where no group may start, a room's drawn monsters will do as a last resort.
    if (!site_is_bare(site, at) || (no_groups && !room->monsters) ||
        rect_contains(site->blueprint->arena, at))
        return RATING_REFUSED;
    int rating = CROWDING * ((room->kind == ROOM_GENERATED) - 2 * room->sigils - 10 * no_groups);
    Rect around = rect_around(at, 2, site->grid.width, site->grid.height);
    EACH_POINT (near, around)
        rating +=
            grid_has(&site->grid, near, CELL_SOLID | UNSAFE_CELLS) ? 0 : 30 / (1 + point_steps(at, near));
    return rating;
}

static bool is_guarded(const Site *site, Point at) {
    EACH (const Placement, thing, site->blueprint->placements)
        if (thing->kind == KIND_MONSTER && point_steps(thing->at, at) <= GROUP_SPREAD)
            return true;
    return false;
}

static int rate_for_guarded_sigil(const Site *site, Point at, const void *context) {
    return is_guarded(site, at) ? rate_for_sigil(site, at, context) : RATING_REFUSED;
}

// With `guarded`, only sigils that have a monster by them count, and only such are added.
static void add_sigils(Site *site, bool guarded) {
    int sigils = 0;
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        sigils +=
            site_prop(site, at) && site_prop_def(site, at)->charges > 0 && (!guarded || is_guarded(site, at));
    CellSearch search = {guarded ? rate_for_guarded_sigil : rate_for_sigil, NULL, 10};
    for (Point at; sigils < site->floor->sigils && cell_search_best(site, search, &at); sigils++) {
        site_paint(site, at, site->theme->sigil);
        site_mark(site, at, MARK_TAKEN);
        site_room(site, at)->sigils++;
    }
}

// Rivals would settle a stake without the hero, so its guards face none.
static void add_composed_groups(GroupPool *pool, int count) {
    Site *site = pool->site;
    Composer composer = composer_open(pool);
    for (; count > 0; count--) {
        int first = site->blueprint->placements.count;
        MonsterRef stake = composer.stake;
        if (group_pool_draws_stray(pool))
            add_group(pool, pool->strays, (CellSearch){rate_for_group, NULL, CROWDING - 1});
        else if (composer_place(&composer) && composer.stake == stake)
            add_rivals(pool, first);
    }
    composer_close(&composer);
    add_sigils(site, true);
    add_sigils(site, false);
    for (int i = 0; i < site_twist(site)->rebels; i++)
        add_rebels(pool);
}

// Groups guard the sigils first, and then spread over the rooms.
static void add_plain_groups(GroupPool *pool, int left) {
    Site *site = pool->site;
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        if (left > 0 && site_prop_def(site, at)->charges > 0)
            left -= add_group(pool, pool->groups, (CellSearch){rate_near, &at, 3});
    for (int i = 0; i < site_twist(site)->rebels; i++)
        add_rebels(pool);
    for (; left > 0; left--)
        add_group(pool, pool->groups, (CellSearch){rate_for_group, NULL, CROWDING - 1});
}

bool build_monsters(Site *site) {
    GroupPool pool = group_pool_gather(site);
    cell_search_refresh(site);
    mark_no_groups(site);
    if (!pool.composed.count)
        add_sigils(site, false);
    bool has_uniques = place_uniques(site);
    if (has_uniques)
        (pool.composed.count ? add_composed_groups
                             : add_plain_groups)(&pool, site->floor->groups + site_twist(site)->groups);
    group_pool_free(&pool);
    return has_uniques;
}
