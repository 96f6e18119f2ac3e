// How floors are joined, and what a stair promises of the floor below.
#pragma once

#include "content/defs/effect_def.h"

// The most stairs that one fork shows.
enum { MOST_STAIRS = 4 };

// A way down besides the usual one.
typedef struct {
    DefHead head;
    RefList from; // with none, every floor that leads to the one which `to` is beside
    FloorRef to;
    TerrainRef stairs; // 0 for a choice at the floor's main stairs
    ItemRef key;
    Formula when;
} WayDef;

// An edge of the graph of floors.
typedef struct {
    FloorRef to;
    WayRef way;        // 0 for one of the floor's `leads_to`
    TerrainRef stairs; // the way's; 0 for the main stairs
} Exit;

// One of the uniques that a theme's floors draw from.
typedef struct {
    MonsterRef monster;
    VaultRef lair;
    int from_depth;
} PooledUnique;

typedef struct {
    DefHead head;
    SpriteRef icon;
    int weight, from_depth;
    RefList prizes;
    RefAmountList items;
} RewardDef;

typedef struct {
    DefHead head;
    SpriteRef icon;
    int weight, from_depth;
    RewardRef reward;
    LIST(Pool) unrested;
    int hunter_rounds; // 0 leaves the floor's
    MonsterRef stake;
    int stake_rounds; // 0 for no limit
    EffectList effects;
} WagerDef;

// What one stair has drawn for the floor that it leads to.
typedef struct {
    bool is_drawn; // otherwise the floor is as its record has it
    MonsterRef unique;
    TwistRef twist;
    RewardRef reward;
    WagerRef wager;
} Promise;
