// A port is a place where a passage may leave a room. This finds ports and digs the passages. Passages are
// straight. They keep one cell of wall to their east and west and two to their north and south, so that every
// wall face has a top.
#pragma once

#include "dungeon/styles/style.h"

enum { SIDE_COUNT = 4, LONGEST_PASSAGE = 7 };

typedef struct {
    Point at; // the room's last open cell
    int side; // the way out, an index into DIRECTIONS
} Port;
typedef VEC(Port) Ports;

static inline int port_opposite(int side) {
    return (side + 2) % SIDE_COUNT;
}

static inline Point port_ahead(Port port, int steps) {
    return (Point){port.at.x + DIRECTIONS[port.side].x * steps, port.at.y + DIRECTIONS[port.side].y * steps};
}

// Whether a passage may end on this tile.
bool port_is_doorstep(const Site *site, const PieceTile *tile);

// Adds a piece's ports, in its own coordinates. Returns true if they are gaps drawn in its outline, which are
// then its only ways in.
bool ports_of_piece(const Site *site, const Piece *piece, Ports *ports);

// How many cells can be dug from a port, up to LONGEST_PASSAGE.
int passage_max_length(const Site *site, Port port);
// An `entrance` stands in place of any door, and guards the room at the far end.
void passage_dig(Site *site, Port port, int length, TerrainRef entrance);
// Keeps other rooms at a wall's distance from an open cell.
void passage_claim(Site *site, Point at);

// Digs passages between neighbouring rooms that are a long walk apart, and returns how many.
int passage_add_loops(Site *site, Ports *ports);
