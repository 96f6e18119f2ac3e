// Finds loops and overlong chains among things that name one another, such as records and their bases.
#pragma once

#include "content/load/loader.h"

// One thing naming another.
typedef struct {
    int from, to; // nodes count from 1
    Place place;
    const char *name; // of `to`
    bool cut;
} Edge;
typedef VEC(Edge) EdgeVec;

// Reports and cuts each edge that closes a loop or makes a chain longer than DEEPEST_CHAIN. `edges` are in
// rising order of `from`.
void loops_cut(Loader *loader, EdgeVec edges, int node_count, const char *what);
