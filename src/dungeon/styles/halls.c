// The halls layout: two long pillared halls that cross (the nave and the transept), and lesser halls that
// open off them. A bay is the distance from one pillar to the next.
#include "content/loot.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

enum { BAY = 3, AISLE = 1, NAVE = 7, BAYS_A_LAMP = 4 };

// The length nearest to `most` that has an aisle at each end of a whole number of bays.
static int in_bays(int most) {
    return int_max(1, (most - 2 * AISLE - 1) / BAY) * BAY + 2 * AISLE + 1;
}

static Piece sketch_nave(Site *site) {
    const ThemeDef *theme = site->theme;
    Piece piece = sketch_begin_spine(site);
    Rect inside = sketch_spine_inside(site);
    Rect nave = {inside.x, inside.y + (inside.height - NAVE) / 2 + rng_between(site->rng, -3, 3),
                 inside.width, NAVE};
    Rect transept = {inside.x + inside.width / 2 - NAVE / 2 + BAY * rng_between(site->rng, -2, 2), inside.y,
                     NAVE, inside.height};
    Rect crossing = sketch_shrink((Rect){transept.x, nave.y, NAVE, NAVE}, -2, -2);
    sketch_fill(site, &piece, nave, theme->floor);
    sketch_fill(site, &piece, transept, theme->floor);
    sketch_fill(site, &piece, crossing, theme->floor);
    sketch_oval(site, &piece, sketch_shrink(crossing, 2, 2), theme->pool);
    TerrainRef lamp = weighted_pick(theme->lamps, site->rng);
    Point centre = {transept.x + NAVE / 2, nave.y + NAVE / 2};
    EACH_POINT (at, sketch_shrink(inside, 1, 1)) {
        int along = int_max(abs(at.x - centre.x), abs(at.y - centre.y)) - NAVE / 2 - 1;
        int aside = int_min(abs(at.x - centre.x), abs(at.y - centre.y));
        int bay = along / BAY;
        if (along == 0 && aside == NAVE / 2 + 1)
            sketch_put(site, &piece, at, lamp);
        else if (along >= 0 && along % BAY == 0 && aside == NAVE / 2 - AISLE)
            sketch_put(site, &piece, at, lamp && bay % BAYS_A_LAMP == BAYS_A_LAMP - 1 ? lamp : theme->pillar);
        else if (along >= 0 && aside <= 1 && bay % BAYS_A_LAMP % 3 != 0)
            sketch_put(site, &piece, at, theme->pool);
    }
    return piece;
}

// A hall is either filled with pillars, or has a ring of them around the theme's pool.
static Piece sketch_hall(Site *site, Size inside) {
    Piece piece = sketch_begin(site, (Size){in_bays(inside.width), in_bays(inside.height)});
    Rect colonnade = sketch_shrink(sketch_inside(&piece), AISLE, AISLE);
    Rect court = rng_percent(site->rng, 65) ? sketch_shrink(colonnade, 1, 1) : (Rect){0};
    sketch_fill(site, &piece, sketch_inside(&piece), site->theme->floor);
    sketch_fill(site, &piece, court, site->theme->pool);
    EACH_POINT (at, colonnade)
        if ((at.x - colonnade.x) % BAY == 0 && (at.y - colonnade.y) % BAY == 0 && !rect_contains(court, at))
            sketch_put(site, &piece, at, site->theme->pillar);
    // A small hall has no pillars to spare, so its lamps stand against the walls.
    sketch_corner_lamps(site, &piece,
                        int_max(colonnade.width, colonnade.height) > 2 * BAY + 1 ? colonnade
                                                                                 : sketch_inside(&piece));
    return piece;
}

const Style HALLS_STYLE = {sketch_nave,     sketch_hall,      .chamber_percent = 25,
                           .least = {6, 6}, .most = {13, 10}, .wide_passages = true};
