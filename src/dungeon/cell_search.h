// Finding cells of a site to put things in.
#pragma once

#include "dungeon/site.h"

enum { RATING_REFUSED = -1000000 };
enum { CROWDING = 100 }; // what each thing already in a room takes from its rating

typedef struct {
    int (*rate)(const Site *site, Point at, const void *context); // higher is better, or RATING_REFUSED
    const void *context;
    int whim;    // up to this much is added to each rating at random
    bool blocks; // walkers will have to go round the thing
} Wish;

// Brings `from_entry` and `floor_cells` up to date. Until there is an entry, every clear cell is listed.
void survey_site(Site *site);

// The best listed cell that is still empty; false if every one is refused.
bool survey_find(Site *site, Wish wish, Point *found);
bool survey_find_among(Site *site, const PointVec *cells, Wish wish, Point *found);

// Whether a walker can do without this cell, because its open neighbours join up around it.
bool survey_can_block(const Site *site, Point at);

// Paints a cell and fills any container, unless that would bar a way or bury something. Returns whether it
// did.
bool survey_put(Site *site, Point at, TerrainRef terrain);

// Whether a flood reached the cell or, since it may be solid, a neighbour.
bool survey_can_approach(const DistanceMap *map, Point at);
