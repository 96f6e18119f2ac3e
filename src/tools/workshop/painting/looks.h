// What a painting's recipes come to in the data as it now is.
#pragma once

#include "tools/workshop/painting/painting.h"

// A mix or a pick looks like its first choice.
typedef struct {
    TerrainRef ground, prop;
    MonsterRef monster;
    ItemRef item;
    HazardRef hazard;
    FloorRef leads_to; // of stairs that have a way of their own
    unsigned marks;    // a bit for each LegendKind that it has
    bool varies;
    bool is_passable;    // safely, given any key; of one that varies, in any of its choices
    const char *missing; // an id that the data lacks, or NULL
} CellLook;

static inline bool look_has(const CellLook *look, LegendKind kind) {
    return (look->marks >> kind & 1U) != 0;
}

// 0 if it names no record, or one that the data lacks. Stairs to a floor give that floor.
DefRef ingredient_ref(const Content *content, const Ingredient *part);
// By RecipeIndex.
const CellLook *painting_looks(const Painting *painting, const Content *content, Arena *arena);
