// The lozenges layout: a chain of great diamonds from wall to wall, and cross-shaped rooms about it. The
// theme's pillar stands in squares, and its pool fills the beds.
#include "content/loot.h"
#include "dungeon/steps/sketch.h"
#include "dungeon/styles/style.h"

enum { GREAT_RADIUS = 8, OVERLAP = 3, BED_RADIUS = 2, PILLARS_OUT = 3 };

// A pillar that opens to another, as a mirror turns, stands either way round.
static void put_pillar(Site *site, Piece *piece, Point at) {
    TerrainRef pillar = site->theme->pillar;
    TerrainRef turned = content_terrain(site->content, pillar)->opens_to;
    sketch_put(site, piece, at, turned && rng_percent(site->rng, 50) ? turned : pillar);
}

// A lamp, in a square of four pillars.
static void furnish_middle(Site *site, Piece *piece, Point centre, int out) {
    sketch_put(site, piece, centre, weighted_pick(site->theme->lamps, site->rng));
    for (int corner = 0; corner < 4; corner++)
        put_pillar(site, piece, point_add(centre, (Point){corner & 1 ? out : -out, corner & 2 ? out : -out}));
}

// The points are blunt, so that a passage can meet them.
static void add_lozenge(Site *site, Piece *piece, Point centre) {
    const ThemeDef *theme = site->theme;
    Rect box = rect_centred(centre, 2 * GREAT_RADIUS + 1, 2 * GREAT_RADIUS + 1);
    EACH_POINT (at, box) {
        Point off = {abs(at.x - centre.x), abs(at.y - centre.y)};
        if (off.x + off.y > GREAT_RADIUS + 1)
            continue;
        bool is_bed = off.x + off.y <= BED_RADIUS;
        sketch_put(site, piece, at, theme->floor);
        sketch_put(site, piece, at, is_bed ? theme->pool : off.x && off.y ? 0 : theme->bridge);
    }
    furnish_middle(site, piece, centre, PILLARS_OUT);
}

static Piece sketch_chain(Site *site) {
    enum { PITCH = 2 * GREAT_RADIUS - OVERLAP };
    Piece piece = sketch_begin_spine(site);
    Rect inside = sketch_spine_inside(site);
    int count = int_max(1, (inside.width - OVERLAP - 3) / PITCH);
    Point centre = rect_centre(inside);
    centre.x -= (count - 1) * PITCH / 2;
    centre.y += rng_between(site->rng, -1, 1);
    for (int i = 0; i < count; i++, centre.x += PITCH) {
        add_lozenge(site, &piece, centre);
        for (int side = -1; side <= 1; side += 2)
            put_pillar(site, &piece, (Point){centre.x + side, centre.y + side * (GREAT_RADIUS - 2)});
    }
    return piece;
}

// Two bays that cross, with a bed along one and a path along the other.
static Piece sketch_pavilion(Site *site, Size inside) {
    enum { BAY = 5 };
    Piece piece = sketch_begin(site, (Size){inside.width | 1, inside.height | 1});
    Rect room = sketch_inside(&piece);
    Point centre = rect_centre(room);
    sketch_fill(site, &piece, rect_centred(centre, room.width, BAY), site->theme->floor);
    sketch_fill(site, &piece, rect_centred(centre, BAY, room.height), site->theme->floor);
    sketch_fill(site, &piece, rect_centred(centre, room.width - 2, 1), site->theme->pool);
    sketch_fill(site, &piece, rect_centred(centre, 1, room.height - 2), site->theme->bridge);
    furnish_middle(site, &piece, centre, 1);
    return piece;
}

const Style LOZENGES_STYLE = {sketch_chain,    sketch_pavilion,  .chamber_percent = 35,
                              .least = {7, 7}, .most = {12, 10}, .wide_passages = true};
