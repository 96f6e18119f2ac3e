#include "render/map/cues/vapour.h"

#include "render/map/brush.h"

enum { FULL = 256, EDGE = 112, RIM = 22, TONES = 4, WISP_DEPTH = 36 };

// 1 at the heart of each of a grid of scattered puffs, and near 0 between them.
static float puffs_at(Point at, int pitch) {
    const Rect around = {-1, -1, 3, 3};
    int puffs = BILLOW_SIDE / pitch;
    float nearest = 1;
    EACH_POINT (step, around) {
        Point puff = {at.x / pitch + step.x, at.y / pitch + step.y};
        Point seed = {(puff.x + puffs) % puffs, (puff.y + puffs) % puffs};
        Position heart = {((float)puff.x + 0.5F + 0.45F * scatter_signed(seed.x, seed.y)) * (float)pitch,
                          ((float)puff.y + 0.5F + 0.45F * scatter_signed(~seed.y, seed.x)) * (float)pitch};
        nearest = fminf(nearest, position_distance(heart, position_of(at)) / (float)pitch);
    }
    return 1 - nearest;
}

// Small puffs on large ones, in a square that repeats without a seam.
static void make_billows(uint8_t *billows) {
    const Rect whole = {0, 0, BILLOW_SIDE, BILLOW_SIDE};
    EACH_POINT (at, whole)
        *billows++ = (uint8_t)(165 * puffs_at(at, TILE) + 90 * puffs_at(at, TILE / 2));
}

// The cells of a shape are those whose tiles hold its `id`.
typedef struct {
    Viewport *viewport;
    int id;
    Rect cells;            // bounds it
    Point drift;           // of its billows, in art pixels
    uint32_t tones[TONES]; // premultiplied, from the thinnest to the thickest
    bool bursts;
    Point source; // of a blast, in the art image
    int front;    // how far it has spread, in art pixels
    int heat;     // at its front, out of FULL
} Vapour;

static void include(Vapour *shape, Point cell) {
    Viewport *viewport = shape->viewport;
    if (!rect_contains(viewport->cells, cell))
        return;
    viewport->tiles.items[viewport_tile(viewport, cell) - viewport->tiles.items].shape = shape->id;
    Rect old = shape->cells.width ? shape->cells : (Rect){cell.x, cell.y, 1, 1};
    Point low = {int_min(old.x, cell.x), int_min(old.y, cell.y)};
    shape->cells = (Rect){low.x, low.y, int_max(rect_right(old), cell.x + 1) - low.x,
                          int_max(rect_bottom(old), cell.y + 1) - low.y};
}

// These two give the tone of a pixel that lies `depth` inside the shape, or -1 where it has none. A blast is
// hottest at its front, and burns out from the middle.
static int blast_tone(const Vapour *shape, Point at, int billow, int depth) {
    int behind = shape->front - (int)position_distance(position_of(at), position_of(shape->source));
    int heat = shape->heat - 3 * behind + (billow - FULL / 2) * 2 / 3;
    if (behind + billow / 32 < 4 || heat < 0)
        return -1;
    return int_min(depth < RIM ? 1 : TONES - 1, heat / 64);
}

static int cloud_tone(int billow, int depth) {
    return int_min(depth / WISP_DEPTH, 1 + (billow > 130) + (billow > 170));
}

// Fills the square between the centres of four cells. How much of the shape lies at a pixel is blended from
// theirs, and the billows push that either side of the edge.
static void draw_square(const Vapour *shape, Point cell, const int *corners) {
    const Viewport *viewport = shape->viewport;
    Point first = viewport_centre(viewport, position_of(cell));
    Point on_map = {cell.x * TILE + shape->drift.x, cell.y * TILE + shape->drift.y};
    Rect area = image_clip(&viewport->art, (Rect){first.x, first.y, TILE, TILE});
    for (int y = area.y - first.y; y < rect_bottom(area) - first.y; y++) {
        uint32_t *row = image_row(&viewport->art, first.y + y);
        const uint8_t *billows =
            &viewport->billows[(ptrdiff_t)((on_map.y + y) & (BILLOW_SIDE - 1)) * BILLOW_SIDE];
        int left = corners[0] * (TILE - y) + corners[2] * y;
        int right = corners[1] * (TILE - y) + corners[3] * y;
        for (int x = area.x - first.x; x < rect_right(area) - first.x; x++) {
            int billow = billows[(on_map.x + x) & (BILLOW_SIDE - 1)];
            int depth = left * (TILE - x) + right * x + (billow - FULL / 2) * 2 / 3 -
                        (shape->bursts ? EDGE : EDGE - WISP_DEPTH);
            if (depth < 0)
                continue;
            int tone = shape->bursts ? blast_tone(shape, (Point){first.x + x, first.y + y}, billow, depth)
                                     : cloud_tone(billow, depth);
            if (tone < 0)
                continue;
            uint32_t paint = shape->tones[tone];
            uint32_t *pixel = &row[first.x + x];
            paint = *pixel & MATERIAL_FIGURE ? pixel_scale(paint, shape->bursts ? 100 : 50) : paint;
            *pixel = (pixel_over(paint, *pixel) & WHITE) | (*pixel & ~(uint32_t)WHITE);
        }
    }
}

static void draw_shape(const Vapour *shape) {
    Viewport *viewport = shape->viewport;
    if (!viewport->billows) {
        viewport->billows = memory_alloc(BILLOW_SIDE * BILLOW_SIDE, 1);
        make_billows(viewport->billows);
    }
    Rect squares = {shape->cells.x - 1, shape->cells.y - 1, shape->cells.width + 1, shape->cells.height + 1};
    EACH_POINT (cell, squares) {
        int corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = viewport_tile(viewport, (Point){cell.x + i % 2, cell.y + i / 2})->shape == shape->id;
        if (corners[0] | corners[1] | corners[2] | corners[3])
            draw_square(shape, cell, corners);
    }
}

// Each kind of hazard is one shape. What is only remembered is a fainter one, and lies still.
static void draw_cloud(Viewport *viewport, const CellView *like) {
    Colour colour = content_hazard(viewport->content, like->hazard)->cloud;
    bool visible = like->sight == SIGHT_VISIBLE;
    int step = visible ? (int)(viewport->now / FLAME_MS % (6 * BILLOW_SIDE)) : 0;
    Vapour shape = {viewport, ++viewport->shapes, .drift = {-step / 2, step / 3}};
    const Paint tones[TONES] = {paint_faded(colour, 16), paint_faded(colour, 30),
                                paint_faded(paint_mix(colour, WHITE, 30), 41),
                                paint_faded(paint_mix(colour, WHITE, 80), 50)};
    for (int i = 0; i < TONES; i++)
        shape.tones[i] = pixel_premultiply(paint_thinned(tones[i], visible ? FULL : FULL / 2));
    EACH_POINT (at, viewport->cells) {
        const CellView *cell = viewport_tile(viewport, at)->cell;
        if (cell->hazard == like->hazard && cell->sight == like->sight)
            include(&shape, at);
    }
    draw_shape(&shape);
}

void vapour_draw_clouds(Viewport *viewport) {
    EACH (const Tile, tile, viewport->tiles)
        if (tile->cell->hazard && !tile->shape &&
            content_hazard(viewport->content, tile->cell->hazard)->cloud)
            draw_cloud(viewport, tile->cell);
}

static void draw_blast(Viewport *viewport, const Vfx *lead) {
    Colour colour = content_animation(viewport->content, lead->animation)->blast;
    float progress = period_progress(lead->period, viewport->now);
    Colour hot = paint_mix(colour, colour >> 16 > (colour & 0xff) ? 0xffff80 : WHITE, 150);
    const Paint tones[TONES] = {
        paint_faded(paint_mix(colour, 0x48132f, 130), 70), paint_faded(colour, 88), paint_faded(hot, 94),
        paint_opaque(viewport->animator->style.no_flashes ? hot : paint_mix(hot, WHITE, 190))};
    Vapour shape = {viewport, ++viewport->shapes,
                    .drift = {(int)(lead->period.start % BILLOW_SIDE), (int)(progress * 8)}, .bursts = true,
                    .source = viewport_centre(viewport, lead->glide.from)};
    for (int i = 0; i < TONES; i++)
        shape.tones[i] = pixel_premultiply(tones[i]);
    float reach = 0;
    EACH (const Vfx, vfx, viewport->animator->vfx_list) {
        if (vfx->blast != lead->blast)
            continue;
        include(&shape, (Point){(int)vfx->glide.to.x, (int)vfx->glide.to.y});
        reach = fmaxf(reach, position_distance(lead->glide.from, vfx->glide.to));
    }
    shape.front = (int)((reach + 1) * TILE * fminf(1, 0.25F + 1.8F * progress));
    shape.heat = (int)(255 - 130 * progress - 170 * progress * progress);
    draw_shape(&shape);
}

void vapour_draw_blasts(Viewport *viewport) {
    int drawn = 0;
    EACH (const Vfx, vfx, viewport->animator->vfx_list) {
        if (vfx->blast > drawn && period_holds(vfx->period, viewport->now)) {
            drawn = vfx->blast;
            draw_blast(viewport, vfx);
        }
    }
}
