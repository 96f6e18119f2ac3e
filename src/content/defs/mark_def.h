// A name under which a creature remembers cells, creatures or numbers.
#pragma once

#include "content/defs/refs.h"

enum { MOST_MARK_VALUES = 16 };

typedef enum { HOLDS_CELL, HOLDS_CREATURE, HOLDS_NUMBER } MarkHolds;
// Which of its values a mark stands for.
typedef enum { RECALL_NEWEST, RECALL_OLDEST, RECALL_NEXT, RECALL_EACH } MarkRecall;

typedef struct {
    DefHead head;
    MarkHolds holds; // a cell or a creature also carries a number
    int duration;    // rounds that each value lasts; 0 for ever
    int keeps;
    MarkRecall recalls;
    bool per_floor; // it is unset on any floor but that where it was set
    bool drawn;
    bool on_hud;
    Colour colour;
    SpriteRef icon;
} MarkDef;
