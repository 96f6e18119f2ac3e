// The paths that a class divides into.
#pragma once

#include "content/defs/effect_def.h"

typedef struct {
    DefHead head;
    ClassRef hero_class;
    SpriteRef icon;
    RefList powers; // known for as long as the hero has the specialisation
    Traits traits;
} SpecialisationDef;
