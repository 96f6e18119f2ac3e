// The paths that a class divides into.
#pragma once

#include "content/defs/effect_def.h"

typedef struct {
    DefHead head;
    ClassRef hero_class;
    SpriteRef icon;
    RefList powers; // had for as long as it is
    Traits traits;
} SpecialisationDef;
