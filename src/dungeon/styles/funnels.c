// The funnels layout: a great hall of two bulbs that taper to one neck, with diamonds and lesser funnels
// about it. The upper bulb holds the theme's pool, and its bridge lies heaped under the neck.
#include "content/loot.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

// The great hall, in cells from the middle of its neck.
enum { LENGTH = 14, WIDEST = 9, NECK = 1, HEAP_TOP = 6, HEAP_FOOT = 10, POOL_FOOT = 6, POOL_TOP = 9 };

static const Point HALL_PILLAR = {5, 8}, HALL_LAMP = {7, 12};

// How far a bulb reaches to each side of its axis. Its far corners are cut off.
static int bulb_reach(int from_neck, int length, int widest) {
    return int_min(int_max(NECK, from_neck), int_min(widest, widest - 2 + length - from_neck));
}

// `off` is measured from the neck. 0 for rock.
static TerrainRef hall_ground(const ThemeDef *theme, Point off) {
    int aside = abs(off.x);
    if (abs(off.y) > LENGTH || aside > bulb_reach(abs(off.y), LENGTH, WIDEST))
        return 0;
    if (theme->bridge && off.y <= HEAP_FOOT && aside <= off.y - HEAP_TOP)
        return theme->bridge;
    if (theme->pool && -off.y <= POOL_TOP && aside <= -off.y - POOL_FOOT)
        return theme->pool;
    return theme->floor;
}

static Piece sketch_great_hall(Site *site) {
    const ThemeDef *theme = site->theme;
    Piece piece = sketch_begin_spine(site);
    Rect inside = sketch_spine_inside(site);
    Point neck = {inside.x + inside.width / 2, inside.y + inside.height / 2};
    neck.x += rng_between(site->rng, -2, 2);
    EACH_POINT (at, inside)
        sketch_put(site, &piece, at, hall_ground(theme, point_subtract(at, neck)));
    TerrainRef lamp = weighted_pick(theme->lamps, site->rng);
    for (int corner = 0; corner < 4; corner++) {
        int across = corner % 2 ? 1 : -1;
        int down = corner / 2 ? 1 : -1;
        sketch_put(site, &piece, point_add(neck, (Point){across * HALL_PILLAR.x, down * HALL_PILLAR.y}),
                   theme->pillar);
        sketch_put(site, &piece, point_add(neck, (Point){across * HALL_LAMP.x, down * HALL_LAMP.y}), lamp);
    }
    sketch_put(site, &piece, point_add(neck, (Point){0, HEAP_TOP + 2}), theme->centrepiece);
    return piece;
}

// A diamond about a lamp on a heap or, if there is room for one, two bulbs side by side.
static Piece sketch_chamber(Site *site, Size inside) {
    enum { SMALLEST_FUNNEL = 11, HEAP = 1 };
    const ThemeDef *theme = site->theme;
    bool is_funnel = inside.width >= SMALLEST_FUNNEL;
    Point half = {is_funnel ? inside.width / 2 : inside.height / 2, inside.height / 2};
    Piece piece = sketch_begin(site, (Size){2 * half.x + 1, 2 * half.y + 1});
    Point centre = {half.x + 1, half.y + 1};
    Point heap = {centre.x + (is_funnel ? half.x - 2 : 0), centre.y};
    EACH_POINT (at, sketch_inside(&piece)) {
        Point off = {abs(at.x - centre.x), abs(at.y - centre.y)};
        if (is_funnel ? off.y <= int_max(NECK, off.x) : off.x + off.y <= half.y + 1)
            sketch_put(site, &piece, at, theme->floor);
        if (abs(at.x - heap.x) + off.y <= HEAP)
            sketch_put(site, &piece, at, theme->bridge);
    }
    sketch_put(site, &piece, heap, weighted_pick(theme->lamps, site->rng));
    return piece;
}

const Style FUNNELS_STYLE = {sketch_great_hall, sketch_chamber,  .chamber_percent = 35,
                             .least = {6, 6},   .most = {13, 9}, .wide_passages = true};
