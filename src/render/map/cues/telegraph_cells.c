#include "render/map/cues/telegraph_cells.h"

#include "render/map/brush.h"
#include "render/map/cues/telegraphs.h"

enum { LAYER_INSET = 2, PATTERN_SIDE = 8, KNEES = 9, WEDGE = 4, FIGURE_FILL = 100 };

typedef struct {
    Paint fill;
    uint8_t pattern[PATTERN_SIDE]; // a bit for each pixel
    int strength;                  // of the pattern, in percent
} Look;

// By whether it spares its caster's side, and then whether it lands before the hero's next turn. Each has a
// pattern of its own, so that none depends on colour.
static const Look LOOKS[2][2] = {{{0x68600c24, {0, 0, 0x04, 0, 0, 0, 0x40, 0}, 85},
                                  {0x78a00c24, {0x03, 0x81, 0xc0, 0x60, 0x30, 0x18, 0x0c, 0x06}, 55}},
                                 {{0x6840106c, {0, 0x04, 0x04, 0x04, 0, 0x40, 0x40, 0x40}, 35},
                                  {0x78640c8c, {0x44, 0x44, 0x44, 0x44, 0x44, 0x44, 0x44, 0x44}, 60}}};

// Goes under the paint on lava and fire, where red would not show.
static const Look SHADE = {0xa0100c1c};

static bool glows(const Viewport *viewport, const CellView *cell) {
    return content_terrain(viewport->content, cell->ground)->glows ||
           content_hazard(viewport->content, cell->hazard)->glows;
}

// Paint lies over whatever is large enough to hide a cell. Anyone else wades in it, and keeps a clear face.
static bool takes_paint(uint32_t pixel, bool wades) {
    return !(pixel & MATERIAL_FIGURE) || pixel & MATERIAL_SHEER || wades;
}

static void paint_inside(const Viewport *viewport, Point corner, const Look *look, Colour colour,
                         bool is_occupied) {
    uint32_t plain = pixel_premultiply(look->fill);
    uint32_t marked = pixel_over(pixel_premultiply(paint_faded(colour, look->strength)), plain);
    // A figure keeps more of its own colours, and takes a bolder pattern.
    const uint32_t paints[2][2] = {{plain, marked}, {pixel_scale(plain, FIGURE_FILL), paint_opaque(colour)}};
    for (int y = 0; y < TILE; y++) {
        uint32_t *row = image_row(&viewport->art, corner.y + y) + corner.x;
        unsigned bits = look->pattern[y % PATTERN_SIDE] * 0x101U;
        for (int x = 0; x < TILE; x++)
            if (takes_paint(row[x], is_occupied && y >= KNEES))
                row[x] = pixel_painted(row[x], paints[(row[x] & MATERIAL_FIGURE) != 0][bits >> x & 1]);
    }
}

typedef struct {
    const Viewport *viewport;
    Point corner; // of the tile
    Colour colour;
    bool is_occupied;
    int dash; // pixels from one dash to the next; 0 for a solid line
} Pen;

// Paints `first` to `last` of the line that lies `depth` in from one side of the tile.
static void stroke(const Pen *pen, Point side, int depth, int first, int last) {
    int across = side.x + side.y > 0 ? TILE - 1 - depth : depth;
    for (int along = first; along <= last; along++) {
        Point at = point_add(pen->corner, side.x ? (Point){across, along} : (Point){along, across});
        uint32_t *pixel = &image_row(&pen->viewport->art, at.y)[at.x];
        bool gap = pen->dash && (along + 1) % pen->dash < 2 && along != first && along != last;
        if (takes_paint(*pixel, pen->is_occupied && side.y >= 0))
            *pixel = pixel_painted(*pixel,
                                   gap ? pixel_premultiply(paint_faded(INK, 60)) : paint_opaque(pen->colour));
    }
}

// An outline that is set in from the edge stops short at an outer corner, and turns into the next cell at an
// inner one.
static void outline(const Pen *pen, const Telegraph *telegraph, Point cell) {
    int inset = telegraph->layer * LAYER_INSET;
    for (int i = 0; i < 4; i++) {
        Point side = DIRECTIONS[i];
        Point along = {abs(side.y), abs(side.x)};
        Point out = point_add(cell, side);
        bool before = telegraph_covers(pen->viewport, telegraph, point_subtract(cell, along));
        bool after = telegraph_covers(pen->viewport, telegraph, point_add(cell, along));
        if (!telegraph_covers(pen->viewport, telegraph, out)) {
            stroke(pen, side, inset, before ? 0 : inset, TILE - 1 - (after ? 0 : inset));
            continue;
        }
        if (before && !telegraph_covers(pen->viewport, telegraph, point_subtract(out, along)))
            stroke(pen, side, inset, 0, inset);
        if (after && !telegraph_covers(pen->viewport, telegraph, point_add(out, along)))
            stroke(pen, side, inset, TILE - 1 - inset, TILE - 1);
    }
}

// A creature leaves little of its cell in view, so each corner is filled.
static void paint_wedges(const Viewport *viewport, Point corner, Colour colour) {
    EACH_POINT (at, ((Rect){0, 0, TILE, TILE})) {
        int depth = int_min(at.x, TILE - 1 - at.x) + int_min(at.y, TILE - 1 - at.y);
        uint32_t *pixel = &image_row(&viewport->art, corner.y + at.y)[corner.x + at.x];
        if (depth <= WEDGE)
            *pixel = pixel_painted(*pixel, paint_opaque(depth < WEDGE ? colour : INK));
    }
}

static bool lands_later(const Viewport *viewport, const Telegraph *telegraph, const CellView *cell) {
    return telegraph_turns_until(viewport, telegraph, telegraph_lands_on(telegraph, cell)) > 0;
}

static bool is_imminent(const Viewport *viewport, Point at) {
    EACH (const Telegraph, telegraph, viewport->telegraphs)
        if (telegraph_covers(viewport, telegraph, at) &&
            !lands_later(viewport, telegraph, viewport_tile(viewport, at)->cell))
            return true;
    return false;
}

// The inside shows the first attack to land on the cell, and every attack there adds its outline.
static void paint_cell(const Viewport *viewport, Point at) {
    const CellView *cell = viewport_tile(viewport, at)->cell;
    Point corner = viewport_corner(viewport, at);
    bool imminent = is_imminent(viewport, at);
    bool is_occupied = scene_actor_at(viewport->scene, at) != NULL;
    const Telegraph first = {.source = cell->blows[0]};
    if (glows(viewport, cell))
        paint_inside(viewport, corner, &SHADE, INK, is_occupied);
    paint_inside(viewport, corner, &LOOKS[first.source.spares][imminent], telegraph_colour(&first, imminent),
                 is_occupied);
    EACH (const Telegraph, telegraph, viewport->telegraphs) {
        if (!telegraph_covers(viewport, telegraph, at))
            continue;
        bool later = lands_later(viewport, telegraph, cell);
        outline(&(Pen){viewport, corner, telegraph_colour(telegraph, !later), is_occupied,
                       later ? 4 << telegraph->layer % 2 : 0},
                telegraph, at);
    }
    if (is_occupied)
        paint_wedges(viewport, corner, telegraph_colour(&first, imminent));
}

void telegraph_cells_draw(const Viewport *viewport) {
    if (viewport->telegraphs.count)
        EACH_POINT (at, viewport->in_sight)
            if (viewport_tile(viewport, at)->telegraphs)
                paint_cell(viewport, at);
}
