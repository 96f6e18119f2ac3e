// The caverns layout: rounded chambers, with the rock between them and the vaults eroded.
#include "dungeon/steps/erosion.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

enum { EROSION_PASSES = 3, SMOOTH_NEIGHBOURS = 6, SMALLEST_POND_ROOM = 8, DIVIDER_HARDNESS = 76 };

// Rock is removed where its softness reaches this. It rises with each pass, so only soft rock erodes deeply.
static const int HARDNESS[EROSION_PASSES] = {45, 58, 68};

static Piece sketch_cavern(Site *site, Size inside) {
    Piece piece = sketch_begin(site, inside);
    sketch_blob(site, &piece);
    Rect heart = sketch_shrink(sketch_inside(&piece), inside.width / 3, inside.height / 3);
    if (int_min(inside.width, inside.height) >= SMALLEST_POND_ROOM && rng_percent(site->rng, 50)) {
        sketch_oval(site, &piece, heart, site->theme->pool);
        return piece;
    }
    for (int i = inside.width * inside.height / 40; i > 0; i--) {
        Point at = {heart.x + rng_between(site->rng, -1, heart.width)};
        at.y = heart.y + rng_below(site->rng, heart.height);
        sketch_put(site, &piece, at, site->theme->pillar);
    }
    return piece;
}

typedef struct {
    Point at, from;
} Cut;

// Rock that parts two rooms, and keeps the floor from becoming one hall.
static bool divides_rooms(const Site *site, Cut cut) {
    const Room *own = site_room(site, cut.from);
    Rect around = rect_around(cut.at, 2, site->grid.width, site->grid.height);
    EACH_POINT (at, around)
        if (site_room(site, at) != own && site_room(site, at) != site->rooms.items)
            return true;
    return false;
}

// Whether this pass opens a wall, and from which walkable neighbour. Passes beyond HARDNESS only smooth.
static bool erodes(const Site *site, Cut *cut, int softness, int pass) {
    int open = 0;
    bool reached = false;
    bool by_passage = false;
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        Point next = point_add(cut->at, DIRECTIONS[side]);
        open += !site_marked(site, next, MARK_WALL);
        if (side >= 4 || grid_has(&site->grid, next, CELL_SOLID | UNSAFE_CELLS))
            continue;
        reached = true;
        by_passage |= site_marked(site, next, MARK_PASSAGE);
        cut->from = next;
    }
    if (!reached)
        return false;
    if (pass >= EROSION_PASSES)
        return open >= SMOOTH_NEIGHBOURS || erosion_is_thin_wall(site, cut->at);
    return (by_passage && pass == 0) || softness >= DIVIDER_HARDNESS ||
           (softness >= HARDNESS[pass] && !divides_rooms(site, *cut));
}

static void erode_rock(Site *site) {
    uint8_t *kept = erosion_find_kept(site);
    uint8_t *noise = erosion_noise(site);
    VEC(Cut) cuts = {0};
    Rect inside = site_inside(site);
    for (int pass = 0; pass < EROSION_PASSES + 2; pass++, cuts.count = 0) {
        EACH_POINT (at, inside) {
            int index = grid_index(&site->grid, at);
            Cut cut = {at};
            if (site_marked(site, at, MARK_WALL) && !kept[index] && erodes(site, &cut, noise[index], pass))
                VEC_PUSH(cuts, cut);
        }
        // Each cut is tested again, or two rooms could erode one dividing wall from both sides in a pass.
        EACH (Cut, cut, cuts) {
            if (!erodes(site, cut, noise[grid_index(&site->grid, cut->at)], pass))
                continue;
            site_dig(site, cut->at);
            site->room_at[grid_index(&site->grid, cut->at)] =
                site->room_at[grid_index(&site->grid, cut->from)];
        }
    }
    VEC_FREE(cuts);
    free(noise);
    free(kept);
}

const Style CAVERNS_STYLE = {NULL,
                             sketch_cavern,
                             erode_rock,
                             .chamber_percent = 45,
                             .least = {5, 5},
                             .most = {12, 10},
                             .spacing = {1, 1},
                             .erodes_walls = true};
