// Walking distances in eight directions. The grid's outer ring is never entered.
#pragma once

#include "base/geometry.h"

enum { PATH_UNREACHED = 0x7fff };

// Reusable storage for a flood. Zeroed is empty.
typedef struct {
    int width, height;
    uint16_t *steps; // read through path_distance
    int32_t *queue;
    int head, tail, reach; // the queued cells that are farthest out, and how far that is
} DistanceMap;

typedef struct {
    const Point *sources; // distance 0, even where they are blocked
    int source_count;
    unsigned blocked; // cells with any of these CellFlag bits are not entered
    int limit;        // most steps to spread; 0 for no limit
    // If not NULL: may be entered even if blocked, and the flood heads for it and stops there. Only the cells
    // that path_step leads through from the goal are then sure to have their true distance.
    const Point *goal;
} Flood;

void path_flood(DistanceMap *map, const Grid *grid, Flood flood);
// Takes a flood that had no goal further, a whole step at a time, until it has reached the grid's cell
// `until` or finds it blocked. That may be NULL, and `limit` 0 for none.
void path_flood_on(DistanceMap *map, const Point *until, int limit);
void path_free(DistanceMap *map);

// Steps to the nearest source, or PATH_UNREACHED (also for blocked cells and cells off the map).
int path_distance(const DistanceMap *map, Point at);

// The neighbour of `from` that is nearest a source, straight steps first; `from` itself if none is nearer.
Point path_step(const DistanceMap *map, Point from);
