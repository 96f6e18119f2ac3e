// What a seed lets one floor's groups be made of.
#pragma once

#include "dungeon/site.h"

typedef VEC(RefAmount) Weights;

typedef struct {
    Site *site;
    Weights monsters;
    Weights groups;       // the floor's `monster` and `pack` lines. A pack has a negative `ref`
    Weights composed;     // packs
    Weights strays;       // those of `groups` that no composed pack stands for
    VEC(Placement) lairs; // taken off the floor, if it has composed packs
    int elites_left, rivals_left;
} GroupPool;

static inline RefAmountList weights_list(Weights weights) {
    return (RefAmountList){weights.items, weights.count};
}

// Call before the site's cells are listed, since it may free some.
GroupPool group_pool_gather(Site *site);
void group_pool_free(GroupPool *pool);

// Whether the next group of a floor with composed packs is a stray. Strays keep their share of all the lines.
bool group_pool_draws_stray(GroupPool *pool);
// One of the composed packs, or of those that have `member` unless that is 0; 0 if there is none. It is
// unlikely to come again.
PackRef group_pool_draw_pack(GroupPool *pool, MonsterRef member);
// The member itself or, if the floor lacks it, the most alike of those that it has; 0 for none.
MonsterRef group_pool_cast(GroupPool *pool, const Posted *member);
// Makes an elite of a leader, while the floor has any left.
void group_pool_promote(GroupPool *pool, Placement *leader);
