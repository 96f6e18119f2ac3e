// What a seed lets one floor's groups be made of.
#pragma once

#include "dungeon/site.h"

typedef VEC(RefAmount) Weights;

typedef struct {
    Site *site;
    Weights monsters;
    Weights groups;   // the floor's `monster` and `pack` lines. A pack has a negative `ref`
    Weights composed; // packs
    Weights strays;   // those of `groups` that no composed pack stands for
    int elites_left, rivals_left;
} GroupPool;

static inline RefAmountList weights_list(Weights weights) {
    return (RefAmountList){weights.items, weights.count};
}

GroupPool group_pool_gather(Site *site);
void group_pool_free(GroupPool *pool);

// Whether the next group of a floor with composed packs is a stray. Strays keep their share of all the lines.
bool group_pool_draws_stray(GroupPool *pool);
// Makes a composed pack unlikely to come again.
void group_pool_note_use(GroupPool *pool, PackRef pack);
// The member itself or, if the floor lacks it, the most alike of those that it has; 0 for none.
MonsterRef group_pool_cast(GroupPool *pool, const Posted *member);
// Makes an elite of a leader, while the floor has any left.
void group_pool_promote(GroupPool *pool, Placement *leader);
