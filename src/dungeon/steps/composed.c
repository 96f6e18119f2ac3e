#include "dungeon/steps/composed.h"

#include "base/sight.h"
#include "content/loot.h"
#include "dungeon/cell_search.h"

enum {
    SPREAD = 3,      // cells from a pack's centre to its members
    LEAST_ROOM = 14, // open cells of the 25 around its centre
    LEAST_GAP = 8,   // steps from its centre to any other foe
    WIDE_GAP = 13,   // beyond which more is no better
    LEAST_GUARDS = 2,
    PACK_TRIES = 4,
    GAP_WORTH = 8,
    ROOM_WORTH = 2,
    SIGIL_WORTH = 25,
    JITTER = 12,
};

// Where a pack stands, and the cells around it.
typedef struct {
    Point centre, facing;
    PointVec cells;
    int flanks; // filled so far, so that they take turns at each side
} Camp;

Composer composer_open(GroupPool *pool) {
    Site *site = pool->site;
    Composer composer = {pool, memory_alloc(site->grid.width * site->grid.height, 1)};
    EACH (const Point, at, site->floor_cells) {
        Rect around = rect_around(*at, 2, site->grid.width, site->grid.height);
        int open = 0;
        EACH_POINT (near, around)
            open += !grid_has(&site->grid, near, CELL_SOLID | CELL_OPAQUE | UNSAFE_CELLS);
        composer.room_to_fight[grid_index(&site->grid, *at)] = (uint8_t)open;
    }
    Rect inside = site_inside(site);
    EACH_POINT (at, inside)
        if (site_prop(site, at) && site_prop_def(site, at)->charges > 0)
            VEC_PUSH(composer.sigils, at);
    if (rng_percent(site->rng, site->floor->stake_chance))
        composer.stake = weighted_pick(site->theme->stakes, site->rng);
    return composer;
}

void composer_close(Composer *composer) {
    free(composer->room_to_fight);
    VEC_FREE(composer->sigils);
}

// Fills the site's scratch map with the steps to the nearest foe, or to the entry.
static void flood_from_foes(Site *site) {
    PointVec sources = {0};
    VEC_PUSH(sources, site->blueprint->entry);
    EACH (const Placement, thing, site->blueprint->placements)
        if (thing->kind == KIND_MONSTER && !rect_contains(site->blueprint->arena, thing->at))
            VEC_PUSH(sources, thing->at);
    path_flood(&site->scratch, &site->grid, (Flood){sources.items, sources.count, CELL_BARRIER, WIDE_GAP});
    VEC_FREE(sources);
}

static bool has_habitat(const Site *site, const CreatureDef *creature, Point centre) {
    Rect around = rect_around(centre, SPREAD - 1, site->grid.width, site->grid.height);
    EACH_POINT (at, around)
        if (site_is_native(site, creature, at))
            return true;
    return false;
}

typedef struct {
    const Composer *composer;
    const CreatureDef *leader;
    const Placement *lair; // that it must be near; NULL for none
} CentreSearch;

static int rate_centre(const Site *site, Point at, const void *context) {
    const CentreSearch *search = context;
    int room = search->composer->room_to_fight[grid_index(&site->grid, at)];
    int gap = int_min(path_distance(&site->scratch, at), WIDE_GAP);
    if (room < LEAST_ROOM || gap < LEAST_GAP || site_marked(site, at, MARK_NO_GROUPS | MARK_SPOT) ||
        (search->lair && point_steps(at, search->lair->at) >= SPREAD) ||
        (search->leader->confined && !has_habitat(site, search->leader, at)))
        return RATING_REFUSED;
    bool by_sigil = false;
    EACH (const Point, sigil, search->composer->sigils)
        by_sigil |= point_steps(*sigil, at) < SPREAD;
    return GAP_WORTH * gap + ROOM_WORTH * room + SIGIL_WORTH * by_sigil;
}

static bool is_in_camp(const Site *site, Point centre, Point at) {
    return point_steps(at, centre) <= SPREAD && !site_marked(site, at, MARK_NO_GROUPS) &&
           sight_clear(&site->grid, at, centre);
}

static Camp pitch_camp(const Site *site, Point centre) {
    Point way_in = centre;
    for (int i = 0; i < SPREAD; i++)
        way_in = path_step(&site->from_entry, way_in);
    Camp camp = {centre, point_toward(centre, way_in)};
    EACH (const Point, at, site->floor_cells)
        if (is_in_camp(site, centre, *at))
            VEC_PUSH(camp.cells, *at);
    return camp;
}

typedef struct {
    Point centre, post;
    bool needs_bare;
} PostSearch;

static PostSearch post_in(Camp *camp, Post post) {
    static const int FORWARD[] = {[POST_FRONT] = 1, [POST_BACK] = -2, [POST_AHEAD] = SPREAD};
    int aside = 0;
    if (post == POST_FLANK)
        aside = camp->flanks++ % 2 ? -2 : 2;
    Point offset = {camp->facing.x * FORWARD[post] - camp->facing.y * aside,
                    camp->facing.y * FORWARD[post] + camp->facing.x * aside};
    return (PostSearch){camp->centre, point_add(camp->centre, offset)};
}

static int rate_post(const Site *site, Point at, const void *context) {
    const PostSearch *search = context;
    if (search->needs_bare && (!site_is_bare(site, at) || site_marked(site, at, MARK_SPOT)))
        return RATING_REFUSED;
    return -2 * point_distance_squared(at, search->post);
}

static int rate_habitat(const Site *site, Point at, const void *context) {
    const PostSearch *search = context;
    return is_in_camp(site, search->centre, at) ? rate_post(site, at, context) : RATING_REFUSED;
}

// Ground makes one patch at its post. Solid things on the flanks stand to both sides.
static void lay_ground(Site *site, Camp *camp, const Posted *ground) {
    bool blocks = content_terrain_flags(site->content, ground->ref) & (CELL_SOLID | UNSAFE_CELLS);
    PostSearch search = {0};
    for (int i = 0; i < ground->count; i++) {
        if (i == 0 || blocks)
            search = post_in(camp, ground->post);
        search.needs_bare = true;
        Point at;
        if (cell_search_best_among(site, &camp->cells, (CellSearch){rate_post, &search, 1, blocks}, &at) &&
            cell_try_paint(site, at, ground->ref) && content_terrain(site->content, ground->ref)->charges)
            site_mark(site, at, MARK_TAKEN);
    }
}

static Placement *add_member(Site *site, Camp *camp, MonsterRef monster, Post post) {
    PostSearch search = post_in(camp, post);
    Point at;
    bool found = content_monster(site->content, monster)->confined
                     ? cell_search_for_monster(site, monster, (CellSearch){rate_habitat, &search, 1}, &at)
                     : cell_search_best_among(site, &camp->cells, (CellSearch){rate_post, &search, 1}, &at);
    return found ? site_add_monster(site, at, monster) : NULL;
}

static void add_members(GroupPool *pool, Camp *camp, const PackDef *pack) {
    bool is_led = false;
    EACH (const Posted, member, pack->members) {
        MonsterRef monster = group_pool_cast(pool, member);
        int count = member->count;
        if (monster != member->ref) // stand-ins come to about the same experience, and are no more in number
            count = int_clamp((2 * count * content_monster(pool->site->content, member->ref)->xp /
                                   int_max(1, content_monster(pool->site->content, monster)->xp) +
                               1) /
                                  2,
                              1, count);
        for (int i = 0; monster && i < count; i++) {
            Placement *placed = add_member(pool->site, camp, monster, member->post);
            if (placed && !is_led)
                group_pool_promote(pool, placed);
            is_led |= placed != NULL;
        }
    }
}

static void add_extra_members(GroupPool *pool, Camp *camp, const PackDef *pack) {
    for (int i = 0; i < pool->site->floor->extra_members; i++) {
        const Posted *member = &pack->members.items[rng_below(pool->site->rng, pack->members.count)];
        MonsterRef monster = group_pool_cast(pool, member);
        if (monster)
            add_member(pool->site, camp, monster, member->post);
    }
}

static int count_guards(const Site *site, int first) {
    int guards = 0;
    for (int i = first; i < site->blueprint->placements.count; i++) {
        const CreatureDef *creature =
            content_monster(site->content, site->blueprint->placements.items[i].ref);
        guards += !creature->confined && creature->ai != AI_STILL;
    }
    return guards;
}

// It stands in the open, so that there is room to come between it and a blow.
static int rate_for_stake(const Site *site, Point at, const void *context) {
    const PostSearch *search = context;
    int open = 0;
    for (int side = 0; side < DIRECTION_COUNT; side++)
        open += !grid_has(&site->grid, point_add(at, DIRECTIONS[side]), CELL_SOLID | UNSAFE_CELLS);
    return 4 * open - point_distance_squared(at, search->post);
}

static void add_stake(Composer *composer, Camp *camp) {
    Site *site = composer->pool->site;
    PostSearch search = post_in(camp, POST_MIDDLE);
    Point at;
    if (!cell_search_best_among(site, &camp->cells, (CellSearch){rate_for_stake, &search, 1, true}, &at))
        return;
    site_add_monster(site, at, composer->stake);
    composer->stake = 0;
}

static bool place_pack(Composer *composer, const Placement *lair) {
    Site *site = composer->pool->site;
    PackRef ref = group_pool_draw_pack(composer->pool, lair ? lair->ref : 0);
    if (!ref)
        return false;
    const PackDef *pack = content_pack(site->content, ref);
    CentreSearch search = {composer, content_monster(site->content, pack->members.items[0].ref), lair};
    Point centre;
    if (!cell_search_best(site, (CellSearch){rate_centre, &search, JITTER}, &centre))
        return false;
    Camp camp = pitch_camp(site, centre);
    EACH (const Posted, ground, pack->ground)
        lay_ground(site, &camp, ground);
    int first = site->blueprint->placements.count;
    add_members(composer->pool, &camp, pack);
    add_extra_members(composer->pool, &camp, pack);
    if (composer->stake && count_guards(site, first) >= LEAST_GUARDS)
        add_stake(composer, &camp);
    site_form_band(site, first);
    VEC_FREE(camp.cells);
    return site->blueprint->placements.count > first;
}

bool composer_place(Composer *composer) {
    GroupPool *pool = composer->pool;
    flood_from_foes(pool->site);
    while (pool->lairs.count) {
        const Placement *lair = &pool->lairs.items[--pool->lairs.count];
        if (path_distance(&pool->site->scratch, lair->at) >= LEAST_GAP && place_pack(composer, lair))
            return true;
    }
    for (int i = 0; i < PACK_TRIES; i++)
        if (place_pack(composer, NULL))
            return true;
    return false;
}
