// The gears layout: a train of three toothed halls that mesh, each with a belt about a turntable, and
// workshops that stand off it. Neighbouring halls run opposite ways, as gears do.
#include "content/loot.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

enum { HALLS = 3, HALL = 6, HALL_BELT = 3, PITCH = 13, SWAY = 3, SMALL_GEAR = 3, GEAR_PERCENT = 45 };

// Stretches a theme's nine terrains over a box: its corners, its sides and its middle.
static void lay_nine(const Site *site, Piece *piece, Rect box, RefList nine, bool is_reversed) {
    EACH_POINT (at, box) {
        int column = (at.x > box.x) + (at.x == rect_right(box) - 1);
        int row = (at.y > box.y) + (at.y == rect_bottom(box) - 1);
        TerrainRef terrain = nine.count == NINE_PIECES ? nine.items[3 * row + column] : 0;
        TerrainRef reversed = content_terrain(site->content, terrain)->reverses_to;
        sketch_put(site, piece, at, is_reversed && reversed ? reversed : terrain);
    }
}

static Rect square_about(Point centre, int radius) {
    return rect_centred(centre, 2 * radius + 1, 2 * radius + 1);
}

// Eight teeth stand out from the rim: four square ones, and four on the slant.
static bool is_in_gear(Point off, int radius) {
    int far = int_max(abs(off.x), abs(off.y));
    int near = int_min(abs(off.x), abs(off.y));
    bool is_on_tooth = near <= radius / 4 || far - near <= 1;
    return point_within(off, (Point){0}, is_on_tooth ? radius + 2 : radius);
}

static void cut_gear(Site *site, Piece *piece, Point centre, int radius) {
    Rect box = square_about(centre, radius + 2);
    EACH_POINT (at, box)
        if (is_in_gear(point_subtract(at, centre), radius))
            sketch_put(site, piece, at, site->theme->floor);
}

static void fit_hall(Site *site, Piece *piece, Point centre, bool is_reversed) {
    const ThemeDef *theme = site->theme;
    lay_nine(site, piece, square_about(centre, HALL_BELT + 1), theme->belts, !is_reversed);
    lay_nine(site, piece, square_about(centre, HALL_BELT), theme->belts, is_reversed);
    lay_nine(site, piece, square_about(centre, 1), theme->turntable, is_reversed);
    sketch_corner_lamps(site, piece, square_about(centre, HALL));
    for (int side = 0; side < 4; side++) {
        Point out = DIRECTIONS[side];
        if (rng_percent(site->rng, 50))
            sketch_put(site, piece, point_add(centre, (Point){out.x * HALL_BELT, out.y * HALL_BELT}),
                       weighted_pick(theme->cargo, site->rng));
    }
}

static Piece sketch_train(Site *site) {
    Piece piece = sketch_begin_spine(site);
    Point middle = rect_centre(sketch_spine_inside(site));
    int sway = rng_percent(site->rng, 50) ? SWAY : -SWAY;
    bool is_reversed = rng_percent(site->rng, 50);
    Point centres[HALLS];
    for (int i = 0; i < HALLS; i++) {
        centres[i] = (Point){middle.x + (i - HALLS / 2) * PITCH, middle.y + (i % 2 ? sway : -sway)};
        cut_gear(site, &piece, centres[i], HALL);
    }
    for (int i = 0; i < HALLS; i++)
        fit_hall(site, &piece, centres[i], is_reversed != i % 2);
    return piece;
}

static Piece sketch_small_gear(Site *site) {
    int side = 2 * SMALL_GEAR + 5;
    Piece piece = sketch_begin(site, (Size){side, side});
    Point centre = rect_centre(piece_bounds(&piece));
    cut_gear(site, &piece, centre, SMALL_GEAR);
    lay_nine(site, &piece, square_about(centre, 1), site->theme->turntable, rng_percent(site->rng, 50));
    sketch_corner_lamps(site, &piece, square_about(centre, SMALL_GEAR + 1));
    return piece;
}

// A small gear, or a shop with a belt that runs round it a step from the walls.
static Piece sketch_workshop(Site *site, Size inside) {
    if (inside.width + inside.height > 4 * SMALL_GEAR + 3 && rng_percent(site->rng, GEAR_PERCENT))
        return sketch_small_gear(site);
    Piece piece = sketch_begin(site, inside);
    Rect room = sketch_inside(&piece);
    Rect belt = rect_inset(room, 1);
    sketch_fill(site, &piece, room, site->theme->floor);
    lay_nine(site, &piece, belt, site->theme->belts, rng_percent(site->rng, 50));
    sketch_put(site, &piece, (Point){belt.x + 1, belt.y}, weighted_pick(site->theme->cargo, site->rng));
    sketch_put(site, &piece, rect_centre(room), weighted_pick(site->theme->lamps, site->rng));
    return piece;
}

const Style GEARS_STYLE = {sketch_train,    sketch_workshop, .chamber_percent = 25,
                           .least = {5, 5}, .most = {10, 8}, .wide_passages = true};
