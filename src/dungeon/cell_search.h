// Finds cells of a site to put things in. The caller gives a function that rates a cell, and the best free
// cell wins, so each rule of placement is one small rating function.
#pragma once

#include "dungeon/site.h"

enum { RATING_REFUSED = -1000000 };
enum { CROWDING = 100 }; // what each thing already in a room takes from its rating

typedef struct {
    int (*rate)(const Site *site, Point at, const void *context); // higher is better, or RATING_REFUSED
    const void *context;
    int jitter;  // up to this much is added to each rating at random
    bool blocks; // the thing bars its cell, so it must not cut off a way
} CellSearch;

// Brings `from_entry` and `floor_cells` up to date. Until there is an entry, every clear cell is listed.
void cell_search_refresh(Site *site);

// The best listed cell that is still empty; false if every one is refused.
bool cell_search_best(Site *site, CellSearch search, Point *found);
bool cell_search_best_among(Site *site, const PointVec *cells, CellSearch search, Point *found);
// As cell_search_best, but a confined monster is put on its own terrain, near a shore.
bool cell_search_for_monster(Site *site, MonsterRef monster, CellSearch search, Point *found);

// Whether the cell can be blocked without cutting off a way: its open neighbours join up around it.
bool cell_can_be_blocked(const Site *site, Point at);

// Paints a cell and fills any container, unless that would bar a way or bury something. Returns whether it
// did.
bool cell_try_paint(Site *site, Point at, TerrainRef terrain);

// Whether a flood reached the cell or, since it may be solid, a neighbour.
bool cell_can_be_approached(const DistanceMap *map, Point at);
