#include "render/map/terrain.h"

#include "render/map/brush.h"
#include "render/map/cues/flourishes.h"
#include "render/map/trim.h"

enum { QUARTER = TILE / 2, NORTH_SHADE = 6, WEST_SHADE = 4, TRIM_FADE = 90 };

static bool joins(const Viewport *viewport, const TerrainDef *terrain, TerrainRef own, Point cell,
                  Point step) {
    const Tile *other = viewport_tile(viewport, point_add(cell, step));
    if (viewport_tile(viewport, cell)->form == TILE_TOP)
        return other->form == TILE_TOP;
    EACH (const DefRef, joined, terrain->joins)
        if (other->ground == *joined)
            return true;
    return other->ground == own || other->sight == SIGHT_UNSEEN ||
           content_terrain(viewport->content, other->ground)->under == own;
}

// Draws a cell as four quarters, each chosen by which neighbours join it, so that pools and wall tops get
// edges and corners. `blob` is 4x4 quarters with its edges on the outside; `inner` holds the inside corners.
static void draw_autotile(Viewport *viewport, TerrainRef ground, Point cell, const Brush *brush) {
    const TerrainDef *terrain = content_terrain(viewport->content, ground);
    int frame = viewport_terrain_frame(viewport, terrain, cell);
    for (int quarter = 0; quarter < 4; quarter++) {
        Point q = {quarter % 2, quarter / 2};
        Point out = {2 * q.x - 1, 2 * q.y - 1};
        bool side = joins(viewport, terrain, ground, cell, (Point){out.x, 0});
        bool vertical = joins(viewport, terrain, ground, cell, (Point){0, out.y});
        bool inner = side && vertical && terrain->inner && !joins(viewport, terrain, ground, cell, out);
        const Sprite *sprite = sprites_get(&viewport->sprites, inner ? terrain->inner : terrain->blob);
        Point from = {side ? 2 - q.x : 3 * q.x, vertical ? 2 - q.y : 3 * q.y};
        if (inner)
            from = q;
        // The remainders keep a picture of the wrong size, such as the placeholder, in bounds.
        int quarters = sprite->strip.height / QUARTER;
        if (quarters)
            brush_part(viewport, sprite,
                       (Rect){sprite_frame_rect(sprite, frame).x + from.x % quarters * QUARTER,
                              from.y % quarters * QUARTER, QUARTER, QUARTER},
                       point_add(viewport_corner(viewport, cell), (Point){q.x * QUARTER, q.y * QUARTER}),
                       brush);
    }
}

// Harmful ground keeps its hue in memory. Lamps keep theirs too, or remembered candles would look like
// spikes.
static Brush brush_for(const Viewport *viewport, const TerrainDef *terrain, Point cell) {
    const Tile *tile = viewport_tile(viewport, cell);
    unsigned vivid = terrain->harmful || (terrain->light.radius && terrain->bright) ? MATERIAL_VIVID : 0;
    if (terrain->glows)
        return brush_glowing(tile->sight, vivid);
    if (terrain->bright && tile->sight == SIGHT_VISIBLE) {
        Brush brush = brush_figure(viewport, position_of(cell));
        brush.material = MATERIAL_UNLIT;
        return brush;
    }
    return (Brush){.material = (tile_is_wall(tile) ? MATERIAL_WALL : 0) | vivid,
                   .shows_glow = tile->sight == SIGHT_VISIBLE};
}

static void draw_flat(Viewport *viewport, const TerrainDef *terrain, Point cell, int fade) {
    Brush brush = brush_for(viewport, terrain, cell);
    brush.fade = fade;
    brush_centred(viewport, viewport_variant(viewport, terrain->sprites, cell),
                  viewport_terrain_frame(viewport, terrain, cell),
                  viewport_centre(viewport, position_of(cell)), &brush);
}

static void shade_from_walls(const Viewport *viewport, Point cell) {
    Point corner = viewport_corner(viewport, cell);
    for (int i = 0;
         i < NORTH_SHADE && viewport_tile(viewport, (Point){cell.x, cell.y - 1})->form == TILE_FACE; i++)
        brush_darken(viewport, (Rect){corner.x, corner.y + i, TILE, 1}, 128 + 128 * i / NORTH_SHADE);
    const Tile *west = viewport_tile(viewport, (Point){cell.x - 1, cell.y});
    for (int i = 0; i < WEST_SHADE && west->sight != SIGHT_UNSEEN && tile_is_wall(west); i++)
        brush_darken(viewport, (Rect){corner.x + i, corner.y, 1, TILE}, 141 + 115 * i / WEST_SHADE);
}

// Draws one cell of a large repeating pattern, in up to four pieces where the pattern wraps round.
static void draw_pattern(Viewport *viewport, const TerrainDef *terrain, Point cell, const Brush *brush) {
    const Sprite *sprite = sprites_get(&viewport->sprites, terrain->pattern);
    int side = sprite->strip.height;
    int drift = terrain->flows ? viewport_terrain_frame(viewport, terrain, cell) % side : 0;
    Point corner = viewport_corner(viewport, cell);
    // A cell may be off the map, on either side.
    Point from = {(cell.x % side + side) * TILE, (cell.y % side + side) * TILE + side - drift};
    Rect part = {0};
    for (int y = 0; y < TILE; y += part.height) {
        for (int x = 0; x < TILE; x += part.width) {
            part.x = (from.x + x) % side;
            part.y = (from.y + y) % side;
            part.width = int_min(TILE - x, side - part.x);
            part.height = int_min(TILE - y, side - part.y);
            brush_part(viewport, sprite, part, point_add(corner, (Point){x, y}), brush);
        }
    }
}

static void draw_layer(Viewport *viewport, TerrainRef ground, Point cell) {
    const TerrainDef *terrain = content_terrain(viewport->content, ground);
    Brush brush = brush_for(viewport, terrain, cell);
    if (terrain->pattern)
        draw_pattern(viewport, terrain, cell, &brush);
    if (terrain->blob && viewport_tile(viewport, cell)->form != TILE_FACE)
        draw_autotile(viewport, ground, cell, &brush);
    else
        draw_flat(viewport, terrain, cell, 0);
    if (terrain->banks.count && !joins(viewport, terrain, ground, cell, (Point){0, -1})) {
        brush.material = MATERIAL_WALL | (brush.material & MATERIAL_VIVID);
        brush_centred(viewport, viewport_variant(viewport, terrain->banks, cell), 0,
                      viewport_centre(viewport, position_of(cell)), &brush);
    }
}

static void draw_ground(Viewport *viewport, Point cell) {
    const Tile *tile = viewport_tile(viewport, cell);
    const TerrainDef *terrain = content_terrain(viewport->content, tile->ground);
    const TerrainDef *lowest = terrain->under ? content_terrain(viewport->content, terrain->under) : terrain;
    if (lowest->look == LOOK_BLOB || tile->form == TILE_FACE)
        draw_layer(viewport, content_theme(viewport->content, viewport->scene->theme)->floor, cell);
    if (terrain->under)
        draw_layer(viewport, terrain->under, cell);
    draw_layer(viewport, tile->ground, cell);
    if (!tile_is_wall(tile))
        shade_from_walls(viewport, cell);
}

static bool has_same_hazard(const Viewport *viewport, Point cell, Point step) {
    return viewport_tile(viewport, point_add(cell, step))->cell->hazard ==
           viewport_tile(viewport, cell)->cell->hazard;
}

// A hazard that spreads burns as one sheet. Its picture is drawn again, a little astray and out of step,
// between each cell and those like it to the north and west, and never over a cell that is free of it.
static void draw_blaze(Viewport *viewport, const Sprite *sprite, Point cell, Brush brush) {
    static const Point BETWEEN[] = {{-1, -1}, {0, -1}, {-1, 0}, {0, 0}};
    static const float DEPTHS[] = {0.62F, 0.8F, 0.9F, 1}; // those behind are redder and darker
    Point centre = viewport_centre(viewport, position_of(cell));
    for (int i = 0; i < COUNT_OF(BETWEEN); i++) {
        Point step = BETWEEN[i];
        if (!has_same_hazard(viewport, cell, step) || !has_same_hazard(viewport, cell, (Point){step.x, 0}) ||
            !has_same_hazard(viewport, cell, (Point){0, step.y}))
            continue;
        Point seed = {2 * cell.x + step.x, 2 * cell.y + step.y};
        Point astray = {(int)(scatter_signed(seed.x, seed.y) * (step.x ? 3.0F : 2.0F)),
                        (int)(scatter_signed(seed.y, seed.x) * (step.y ? 4.0F : 2.0F))};
        brush.flipped = scatter(seed.y, seed.x) % 2;
        brush.tinted = DEPTHS[i] < 1;
        brush.tint = (Rgb){sqrtf(DEPTHS[i]), DEPTHS[i] * DEPTHS[i], DEPTHS[i] * DEPTHS[i]};
        brush_centred(viewport, sprite, viewport_loop_frame(viewport, seed, FLAME_MS),
                      (Point){centre.x + step.x * QUARTER + astray.x, centre.y + step.y * QUARTER + astray.y},
                      &brush);
    }
}

static void draw_decals_and_hazard(Viewport *viewport, Point cell) {
    const Tile *tile = viewport_tile(viewport, cell);
    const TerrainDef *prop = content_terrain(viewport->content, tile->cell->prop);
    if (prop->look == LOOK_DECAL && !prop->side_sprite && (tile->form != TILE_TOP))
        draw_flat(viewport, prop, cell, 0);
    TerrainRef trim = trim_at(viewport, cell);
    const TerrainDef *dressing = content_terrain(viewport->content, trim);
    if (trim)
        draw_flat(viewport, dressing, cell, dressing->light.radius ? 0 : TRIM_FADE);
    if (!tile->cell->hazard)
        return;
    const HazardDef *hazard = content_hazard(viewport->content, tile->cell->hazard);
    if (hazard->cloud || hazard->line || (hazard->sigil && tile->cell->fades_at))
        return;
    const Sprite *sprite = sprites_get(&viewport->sprites, hazard->sprite);
    // A hazard must be noticed, so it is never left as dark as the floor.
    Brush brush = hazard->glows ? brush_glowing(tile->sight, 0)
                                : brush_for(viewport, &(TerrainDef){.bright = true}, cell);
    brush.material |= MATERIAL_VIVID;
    brush.flipped = scatter(cell.y, cell.x) % 2; // so that a field of them shows no grid
    if (hazard->spreads)
        draw_blaze(viewport, sprite, cell, brush);
    else
        brush_centred(viewport, sprite, viewport_loop_frame(viewport, cell, FLAME_MS),
                      viewport_centre(viewport, position_of(cell)), &brush);
}

void terrain_draw(Viewport *viewport) {
    memset(viewport->art.pixels, 0,
           (size_t)viewport->art.pitch * (size_t)viewport->art.height * sizeof(uint32_t));
    Rect unseen = rect_grown(viewport->hidden, -1); // ground that glows spills a little way
    EACH_POINT (cell, viewport->cells)
        if (viewport_tile(viewport, cell)->sight != SIGHT_UNSEEN && !rect_contains(unseen, cell))
            draw_ground(viewport, cell);
    EACH_POINT (cell, viewport->cells)
        if (viewport_tile(viewport, cell)->cell->sight != SIGHT_UNSEEN)
            draw_decals_and_hazard(viewport, cell);
    EACH_POINT (cell, viewport->in_sight)
        if (viewport_tile(viewport, cell)->cell->fades_at)
            flourishes_draw_sigil(viewport, cell);
}
