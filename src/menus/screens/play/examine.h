// Everything in sight that is worth a look, and all that is known of each.
#pragma once

#include "menus/core/widgets.h"

typedef struct {
    Point at;
    SpriteRef icon;
    Message name;
    int rank; // lower is listed first
} Sighting;

// The screen's state. Outside its own file, only tests read it.
typedef struct {
    VEC(Sighting) sightings;
    int on_show;
    Arena names; // of the sightings
} ExamineScreen;
