#include "content/load/loader.h"

enum { UNVISITED = 0, VISITING = -1 };

typedef struct {
    int first_link; // plus one; 0 if it has none
    int height;     // nodes in the longest chain from here, or one of the two marks
} Node;

typedef struct {
    Loader *loader;
    LinkVec links;
    Node *nodes;
    const char *what;
} Search;

static void visit(const Search *search, int from, int depth) {
    Node *node = &search->nodes[from];
    int tallest = 0;
    node->height = VISITING;
    for (int i = node->first_link - 1; i >= 0 && i < search->links.count; i++) {
        Link *link = &search->links.items[i];
        if (link->from != from)
            break;
        const Node *next = &search->nodes[link->to];
        if (next->height == UNVISITED && depth < DEEPEST_CHAIN)
            visit(search, link->to, depth + 1);
        link->cut = next->height <= UNVISITED || next->height >= DEEPEST_CHAIN;
        if (next->height == VISITING)
            loader_error(search->loader, link->place, "a loop of %s: '%s' leads back here", search->what,
                         link->name);
        else if (link->cut)
            loader_error(search->loader, link->place, "a chain of %s may be at most %d long", search->what,
                         DEEPEST_CHAIN);
        else
            tallest = int_max(tallest, next->height);
    }
    node->height = tallest + 1;
}

void loops_cut(Loader *loader, LinkVec links, int node_count, const char *what) {
    Search search = {loader, links, memory_alloc(node_count + 1, sizeof(Node)), what};
    for (int i = links.count; i > 0; i--)
        search.nodes[links.items[i - 1].from].first_link = i;
    EACH (const Link, link, links)
        if (search.nodes[link->from].height == UNVISITED)
            visit(&search, link->from, 1);
    free(search.nodes);
}
