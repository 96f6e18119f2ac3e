// How the deeds stand in one run, and what was locked when it began.
#pragma once

#include "content/content.h"
#include "world/handles.h"

// A deed has none until something counts toward it or spoils it.
typedef struct {
    DeedRef deed;
    int count, best;
    bool spoilt; // until its span ends
    // The blow that last counted. These are not saved, since no blow outlasts a command.
    Tick blow_at;
    ActorId blow_by;
} DeedCount;

// Zeroed locks nothing.
typedef struct {
    VEC(DeedRef) done_before;
    VEC(GlyphRef) locked_glyphs;
    VEC(WayRef) locked_ways;
    VEC(DeedCount) counts;
} DeedState;
