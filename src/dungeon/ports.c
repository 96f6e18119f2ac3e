#include "dungeon/ports.h"

#include "dungeon/steps/sketch.h"

// Walks that are no longer than this are not worth a short cut.
enum { SHORTEST_DETOUR = 13 };

static bool runs_east_west(Port port) {
    return DIRECTIONS[port.side].x != 0;
}

// The cells that must be wall for the passage to run through the cell `steps` ahead.
static Rect cross_section(const Site *site, Port port, int steps) {
    int thickness = site->style->erodes_walls ? 1 : 2;
    Point at = port_ahead(port, steps);
    return runs_east_west(port) ? (Rect){at.x, at.y - thickness, 1, 2 * thickness + 1}
                                : (Rect){at.x - 1, at.y, 3, 1};
}

static unsigned tile_flags(const Site *site, const PieceTile *tile) {
    return content_cell_flags(site->content, tile->ground, tile->prop);
}

bool port_is_doorstep(const Site *site, const PieceTile *tile) {
    return !tile->wall && !tile->places_things && !tile_flags(site, tile) &&
           !(tile->prop && content_terrain(site->content, tile->prop)->look == LOOK_PROP);
}

static bool faces_outward(const Site *site, const Piece *piece, Port port) {
    for (int steps = 1;
         steps <= LONGEST_PASSAGE && rect_contains(piece_bounds(piece), port_ahead(port, steps)); steps++) {
        Rect section = cross_section(site, port, steps);
        EACH_POINT (at, section)
            if (!piece_is_wall(piece, at))
                return false;
    }
    return true;
}

static bool is_gap(const Site *site, const Piece *piece, Port port) {
    const PieceTile *tile = piece_tile(piece, port.at);
    return !rect_contains(piece_bounds(piece), port_ahead(port, 1)) &&
           (!(tile_flags(site, tile) & UNSAFE_CELLS) || content_terrain(site->content, tile->prop)->key);
}

static bool is_possible(const Site *site, const Piece *piece, Port port) {
    return !(tile_flags(site, piece_tile(piece, port.at)) & UNSAFE_CELLS) && faces_outward(site, piece, port);
}

// A port looks best if it leads through undecorated wall, and is not in a corner.
static bool is_preferred(const Site *site, const Piece *piece, Port port) {
    Point ahead = port_ahead(port, 1);
    Point along = DIRECTIONS[(port.side + 1) % SIDE_COUNT];
    return rect_contains(piece_bounds(piece), ahead) && !piece_tile(piece, ahead)->legend &&
           port_is_doorstep(site, piece_tile(piece, port.at)) &&
           piece_is_wall(piece, point_add(port.at, along)) ==
               piece_is_wall(piece, point_subtract(port.at, along)) &&
           faces_outward(site, piece, port);
}

bool ports_of_piece(const Site *site, const Piece *piece, Ports *ports) {
    Ports edges = {0};
    EACH_POINT (at, piece_bounds(piece))
        for (int side = 0; side < SIDE_COUNT && !piece_tile(piece, at)->wall; side++)
            if (piece_is_wall(piece, point_add(at, DIRECTIONS[side])))
                VEC_PUSH(edges, (Port){at, side});
    static bool (*const BEST_FIRST[])(const Site *, const Piece *, Port) = {is_gap, is_preferred,
                                                                            is_possible};
    int tried = 0;
    for (; tried < COUNT_OF(BEST_FIRST) && ports->count == 0; tried++)
        EACH (const Port, edge, edges)
            if (BEST_FIRST[tried](site, piece, *edge))
                VEC_PUSH(*ports, *edge);
    VEC_FREE(edges);
    return tried == 1;
}

int passage_max_length(const Site *site, Port port) {
    for (int steps = 1; steps <= LONGEST_PASSAGE; steps++) {
        if (!rect_contains(site_inside(site), port_ahead(port, steps)))
            return steps - 1;
        Rect section = cross_section(site, port, steps);
        EACH_POINT (at, section)
            if (grid_contains(&site->grid, at) && (!site_marked(site, at, MARK_WALL) ||
                                                   (site_prop(site, at) && site_prop_def(site, at)->secret)))
                return steps - 1;
    }
    return LONGEST_PASSAGE;
}

void passage_claim(Site *site, Point at) {
    Point reach = point_add((Point){1, 2}, site->style->spacing);
    int east = int_min(site->grid.width - 1, at.x + reach.x);
    for (int y = int_max(0, at.y - reach.y); y <= int_min(site->grid.height - 1, at.y + reach.y); y++)
        for (int x = int_max(0, at.x - reach.x); x <= east; x++)
            site_mark(site, (Point){x, y}, MARK_CLAIMED);
}

// How many steps along the passage its door stands; 0 for no door.
static int door_step(Site *site, Port port, int length) {
    Point to = port_ahead(port, length + 1);
    if (grid_has(&site->grid, port.at, CELL_SOLID) || grid_has(&site->grid, to, CELL_SOLID))
        return 0;
    const Room *near = site_room(site, port.at);
    const Room *far = site_room(site, to);
    bool eroded = site->style->erodes_walls;
    if (eroded && near->kind != ROOM_WALLED && far->kind != ROOM_WALLED)
        return 0;
    // A door keeps whatever is drawn in the next room out of sight of the stairs.
    const Room *first = site->entry_room ? &site->rooms.items[site->entry_room] : NULL;
    if (near != first && far != first && !rng_percent(site->rng, site->theme->door_chance))
        return 0;
    // At the south end a door stands in the wall's face.
    bool at_far_end = eroded ? far == first || near->kind != ROOM_WALLED : DIRECTIONS[port.side].y > 0;
    return at_far_end ? length : 1;
}

static void dig_lane(Site *site, Port port, int length) {
    for (int steps = 0; steps <= length + 1; steps++)
        site_mark(site, port_ahead(port, steps), MARK_PASSAGE);
    for (int steps = 1; steps <= length; steps++) {
        site_dig(site, port_ahead(port, steps));
        passage_claim(site, port_ahead(port, steps));
    }
}

// The passage belongs to the room that it guards, so that it keeps its walls too. A bridge has none to keep.
static void add_entrance(Site *site, Port port, int length, TerrainRef entrance) {
    Point at = port_ahead(port, site->style->has_bridges ? length : 1);
    int room = site->room_at[grid_index(&site->grid, port_ahead(port, length + 1))];
    for (int steps = 2; steps <= length && !site->style->has_bridges; steps++)
        site->room_at[grid_index(&site->grid, port_ahead(port, steps))] = room;
    if (content_terrain(site->content, entrance)->secret) {
        site_paint(site, at, site->theme->wall);
        site_mark(site, at, MARK_WALL);
    }
    site_paint(site, at, entrance);
}

static bool joins_generated_rooms(const Site *site, Port port, int length) {
    Point to = port_ahead(port, length + 1);
    return site_marked(site, port.at, MARK_DOORSTEP) && site_marked(site, to, MARK_DOORSTEP) &&
           site_room(site, port.at)->kind == ROOM_GENERATED && site_room(site, to)->kind == ROOM_GENERATED &&
           passage_max_length(site, port) == length;
}

void passage_dig(Site *site, Port port, int length, TerrainRef entrance) {
    Point along = DIRECTIONS[(port.side + 1) % SIDE_COUNT];
    Port lanes[] = {{point_add(port.at, along), port.side}, {point_subtract(port.at, along), port.side}};
    bool wide[COUNT_OF(lanes)];
    for (int i = 0; i < COUNT_OF(lanes); i++)
        wide[i] = site->style->wide_passages && joins_generated_rooms(site, lanes[i], length);
    for (int i = 0; i < COUNT_OF(lanes); i++)
        if (wide[i])
            dig_lane(site, lanes[i], length);
    dig_lane(site, port, length);
    int door = entrance || wide[0] || wide[1] ? 0 : door_step(site, port, length);
    if (door)
        site_paint(site, port_ahead(port, door), site->theme->door);
    if (entrance)
        add_entrance(site, port, length, entrance);
}

// Whether a port lies beside one already found not to be worth a short cut. It is then skipped, as it would
// save hardly more, and measuring walks is most of the cost of adding loops.
static bool is_beside_short_walk(const Ports *short_walks, Port port, int length) {
    EACH (const Port, other, *short_walks)
        if (point_steps(other->at, other->side == port.side ? port.at : port_ahead(port, length + 1)) <= 2 &&
            (other->side == port.side || other->side == port_opposite(port.side)))
            return true;
    return false;
}

static bool makes_loop(Site *site, Ports *short_walks, Port port, int length) {
    Point end = port_ahead(port, length + 1);
    if (length == 0 || !site_marked(site, end, MARK_DOORSTEP) || site_room(site, end)->closed ||
        site_room(site, port.at)->closed || site_room(site, end) == site_room(site, port.at) ||
        site_ground(site, port_ahead(port, length)) != site->theme->wall ||
        is_beside_short_walk(short_walks, port, length))
        return false;
    path_flood(&site->scratch, &site->grid,
               (Flood){&port.at, 1, UNSAFE_CELLS, SHORTEST_DETOUR + length, &end});
    if (path_distance(&site->scratch, end) == PATH_UNREACHED)
        return true;
    VEC_PUSH(*short_walks, port);
    return false;
}

int passage_add_loops(Site *site, Ports *ports) {
    int loops = 0;
    Ports short_walks = {0};
    while (ports->count > 0) {
        Port *drawn = &ports->items[rng_below(site->rng, ports->count)];
        Port port = *drawn;
        *drawn = ports->items[--ports->count];
        int length = passage_max_length(site, port);
        if (makes_loop(site, &short_walks, port, length)) {
            passage_dig(site, port, length, 0);
            loops++;
        }
    }
    VEC_FREE(short_walks);
    return loops;
}
