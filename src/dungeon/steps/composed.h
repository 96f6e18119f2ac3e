// Places composed packs: each in the open, away from other foes, facing the way that the hero will come, with
// the ground that it brings and perhaps a stake to guard.
#pragma once

#include "dungeon/steps/group_pool.h"

typedef struct {
    GroupPool *pool;
    uint8_t *room_to_fight; // by cell: how many cells around it can be walked on
    PointVec sigils;
    MonsterRef stake; // that is still to be placed
} Composer;

// The site's cell lists must be up to date.
Composer composer_open(GroupPool *pool);
void composer_close(Composer *composer);
// Places one pack, its leader first. False if there is no space for any.
bool composer_place(Composer *composer);
