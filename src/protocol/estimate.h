// A situation, real or imagined, in which a player wants to know what a formula would come to.
#pragma once

#include "protocol/scene.h"

// A player cannot see how long another creature's status will last, so an estimate takes it to be this long.
enum { ESTIMATED_STATUS_ROUNDS = 3 };

// An imagined change of terrain. Zeroed is none.
typedef struct {
    TerrainRef from, to;
    bool in_one_cell; // otherwise wherever there is `from`
    Point cell;
} TerrainChange;

typedef struct {
    const ActorView *view; // NULL for nobody
    const int *stats;      // STAT_COUNT of them
} EstimatedActor;

typedef struct {
    EstimatedActor user, target;
    Point cell;   // the one affected
    int amount;   // of the hook
    int distance; // to the target, if it is not to be measured; otherwise 0
    TerrainChange terrain;
    int marked; // the number in every mark; 0 reads the real ones
} Situation;
