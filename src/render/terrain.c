// Everything that lies flat: floors, walls, pools, decals and hazards on the ground.
#include "render/brush.h"

enum { QUARTER = TILE / 2, NORTH_SHADE = 6, WEST_SHADE = 4 };

static bool joins(const View *view, const TerrainDef *terrain, TerrainRef own, Point cell, Point step) {
    const Tile *other = view_tile(view, point_add(cell, step));
    if (view_tile(view, cell)->form == TILE_TOP)
        return other->form == TILE_TOP;
    EACH (const DefRef, kin, terrain->joins)
        if (other->ground == *kin)
            return true;
    return other->ground == own || other->sight == SIGHT_UNSEEN ||
           content_terrain(view->content, other->ground)->under == own;
}

static void draw_autotile(View *view, TerrainRef ground, Point cell, const Brush *brush) {
    const TerrainDef *terrain = content_terrain(view->content, ground);
    int frame = view_terrain_frame(view, terrain, cell);
    for (int quarter = 0; quarter < 4; quarter++) {
        Point q = {quarter % 2, quarter / 2};
        Point out = {2 * q.x - 1, 2 * q.y - 1};
        bool side = joins(view, terrain, ground, cell, (Point){out.x, 0});
        bool vertical = joins(view, terrain, ground, cell, (Point){0, out.y});
        bool inner = side && vertical && terrain->inner && !joins(view, terrain, ground, cell, out);
        const Sprite *sprite = sprites_get(&view->sprites, inner ? terrain->inner : terrain->blob);
        Point from = {side ? 2 - q.x : 3 * q.x, vertical ? 2 - q.y : 3 * q.y};
        if (inner)
            from = q;
        // The remainders keep a picture of the wrong size, such as the placeholder, in bounds.
        int quarters = sprite->strip.height / QUARTER;
        if (quarters)
            brush_part(view, sprite,
                       (Rect){sprite_frame_rect(sprite, frame).x + from.x % quarters * QUARTER,
                              from.y % quarters * QUARTER, QUARTER, QUARTER},
                       point_add(view_corner(view, cell), (Point){q.x * QUARTER, q.y * QUARTER}), brush);
    }
}

static Brush brush_for(const View *view, const TerrainDef *terrain, Point cell) {
    const Tile *tile = view_tile(view, cell);
    if (terrain->glows)
        return brush_glowing(tile->sight, 0);
    if (terrain->bright && tile->sight == SIGHT_VISIBLE) {
        Brush brush = brush_figure(view, position_of(cell));
        brush.material = MATERIAL_UNLIT;
        return brush;
    }
    return (Brush){.material = tile_is_wall(tile) ? MATERIAL_WALL : 0,
                   .shows_glow = tile->sight == SIGHT_VISIBLE};
}

static void draw_flat(View *view, const TerrainDef *terrain, Point cell) {
    Brush brush = brush_for(view, terrain, cell);
    brush_centred(view, view_variant(view, terrain->sprites, cell), view_terrain_frame(view, terrain, cell),
                  view_centre(view, position_of(cell)), &brush);
}

static void shade_from_walls(const View *view, Point cell) {
    Point corner = view_corner(view, cell);
    for (int i = 0; i < NORTH_SHADE && view_tile(view, (Point){cell.x, cell.y - 1})->form == TILE_FACE; i++)
        brush_darken(view, (Rect){corner.x, corner.y + i, TILE, 1}, 128 + 128 * i / NORTH_SHADE);
    const Tile *west = view_tile(view, (Point){cell.x - 1, cell.y});
    for (int i = 0; i < WEST_SHADE && west->sight != SIGHT_UNSEEN && tile_is_wall(west); i++)
        brush_darken(view, (Rect){corner.x + i, corner.y, 1, TILE}, 141 + 115 * i / WEST_SHADE);
}

// A tile's worth, in up to four pieces where it wraps round.
static void draw_pattern(View *view, const TerrainDef *terrain, Point cell, const Brush *brush) {
    const Sprite *sprite = sprites_get(&view->sprites, terrain->pattern);
    int side = sprite->strip.height;
    int drift = terrain->flows ? view_terrain_frame(view, terrain, cell) % side : 0;
    Point corner = view_corner(view, cell);
    Point from = {(cell.x + side) * TILE, (cell.y + side) * TILE - drift}; // a wall's top may be off the map
    Rect part = {0};
    for (int y = 0; y < TILE; y += part.height) {
        for (int x = 0; x < TILE; x += part.width) {
            part.x = (from.x + x) % side;
            part.y = (from.y + y) % side;
            part.width = int_min(TILE - x, side - part.x);
            part.height = int_min(TILE - y, side - part.y);
            brush_part(view, sprite, part, point_add(corner, (Point){x, y}), brush);
        }
    }
}

static void draw_layer(View *view, TerrainRef ground, Point cell) {
    const TerrainDef *terrain = content_terrain(view->content, ground);
    Brush brush = brush_for(view, terrain, cell);
    if (terrain->pattern)
        draw_pattern(view, terrain, cell, &brush);
    if (terrain->blob && view_tile(view, cell)->form != TILE_FACE)
        draw_autotile(view, ground, cell, &brush);
    else
        draw_flat(view, terrain, cell);
    if (terrain->banks.count && !joins(view, terrain, ground, cell, (Point){0, -1})) {
        brush.material = MATERIAL_WALL;
        brush_centred(view, view_variant(view, terrain->banks, cell), 0, view_centre(view, position_of(cell)),
                      &brush);
    }
}

static void draw_ground(View *view, Point cell) {
    const Tile *tile = view_tile(view, cell);
    const TerrainDef *terrain = content_terrain(view->content, tile->ground);
    const TerrainDef *lowest = terrain->under ? content_terrain(view->content, terrain->under) : terrain;
    if (lowest->look == LOOK_BLOB || tile->form == TILE_FACE)
        draw_layer(view, content_theme(view->content, view->scene->theme)->floor, cell);
    if (terrain->under)
        draw_layer(view, terrain->under, cell);
    draw_layer(view, tile->ground, cell);
    if (!tile_is_wall(tile))
        shade_from_walls(view, cell);
}

static void draw_litter(View *view, Point cell) {
    const Tile *tile = view_tile(view, cell);
    const TerrainDef *prop = content_terrain(view->content, tile->cell->prop);
    if (prop->look == LOOK_DECAL && !prop->side_sprite && (tile->form != TILE_TOP))
        draw_flat(view, prop, cell);
    TerrainRef trim = view_trim(view, cell);
    if (trim)
        draw_flat(view, content_terrain(view->content, trim), cell);
    if (!tile->cell->hazard)
        return;
    const HazardDef *hazard = content_hazard(view->content, tile->cell->hazard);
    const Sprite *sprite = sprites_get(&view->sprites, hazard->sprite);
    // A hazard must be noticed, so it is never left as dark as the floor.
    Brush brush =
        hazard->glows ? brush_glowing(tile->sight, 0) : brush_for(view, &(TerrainDef){.bright = true}, cell);
    brush.flipped = scatter(cell.y, cell.x) % 2; // so that a field of them shows no grid
    brush_centred(view, sprite, view_loop_frame(view, cell, FLAME_MS), view_centre(view, position_of(cell)),
                  &brush);
}

void view_draw_terrain(View *view) {
    memset(view->art.pixels, 0, (size_t)view->art.pitch * (size_t)view->art.height * sizeof(uint32_t));
    EACH_POINT (cell, view->cells)
        if (view_tile(view, cell)->sight != SIGHT_UNSEEN)
            draw_ground(view, cell);
    EACH_POINT (cell, view->cells)
        if (view_tile(view, cell)->cell->sight != SIGHT_UNSEEN)
            draw_litter(view, cell);
}
