// Resources: the pools that powers are paid from, health among them.
#pragma once

#include "content/defs/effect_def.h"

typedef enum { PAUSES_NEVER, PAUSES_HUNTED, PAUSES_FLEEING } Pause;
typedef LIST(Colour) ColourList;

typedef struct {
    DefHead head;
    int max;             // for a creature that gives no `max_ID`
    Formula start;       // full if not given
    Formula gain, decay; // each round
    Pause pauses;
    bool rests;
    bool innate;   // every creature has it, unless its record lacks it
    Traits traits; // of whoever has it
    bool pips;
    ColourList colours, safe_colours; // light, then the body and the shadow of its bar if given
    Text why;
} ResourceDef;
