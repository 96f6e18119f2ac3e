// The rotundas layout: a great round hall of rings about the theme's centrepiece, with four arms, and round
// towers that stand off it.
#include "content/loot.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

// The outer radius of each ring of the great hall: an island, the theme's pool, and a wide walk.
enum { ISLAND = 2, WELL = 4, HALL = 9, ARM = 1, SMALLEST_WITH_COLONNADE = 5 };

// An eighth of a colonnade. Mirrored, it goes right round.
static const Point HALL_PILLAR = {7, 3}, HALL_LAMP = {6, 6};

static bool is_within(Point off, int radius) {
    return off.x * off.x + off.y * off.y <= radius * radius + radius;
}

static void put_mirrored(const Site *site, Piece *piece, Point centre, Point off, TerrainRef terrain) {
    for (int i = 0; i < 8; i++) {
        Point turned = i & 4 ? (Point){off.y, off.x} : off;
        Point mirrored = {i & 1 ? -turned.x : turned.x, i & 2 ? -turned.y : turned.y};
        sketch_put(site, piece, point_add(centre, mirrored), terrain);
    }
}

// `off` is measured from the centre. 0 for rock.
static TerrainRef hall_ground(const ThemeDef *theme, Point off) {
    int aside = int_min(abs(off.x), abs(off.y));
    TerrainRef deck = theme->bridge ? theme->bridge : theme->floor;
    if (is_within(off, ISLAND))
        return deck;
    if (is_within(off, WELL))
        return aside <= ARM || !theme->pool ? deck : theme->pool;
    return is_within(off, HALL) || aside <= ARM ? theme->floor : 0;
}

static Piece sketch_great_hall(Site *site) {
    const ThemeDef *theme = site->theme;
    Piece piece = sketch_begin_spine(site);
    Rect inside = sketch_spine_inside(site);
    Point centre = {inside.x + inside.width / 2, inside.y + inside.height / 2};
    centre.x += rng_between(site->rng, -3, 3);
    centre.y += rng_between(site->rng, -1, 1);
    EACH_POINT (at, inside) {
        Point off = point_subtract(at, centre);
        if (is_within(off, HALL + 4))
            sketch_put(site, &piece, at, hall_ground(theme, off));
    }
    TerrainRef lamp = weighted_pick(theme->lamps, site->rng);
    put_mirrored(site, &piece, centre, HALL_PILLAR, theme->pillar);
    put_mirrored(site, &piece, centre, HALL_LAMP, lamp);
    sketch_put(site, &piece, centre, theme->centrepiece);
    return piece;
}

// A tower has a lamp in the middle of a round deck, and pillars too if it is large.
static Piece sketch_tower(Site *site, Size inside) {
    const ThemeDef *theme = site->theme;
    int radius = (inside.width + inside.height) / 4;
    Piece piece = sketch_begin(site, (Size){2 * radius + 1, 2 * radius + 1});
    Point centre = {radius + 1, radius + 1};
    bool is_large = radius >= SMALLEST_WITH_COLONNADE;
    TerrainRef lamp = weighted_pick(theme->lamps, site->rng);
    EACH_POINT (at, sketch_inside(&piece)) {
        Point off = point_subtract(at, centre);
        if (is_within(off, radius))
            sketch_put(site, &piece, at, theme->floor);
        if (is_within(off, radius - 2))
            sketch_put(site, &piece, at, theme->bridge);
    }
    if (is_large)
        put_mirrored(site, &piece, centre, (Point){3, 3}, theme->pillar);
    sketch_put(site, &piece, centre, lamp);
    return piece;
}

const Style ROTUNDAS_STYLE = {sketch_great_hall, sketch_tower,     .chamber_percent = 40,
                              .least = {6, 6},   .most = {11, 11}, .wide_passages = true};
