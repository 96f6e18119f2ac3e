#include "content/link/loops.h"

enum { UNVISITED = 0, VISITING = -1 };

typedef struct {
    int first_edge; // plus one; 0 if it has none
    int height;     // nodes in the longest chain from here, or one of the two marks
} Node;

typedef struct {
    Loader *loader;
    EdgeVec edges;
    Node *nodes;
    const char *what;
} Search;

static void visit(const Search *search, int from, int depth) {
    Node *node = &search->nodes[from];
    int tallest = 0;
    node->height = VISITING;
    for (int i = node->first_edge - 1; i >= 0 && i < search->edges.count; i++) {
        Edge *edge = &search->edges.items[i];
        if (edge->from != from)
            break;
        const Node *next = &search->nodes[edge->to];
        if (next->height == UNVISITED && depth < DEEPEST_CHAIN)
            visit(search, edge->to, depth + 1);
        edge->cut = next->height <= UNVISITED || next->height >= DEEPEST_CHAIN;
        if (next->height == VISITING)
            loader_error(search->loader, edge->place, "a loop of %s: '%s' leads back here", search->what,
                         edge->name);
        else if (edge->cut)
            loader_error(search->loader, edge->place, "a chain of %s may be at most %d long", search->what,
                         DEEPEST_CHAIN);
        else
            tallest = int_max(tallest, next->height);
    }
    node->height = tallest + 1;
}

void loops_cut(Loader *loader, EdgeVec edges, int node_count, const char *what) {
    Search search = {loader, edges, memory_alloc(node_count + 1, sizeof(Node)), what};
    for (int i = edges.count; i > 0; i--)
        search.nodes[edges.items[i - 1].from].first_edge = i;
    EACH (const Edge, edge, edges)
        if (search.nodes[edge->from].height == UNVISITED)
            visit(&search, edge->from, 1);
    free(search.nodes);
}
