#include "dungeon/ports.h"

// Walks that are no longer than this are not worth a short cut.
enum { SHORTEST_DETOUR = 13 };

static bool runs_east_west(Port port) {
    return DIRECTIONS[port.side].x != 0;
}

// The cells that must be wall for the passage to run through the cell `steps` ahead.
static Rect cross_section(Port port, int steps) {
    Point at = port_ahead(port, steps);
    return runs_east_west(port) ? (Rect){at.x, at.y - 2, 1, 5} : (Rect){at.x - 1, at.y, 3, 1};
}

static unsigned tile_flags(const Site *site, const Tile *tile) {
    return content_terrain_flags(site->content, tile->ground) |
           content_terrain_flags(site->content, tile->prop);
}

bool port_is_doorstep(const Site *site, const Tile *tile) {
    return !tile->wall && !tile->busy && !tile_flags(site, tile) &&
           !(tile->prop && content_terrain(site->content, tile->prop)->look == LOOK_PROP);
}

static bool faces_outward(const Piece *piece, Port port) {
    for (int steps = 1; rect_contains(piece_bounds(piece), port_ahead(port, steps)); steps++) {
        Rect section = cross_section(port, steps);
        EACH_POINT (at, section)
            if (!piece_is_wall(piece, at))
                return false;
    }
    return true;
}

static bool is_gap(const Site *site, const Piece *piece, Port port) {
    return !rect_contains(piece_bounds(piece), port_ahead(port, 1)) &&
           !(tile_flags(site, piece_tile(piece, port.at)) & UNSAFE_CELLS);
}

static bool is_possible(const Site *site, const Piece *piece, Port port) {
    return !(tile_flags(site, piece_tile(piece, port.at)) & UNSAFE_CELLS) && faces_outward(piece, port);
}

// Through undecorated wall, and not in a corner.
static bool is_handsome(const Site *site, const Piece *piece, Port port) {
    Point ahead = port_ahead(port, 1);
    Point along = DIRECTIONS[(port.side + 1) % SIDE_COUNT];
    return rect_contains(piece_bounds(piece), ahead) && !piece_tile(piece, ahead)->legend &&
           port_is_doorstep(site, piece_tile(piece, port.at)) &&
           piece_is_wall(piece, point_add(port.at, along)) ==
               piece_is_wall(piece, point_subtract(port.at, along)) &&
           faces_outward(piece, port);
}

bool ports_of_piece(const Site *site, const Piece *piece, Ports *ports) {
    Ports edges = {0};
    EACH_POINT (at, piece_bounds(piece))
        for (int side = 0; side < SIDE_COUNT && !piece_tile(piece, at)->wall; side++)
            if (piece_is_wall(piece, point_add(at, DIRECTIONS[side])))
                VEC_PUSH(edges, (Port){at, side});
    static bool (*const BEST_FIRST[])(const Site *, const Piece *, Port) = {is_gap, is_handsome, is_possible};
    int tried = 0;
    for (; tried < COUNT_OF(BEST_FIRST) && ports->count == 0; tried++)
        EACH (const Port, edge, edges)
            if (BEST_FIRST[tried](site, piece, *edge))
                VEC_PUSH(*ports, *edge);
    VEC_FREE(edges);
    return tried == 1;
}

int passage_room(const Site *site, Port port) {
    for (int steps = 1; steps <= LONGEST_PASSAGE; steps++) {
        if (!rect_contains(site_inside(site), port_ahead(port, steps)))
            return steps - 1;
        Rect section = cross_section(port, steps);
        EACH_POINT (at, section)
            if (grid_contains(&site->grid, at) && !site_marked(site, at, MARK_WALL))
                return steps - 1;
    }
    return LONGEST_PASSAGE;
}

void passage_claim(Site *site, Point at) {
    for (int y = int_max(0, at.y - 2); y <= int_min(site->grid.height - 1, at.y + 2); y++)
        for (int x = at.x - 1; x <= at.x + 1; x++)
            site_mark(site, (Point){x, y}, MARK_CLAIMED);
}

static bool wants_door(Site *site, Point from, Point to) {
    if (grid_has(&site->grid, from, CELL_SOLID) || grid_has(&site->grid, to, CELL_SOLID))
        return false;
    // A door keeps whatever is drawn in the next room out of sight of the stairs.
    const Room *first = site->entry_chosen ? site_room(site, site->blueprint->entry) : NULL;
    return site_room(site, from) == first || site_room(site, to) == first ||
           rng_percent(site->rng, site->theme->door_chance);
}

void passage_dig(Site *site, Port port, int length) {
    for (int steps = 0; steps <= length + 1; steps++)
        site_mark(site, port_ahead(port, steps), MARK_PASSAGE);
    for (int steps = 1; steps <= length; steps++) {
        site_dig(site, port_ahead(port, steps));
        passage_claim(site, port_ahead(port, steps));
    }
    // At the south end a door stands in the wall's face.
    if (wants_door(site, port.at, port_ahead(port, length + 1)))
        site_paint(site, port_ahead(port, DIRECTIONS[port.side].y > 0 ? length : 1), site->theme->door);
}

static bool makes_loop(Site *site, Port port, int length) {
    Point end = port_ahead(port, length + 1);
    if (length == 0 || !site_marked(site, end, MARK_DOORSTEP) || site_room(site, end)->closed ||
        site_room(site, port.at)->closed || site_room(site, end) == site_room(site, port.at) ||
        site_ground(site, port_ahead(port, length)) != site->theme->wall)
        return false;
    path_flood(&site->scratch, &site->grid,
               (Flood){&port.at, 1, UNSAFE_CELLS, SHORTEST_DETOUR + length, &end});
    return path_distance(&site->scratch, end) == PATH_UNREACHED;
}

int passage_add_loops(Site *site, Ports *ports) {
    int loops = 0;
    while (ports->count > 0) {
        Port *drawn = &ports->items[rng_below(site->rng, ports->count)];
        Port port = *drawn;
        *drawn = ports->items[--ports->count];
        int length = passage_room(site, port);
        if (makes_loop(site, port, length)) {
            passage_dig(site, port, length);
            loops++;
        }
    }
    return loops;
}
