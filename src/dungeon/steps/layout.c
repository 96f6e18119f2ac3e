// The theme's vaults and the layout's own rooms, packed tightly and joined in loops.
#include "content/loot.h"
#include "dungeon/first_room.h"
#include "dungeon/packing.h"
#include "dungeon/steps/build_steps.h"

enum {
    ROOMS_BEFORE_VAULTS = 5, // less one for each set piece; keeps them away from the stairs
    LEAST_FILL_PERCENT = 65, // of a floor's area, walls included
    AMPLE_AREA = 2000,       // a larger floor need fill no more than one of this size
    MOST_MISFITS = 16,       // rooms that find no place before the floor counts as full
    ROOMS_FOR_A_LOOP = 7     // with this many, a floor without a loop is built again
};

static const Size SMALLEST_WITH_SPINE = {32, 26};

static const Style ROOMS_STYLE = {0};
static const Style *const STYLES[LAYOUT_COUNT] = {
    [LAYOUT_FUNNELS] = &FUNNELS_STYLE,     [LAYOUT_ROTUNDAS] = &ROTUNDAS_STYLE,
    [LAYOUT_ROOMS] = &ROOMS_STYLE,         [LAYOUT_CHANNELS] = &CHANNELS_STYLE,
    [LAYOUT_CAVERNS] = &CAVERNS_STYLE,     [LAYOUT_HALLS] = &HALLS_STYLE,
    [LAYOUT_ISLANDS] = &ISLANDS_STYLE,     [LAYOUT_GALLERIES] = &GALLERIES_STYLE,
    [LAYOUT_PLATFORMS] = &PLATFORMS_STYLE, [LAYOUT_COMBS] = &COMBS_STYLE,
    [LAYOUT_LOZENGES] = &LOZENGES_STYLE,   [LAYOUT_GEARS] = &GEARS_STYLE};

typedef VEC(RefAmount) RoomBag;

static Piece vault_piece(Site *site, VaultRef vault) {
    return piece_from_vault(site->content, site->theme, content_vault(site->content, vault), site->rng);
}

static Size plain_size(Site *site, Size least, Size most) {
    Size size;
    size.width = int_min(rng_between(site->rng, least.width, most.width), site->grid.width / 3);
    size.height = int_min(rng_between(site->rng, least.height, most.height), site->grid.height / 3);
    return size;
}

// Chambers get smaller as the floor fills up.
static Piece chamber_piece(Site *site, int misfits) {
    const Style *style = site->style;
    if (!style->chamber || site->complexity == COMPLEXITY_PLAIN)
        return piece_plain(site->theme, plain_size(site, (Size){3, 3}, (Size){9, 7}));
    Size most = {int_max(style->least.width, style->most.width - misfits / 2),
                 int_max(style->least.height, style->most.height - misfits / 2)};
    Size size;
    size.width = rng_between(site->rng, (style->least.width + most.width) / 2, most.width);
    size.height = rng_between(site->rng, (style->least.height + most.height) / 2, most.height);
    return style->chamber(site, size);
}

// 0 if there is no choice, or the site has settled for plain rooms.
static VaultRef any_vault(Site *site, RefAmountList choices) {
    return site->complexity == COMPLEXITY_PLAIN ? 0 : weighted_pick(choices, site->rng);
}

static Piece any_piece(Site *site, RefAmountList choices) {
    VaultRef vault = any_vault(site, choices);
    return vault ? vault_piece(site, vault) : chamber_piece(site, MOST_MISFITS);
}

static Piece walled(Piece piece) {
    piece.kind = ROOM_WALLED;
    return piece;
}

// Joins a room to the one added by the last call, if any.
static bool add_to_chain(Packing *packing, Piece piece) {
    piece.entrance = 0; // the way down is never locked or hidden
    if (!packing_add(packing, piece))
        return false;
    packing->host = packing->site->rooms.count - 1;
    return true;
}

static bool add_arena(Packing *packing) {
    Site *site = packing->site;
    VaultRef vault = any_vault(site, site->theme->arenas);
    Piece piece = vault ? vault_piece(site, vault)
                        : piece_plain(site->theme, plain_size(site, (Size){7, 7}, (Size){13, 11}));
    if (!add_to_chain(packing, walled(piece)))
        return site_fail(site, "the boss's room does not fit");
    if (!site->boss_chosen && !vault) {
        site->boss_at = packing->focus;
        site->boss_chosen = true;
        site_mark(site, site->boss_at, MARK_TAKEN);
    }
    return true;
}

static Piece approach_piece(Site *site) {
    const FloorDef *floor = site->floor;
    if (first_room_of(floor))
        return vault_piece(site, first_room_of(floor));
    return any_piece(site, floor->approaches.count ? floor->approaches : site->theme->rooms);
}

// The arena, the approach and the entry room, built from the far end so that the largest goes in first.
static bool add_main_rooms(Packing *packing) {
    Site *site = packing->site;
    const FloorDef *floor = site->floor;
    bool has_boss = site->blueprint->boss != 0;
    if (has_boss && !add_arena(packing))
        return false;
    bool has_approach = site->complexity != COMPLEXITY_PLAIN && (has_boss || floor->approaches.count > 0);
    if (has_approach && !add_to_chain(packing, approach_piece(site)))
        return site_fail(site, "the approach does not fit");
    if (has_boss && site->style->chamber && site->complexity == COMPLEXITY_FULL)
        add_to_chain(packing, chamber_piece(site, 0)); // optional: lets a boss's floor show its style
    site->entry_room = site->rooms.count;
    if (!add_to_chain(packing, walled(any_piece(site, site->theme->entry_rooms))))
        return site_fail(site, "the first room does not fit");
    packing->host = 0;
    site->rooms.items[site->entry_room].closed = has_approach;
    site->rooms.items[1].closed |= has_boss;
    return true;
}

static bool is_set_piece(const FloorDef *floor, VaultRef room) {
    EACH (const RefAmount, vault, floor->vaults)
        if (vault->ref == room)
            return true;
    return false;
}

// Picks a room and takes it out of the bag, so that no room is seen twice until all have been tried.
static VaultRef pick_room(Site *site, RoomBag *bag) {
    if (bag->count == 0)
        EACH (const RefAmount, room, site->theme->rooms)
            if (!is_set_piece(site->floor, room->ref))
                VEC_PUSH(*bag, *room);
    VaultRef vault = any_vault(site, (RefAmountList){bag->items, bag->count});
    for (int i = bag->count - 1; i >= 0; i--)
        if (bag->items[i].ref == vault || bag->items[i].amount == 0)
            REMOVE_AT(*bag, i);
    return vault;
}

// Returns how many rooms were added.
static int fill(Packing *packing, RoomBag *bag, int most) {
    Site *site = packing->site;
    int added = 0;
    for (int misfits = 0; added < most && misfits < MOST_MISFITS;) {
        VaultRef vault = rng_percent(site->rng, site->style->chamber_percent) ? 0 : pick_room(site, bag);
        if (packing_add(packing, vault ? vault_piece(site, vault) : chamber_piece(site, misfits)))
            added++;
        else
            misfits++;
    }
    return added;
}

// Those that asked for the place after the stairs and did not get it. A plain floor has no such place.
static bool add_displaced_rooms(Packing *packing) {
    Site *site = packing->site;
    VaultRef placed = site->complexity == COMPLEXITY_PLAIN ? 0 : first_room_of(site->floor);
    EACH (const RefAmount, entry, site->floor->approaches)
        if (entry->amount == FIRST_WEIGHT && entry->ref != placed && !is_set_piece(site->floor, entry->ref) &&
            !packing_add(packing, vault_piece(site, entry->ref)))
            return site_fail(site, "the vault '%s' does not fit",
                             content_vault(site->content, entry->ref)->head.id);
    return true;
}

static bool add_set_pieces(Packing *packing) {
    Site *site = packing->site;
    EACH (const RefAmount, entry, site->floor->vaults) {
        const DefHead *vault = &content_vault(site->content, entry->ref)->head;
        if (site_includes(site, vault, entry->amount) && !packing_add(packing, vault_piece(site, entry->ref)))
            return site_fail(site, "the vault '%s' does not fit", vault->id);
    }
    return add_displaced_rooms(packing);
}

static bool has_spine(const Site *site) {
    return site->style->spine && site->complexity == COMPLEXITY_FULL && !site->blueprint->boss &&
           site->grid.width >= SMALLEST_WITH_SPINE.width && site->grid.height >= SMALLEST_WITH_SPINE.height;
}

// The hero starts in one corner, and the set pieces lie toward the opposite one.
static bool add_rooms_around_spine(Packing *packing, RoomBag *bag) {
    Site *site = packing->site;
    packing_add_spine(packing, site->style->spine(site));
    packing->focus.x = rng_below(site->rng, 2) * site->grid.width;
    packing->focus.y = rng_below(site->rng, 2) * site->grid.height;
    if (!add_main_rooms(packing))
        return false;
    packing->focus = point_subtract((Point){site->grid.width, site->grid.height}, packing->focus);
    if (!add_set_pieces(packing))
        return false;
    packing->focus = (Point){site->grid.width / 2, site->grid.height / 2};
    fill(packing, bag, site->floor->rooms);
    return true;
}

static bool add_rooms(Packing *packing, RoomBag *bag) {
    Site *site = packing->site;
    if (!add_main_rooms(packing))
        return false;
    int lead_in = int_max(2, ROOMS_BEFORE_VAULTS - site->floor->vaults.count);
    int early =
        site->complexity == COMPLEXITY_FULL ? fill(packing, bag, int_min(site->floor->rooms, lead_in)) : 0;
    if (!add_set_pieces(packing))
        return false;
    fill(packing, bag, site->floor->rooms - early);
    return true;
}

// Rooms can box themselves into a corner, and leave a floor that is mostly rock.
static bool is_well_filled(Site *site) {
    if (site->complexity != COMPLEXITY_FULL || site->blueprint->boss ||
        site->floor->rooms < site->rooms.count)
        return true;
    int claimed = 0;
    EACH_POINT (at, site_bounds(site))
        claimed += site_marked(site, at, MARK_CLAIMED);
    return 100 * claimed >= LEAST_FILL_PERCENT * int_min(site->grid.width * site->grid.height, AMPLE_AREA) ||
           site_fail(site, "its rooms leave most of it empty");
}

static bool add_loops(Packing *packing) {
    Site *site = packing->site;
    bool needs_one = site->rooms.count > ROOMS_FOR_A_LOOP && site->complexity != COMPLEXITY_PLAIN &&
                     !site->blueprint->boss;
    return passage_add_loops(site, &packing->ports) > 0 || !needs_one ||
           site_fail(site, "its rooms make no loop");
}

bool layout_packed(Site *site) {
    site->style = STYLES[site->theme->layout];
    site_open(site, site->floor->size);
    Packing packing = {site};
    RoomBag bag = {0};
    bool built = (has_spine(site) ? add_rooms_around_spine : add_rooms)(&packing, &bag) &&
                 is_well_filled(site) && add_loops(&packing);
    if (built && site->style->finish)
        site->style->finish(site);
    VEC_FREE(bag);
    packing_free(&packing);
    return built;
}
