// Rooms drawn as vaults, packed tightly and joined in loops.
#include "content/loot.h"
#include "dungeon/packing.h"
#include "dungeon/stages.h"

enum {
    ROOMS_BEFORE_VAULTS = 4, // keeps set pieces away from the stairs
    MOST_MISFITS = 16,       // rooms that find no place before the floor counts as full
    ROOMS_FOR_A_LOOP = 7     // with this many, a floor without a loop is built again
};

typedef VEC(RefAmount) Bag;

static Piece vault_piece(Site *site, VaultRef vault) {
    const Drawing *drawing = &content_vault(site->content, vault)->drawing;
    Piece piece = piece_from_drawing(site->content, site->theme, drawing, "", site->rng);
    if (rng_percent(site->rng, 50))
        piece_mirror(&piece);
    return piece;
}

static Size plain_size(Site *site, Size least, Size most) {
    Size size;
    size.width = int_min(rng_between(site->rng, least.width, most.width), site->grid.width / 3);
    size.height = int_min(rng_between(site->rng, least.height, most.height), site->grid.height / 3);
    return size;
}

// One of the choices, or a plain room if there is none or the site is modest.
static Piece any_piece(Site *site, RefAmountList choices) {
    VaultRef vault = site->modest ? 0 : weighted_pick(choices, site->rng);
    return vault ? vault_piece(site, vault)
                 : piece_plain(site->theme, plain_size(site, (Size){3, 3}, (Size){9, 7}));
}

static bool add_arena(Packing *packing) {
    Site *site = packing->site;
    VaultRef vault = site->modest ? 0 : weighted_pick(site->theme->arenas, site->rng);
    Piece piece = vault ? vault_piece(site, vault)
                        : piece_plain(site->theme, plain_size(site, (Size){7, 7}, (Size){13, 11}));
    if (!packing_add(packing, piece))
        return site_fail(site, "the boss's room does not fit");
    Rect bounds = site->rooms.items[1].bounds;
    if (!site->boss_chosen && !vault) {
        site->boss_at = (Point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
        site->boss_chosen = true;
        site_mark(site, site->boss_at, MARK_TAKEN);
    }
    return true;
}

// The arena, the approach and the entry room, built from the far end so that the largest goes in first.
static bool add_main_rooms(Packing *packing) {
    Site *site = packing->site;
    const FloorDef *floor = site->floor;
    if (site->blueprint->boss && !add_arena(packing))
        return false;
    bool has_approach = !site->modest && (site->blueprint->boss || floor->approaches.count > 0);
    if (has_approach) {
        if (!packing_add(packing,
                         any_piece(site, floor->approaches.count ? floor->approaches : site->theme->rooms)))
            return site_fail(site, "the approach does not fit");
        site->rooms.items[1].closed = site->blueprint->boss != 0;
    }
    if (!packing_add(packing, any_piece(site, site->theme->entry_rooms)))
        return site_fail(site, "the first room does not fit");
    site->entry_room = site->rooms.count - 1;
    site->rooms.items[site->entry_room].closed = has_approach;
    site->rooms.items[1].closed |= site->blueprint->boss != 0;
    return true;
}

static bool is_set_piece(const FloorDef *floor, VaultRef room) {
    EACH (const RefAmount, vault, floor->vaults)
        if (vault->ref == room)
            return true;
    return false;
}

// Draws without putting back, so that no room is seen twice until all have been tried.
static RefAmount draw_room(Site *site, Bag *bag) {
    if (bag->count == 0)
        EACH (const RefAmount, room, site->theme->rooms)
            if (!is_set_piece(site->floor, room->ref))
                VEC_PUSH(*bag, *room);
    VaultRef vault = weighted_pick((RefAmountList){bag->items, bag->count}, site->rng);
    for (int i = bag->count - 1; i >= 0; i--)
        if (bag->items[i].ref == vault || bag->items[i].amount == 0)
            REMOVE_AT(*bag, i);
    return (RefAmount){vault, 1};
}

// Returns how many rooms were added.
static int fill(Packing *packing, Bag *bag, int most) {
    int added = 0;
    for (int misfits = 0; added < most && misfits < MOST_MISFITS;) {
        RefAmount room = draw_room(packing->site, bag);
        if (packing_add(packing, any_piece(packing->site, (RefAmountList){&room, 1})))
            added++;
        else
            misfits++;
    }
    return added;
}

static bool add_rooms(Packing *packing, Bag *bag) {
    Site *site = packing->site;
    if (!add_main_rooms(packing))
        return false;
    int early = site->modest ? 0 : fill(packing, bag, int_min(site->floor->rooms, ROOMS_BEFORE_VAULTS));
    EACH (const RefAmount, vault, site->floor->vaults)
        if (!packing_add(packing, vault_piece(site, vault->ref)))
            return site_fail(site, "the vault '%s' does not fit",
                             content_vault(site->content, vault->ref)->head.id);
    fill(packing, bag, site->floor->rooms - early);
    if (passage_add_loops(site, &packing->ports) == 0 && site->rooms.count > ROOMS_FOR_A_LOOP &&
        !site->modest)
        return site_fail(site, "its rooms make no loop");
    return true;
}

bool layout_rooms(Site *site) {
    site_open(site, site->floor->size);
    Packing packing = {site};
    Bag bag = {0};
    bool built = add_rooms(&packing, &bag);
    VEC_FREE(bag);
    packing_free(&packing);
    return built;
}
