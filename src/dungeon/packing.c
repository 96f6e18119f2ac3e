#include "dungeon/packing.h"

#include "dungeon/steps/sketch.h"

#include <limits.h>

// In the cost of a place, a cell of passage weighs as much as this many cells of distance.
enum { PASSAGE_COST = 3 };
enum { SPINE_ROOM_SIDE = 12 };

// A piece, measured for fitting.
typedef struct {
    Ports ports;
    Ports by_side[SIDE_COUNT];
    bool sealed;       // has no ways in but its ports
    VEC(int) open;     // the rim of its open cells, as offsets on the site from its origin
    Point least, most; // the corners of the box around them
} Footprint;

typedef struct {
    Point origin;
    Port from;
    int length;
    int cost;
} Fit;

// Whether an open cell touches a wall. Only these are tested when fitting a piece, since a room that overlaps
// its middle overlaps its rim too.
static bool is_rim(const Piece *piece, Point at) {
    for (int side = 0; side < SIDE_COUNT; side++)
        if (piece_is_wall(piece, point_add(at, DIRECTIONS[side])))
            return true;
    return false;
}

static Footprint measure(const Site *site, const Piece *piece) {
    Footprint shape = {.least = {piece->width, piece->height}};
    shape.sealed = ports_of_piece(site, piece, &shape.ports);
    EACH (const Port, port, shape.ports)
        VEC_PUSH(shape.by_side[port->side], *port);
    EACH_POINT (at, piece_bounds(piece)) {
        if (piece_tile(piece, at)->wall || !is_rim(piece, at))
            continue;
        VEC_PUSH(shape.open, grid_index(&site->grid, at));
        shape.least = (Point){int_min(shape.least.x, at.x), int_min(shape.least.y, at.y)};
        shape.most = (Point){int_max(shape.most.x, at.x), int_max(shape.most.y, at.y)};
    }
    return shape;
}

// The origins that keep a shape inside the outer wall, whose north side is two cells thick.
static Rect origins_on_site(const Site *site, const Footprint *shape) {
    Point span = point_subtract(shape->most, shape->least);
    Rect inside = sketch_spine_inside(site);
    Rect origins = {inside.x - shape->least.x, inside.y - shape->least.y, inside.width - span.x,
                    inside.height - span.y};
    // Islands and platforms keep a cell from the outer wall, so that the pool surrounds them.
    int moat = site->style->has_bridges && site->complexity == COMPLEXITY_FULL;
    return sketch_shrink(origins, moat, moat);
}

static bool is_vacant(const Site *site, const Footprint *shape, Point origin) {
    int base = grid_index(&site->grid, origin);
    // From both ends at once, since a clash is most often at an edge.
    for (int low = 0, high = shape->open.count - 1; low <= high; low++, high--)
        if ((site->marks.cells[base + shape->open.items[low]] |
             site->marks.cells[base + shape->open.items[high]]) &
            MARK_CLAIMED)
            return false;
    return true;
}

static bool fit_first_room(Site *site, const Footprint *shape, Fit *fit) {
    Rect origins = origins_on_site(site, shape);
    if (origins.width < 1 || origins.height < 1)
        return false;
    Point shift = {0};
    shift.x = rng_below(site->rng, origins.width);
    shift.y = rng_below(site->rng, origins.height);
    // A room with one way in turns its back to the edge.
    Point edge = DIRECTIONS[shape->ports.count == 1 ? port_opposite(shape->ports.items[0].side)
                                                    : rng_below(site->rng, SIDE_COUNT)];
    fit->origin = (Point){origins.x + int_clamp(shift.x + edge.x * origins.width, 0, origins.width - 1),
                          origins.y + int_clamp(shift.y + edge.y * origins.height, 0, origins.height - 1)};
    return true;
}

static void try_passage(const Packing *packing, const Footprint *shape, Port from, int length, Fit *best) {
    const Site *site = packing->site;
    Rect origins = origins_on_site(site, shape);
    Point end = port_ahead(from, length + 1);
    EACH (const Port, port, shape->by_side[port_opposite(from.side)]) {
        Point origin = point_subtract(end, port->at);
        if (!rect_contains(origins, origin))
            continue;
        // Both centres are doubled, to stay whole.
        int across = 2 * (origin.x - packing->focus.x) + shape->least.x + shape->most.x;
        int down = 2 * (origin.y - packing->focus.y) + shape->least.y + shape->most.y;
        int cost = abs(across) + abs(down) + 2 * PASSAGE_COST * length;
        if (cost < best->cost && is_vacant(site, shape, origin))
            *best = (Fit){origin, from, length, cost};
    }
}

// Returns false once nothing can ever be built beyond the port.
static bool try_port(const Packing *packing, const Footprint *shape, Port from, Fit *best) {
    const Site *site = packing->site;
    if (packing->host && site_room(site, from.at) != &site->rooms.items[packing->host])
        return true;
    // No room beyond this port could have its centre near enough to the focus.
    Point off = point_subtract(from.at, packing->focus);
    Point span = point_subtract(shape->most, shape->least);
    if (2 * (abs(off.x) + abs(off.y)) - span.x - span.y >= best->cost)
        return true;
    bool has_space = false;
    int longest = site_room(site, from.at)->closed ? 0 : passage_max_length(site, from);
    for (int length = 1; length <= longest; length++) {
        if (site_marked(site, port_ahead(from, length + 1), MARK_CLAIMED))
            continue;
        has_space = true;
        try_passage(packing, shape, from, length, best);
    }
    return has_space;
}

static bool fit_next_room(Packing *packing, const Footprint *shape, Fit *fit) {
    fit->cost = INT_MAX;
    int kept = 0;
    for (int i = 0; i < packing->growing.count; i++)
        if (try_port(packing, shape, packing->growing.items[i], fit))
            packing->growing.items[kept++] = packing->growing.items[i];
    packing->growing.count = kept;
    return fit->cost != INT_MAX;
}

static void build(Packing *packing, const Piece *piece, const Footprint *shape, Fit fit) {
    Site *site = packing->site;
    site_stamp(site, piece, fit.origin);
    EACH_POINT (at, piece_bounds(piece)) {
        const PieceTile *tile = piece_tile(piece, at);
        if (tile->wall)
            continue;
        site_mark(site, point_add(fit.origin, at), MARK_CLAIMED);
        if (is_rim(piece, at))
            passage_claim(site, point_add(fit.origin, at));
        if (!shape->sealed && port_is_doorstep(site, tile))
            site_mark(site, point_add(fit.origin, at), MARK_DOORSTEP);
    }
    EACH (const Port, port, shape->ports) {
        Port placed = {point_add(fit.origin, port->at), port->side};
        VEC_PUSH(packing->ports, placed);
        VEC_PUSH(packing->growing, placed);
    }
    if (fit.length > 0)
        passage_dig(site, fit.from, fit.length, piece->entrance);
    site->rooms.items[site->rooms.count - 1].closed = piece->entrance != 0;
}

static void release(Footprint *shape, Piece *piece) {
    VEC_FREE(shape->ports);
    for (int side = 0; side < SIDE_COUNT; side++)
        VEC_FREE(shape->by_side[side]);
    VEC_FREE(shape->open);
    piece_free(piece);
}

void packing_add_spine(Packing *packing, Piece piece) {
    Footprint shape = measure(packing->site, &piece);
    build(packing, &piece, &shape, (Fit){0});
    site_divide_room(packing->site, SPINE_ROOM_SIDE);
    release(&shape, &piece);
}

bool packing_add(Packing *packing, Piece piece) {
    Footprint shape = measure(packing->site, &piece);
    Fit fit = {0};
    bool first = packing->site->rooms.count == 1;
    bool fits = shape.ports.count > 0 &&
                (first ? fit_first_room(packing->site, &shape, &fit) : fit_next_room(packing, &shape, &fit));
    if (fits)
        build(packing, &piece, &shape, fit);
    if (first)
        packing->focus = point_add(fit.origin, (Point){piece.width / 2, piece.height / 2});
    release(&shape, &piece);
    return fits;
}

void packing_free(Packing *packing) {
    VEC_FREE(packing->ports);
    VEC_FREE(packing->growing);
}
