// A Style is what makes one layout differ from another. Every layout packs the theme's vaults and joins them
// by passages (layout.c). A style may add a spine, which is one great room across the floor; chambers, which
// are small generated rooms; and a last pass over the rock.
#pragma once

#include "dungeon/site.h"

typedef struct Style {
    // Each of these three may be NULL.
    Piece (*spine)(Site *site);                // as large as the site; the rooms are built around it
    Piece (*chamber)(Site *site, Size inside); // the layout's own kind of room
    void (*finish)(Site *site);                // once everything is joined
    int chamber_percent;                       // of the rooms
    Size least, most;                          // of a chamber
    Point spacing;                             // rock between rooms, beyond what their walls need
    bool erodes_walls;                         // `finish` opens the rock, so only walled rooms have doors
    bool has_bridges;                          // passages end up in the open, as bridges
    bool wide_passages;                        // between generated rooms
} Style;

extern const Style FUNNELS_STYLE;
extern const Style LOZENGES_STYLE;
extern const Style COMBS_STYLE;
extern const Style GEARS_STYLE;
extern const Style ROTUNDAS_STYLE;
extern const Style CHANNELS_STYLE, CAVERNS_STYLE, HALLS_STYLE, ISLANDS_STYLE, GALLERIES_STYLE,
    PLATFORMS_STYLE;
