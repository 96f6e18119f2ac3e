// Finding cells of a site to put things in.
#pragma once

#include "dungeon/site.h"

enum { RATING_REFUSED = -1000000 };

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

// Whether a walker can do without this cell, because its open neighbours join up around it.
bool survey_can_block(const Site *site, Point at);
