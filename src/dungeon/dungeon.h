// Turns a floor's definition and a seed into a Blueprint: terrain, and a list of what stands where. The game
// makes its creatures and items from that. An attempt that fails any step (build_steps.h) is thrown away
// whole and tried again, with simpler rooms after many failures.
#pragma once

#include "content/content.h"

// A monster, an item (with `count`) or a hazard. Items in a cell whose prop has `loot` lie inside that prop.
typedef struct {
    DefKind kind;
    DefRef ref;
    Point at;
    int count;
    Awareness awareness;
    EliteRef elite;
    Side defects_to; // 0 if it stays on its own side
    LootRef table;   // the loot table that the item came from
    int band;        // from 1, shared by monsters that wake and close in as one; 0 for none
    bool is_lair;    // drawn as one, so a composed pack may take its place
} Placement;

// Owns its arrays. The outer ring is solid.
typedef struct {
    ThemeRef theme;
    MonsterRef boss;
    TwistRef twist;
    int width, height;
    TerrainRef *ground, *props; // row by row; a prop of 0 is none
    Point entry;                // the stairs up, or where the hero starts
    Point exit;                 // the stairs down, if has_exit
    bool has_exit;
    Rect arena; // the cells that lie inside the boss's gates; empty without a boss
    VEC(Placement) placements;
    int attempts; // how many it took to build
    bool plain;   // plain rooms were used, as the theme's would not fit
} Blueprint;

// Depends only on the seed and the floor's own id and definition. After bounded attempts it gives up, adds an
// error that names the floor, and leaves nothing to free.
bool dungeon_generate(const Content *content, FloorRef floor, uint64_t seed, Blueprint *blueprint,
                      Diagnostics *diagnostics);

// The same, with what a stair has drawn for it.
bool dungeon_generate_promised(const Content *content, FloorRef floor, uint64_t seed, Promise promise,
                               Blueprint *blueprint, Diagnostics *diagnostics);

// Only generating a floor shows that its definition is impossible. This tries each with every vault and
// resident that is left to chance.
void dungeon_check(const Content *content, uint64_t seed, Diagnostics *diagnostics);

// A scenario's map, with its spawns; `entry` is its `@`.
void dungeon_from_scenario(const Content *content, const ScenarioDef *scenario, Blueprint *blueprint);

void blueprint_free(Blueprint *blueprint);
