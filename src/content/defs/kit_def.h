// The ways in which a class can start a run.
#pragma once

#include "content/defs/creature_def.h"

typedef struct {
    PowerRef given_up, taken;
} PowerSwap;

typedef struct {
    DefHead head;
    ClassRef hero_class;
    LIST(PowerSwap) swaps;
    RefList powers, gear;
    RefAmountList carries;
    Traits traits;
    CreatureDef hero; // linked: the class with this kit's powers, gear, bag and bar
} KitDef;
