#include "render/map/ground_marks.h"

#include "render/map/brush.h"
#include "render/map/cues/telegraph_cells.h"

typedef enum {
    REGION_HAZARD,
    REGION_RANGE,
    REGION_MARKED,
    REGION_AFTERMATH,
    REGION_AREA,
    REGION_REFUSED,
    REGION_COUNT
} Region;

typedef struct {
    Paint fill, hatch, edge;
    Paint inner; // fades inward from the edge
    Paint teeth; // point inward from the edge
    bool dashed; // the edge
    bool faint_by_walls;
} RegionLook;

enum { INNER_FADE = 4, HATCH_PERIOD = 8, HATCH_STRIPE = 2 };

// Each differs from the others in pattern as well as in colour.
static const RegionLook LOOKS[REGION_COUNT] = {
    [REGION_HAZARD] = {.edge = 0xd0100c1c, .teeth = 0xffff4a3c},
    [REGION_RANGE] = {.edge = 0xc0aae1fa, .inner = 0x30aae1fa, .faint_by_walls = true},
    [REGION_MARKED] = {.fill = 0x26f7b335, .edge = 0xe0f7b335, .inner = 0x40f7b335, .dashed = true},
    [REGION_AFTERMATH] = {.fill = 0x1cff6e14, .hatch = 0x58ffa040, .edge = 0xe0ff9a3c, .dashed = true},
    [REGION_AREA] = {.fill = 0x33ff6e14, .edge = 0xffffc850},
    [REGION_REFUSED] = {.fill = 0x50100c1c, .edge = 0xb09a92a0, .dashed = true}};

// It leaves out pixels of the materials in `spared`.
static void paint_over(const Viewport *viewport, Rect rect, Paint paint, unsigned spared) {
    rect = image_clip(&viewport->art, rect);
    uint32_t above = pixel_premultiply(paint);
    for (int y = rect.y; y < rect.y + rect.height && above; y++) {
        uint32_t *row = image_row(&viewport->art, y);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            row[x] = row[x] & spared ? row[x] : pixel_painted(row[x], above);
    }
}

static void paint_ground(const Viewport *viewport, Rect rect, Paint paint) {
    paint_over(viewport, rect, paint, MATERIAL_FIGURE);
}

static void hatch(const Viewport *viewport, Rect tile, Paint paint) {
    for (int y = 0; y < TILE; y++)
        for (int x = -(y % HATCH_PERIOD); x < TILE; x += HATCH_PERIOD)
            paint_ground(viewport, rect_overlap(tile, (Rect){tile.x + x, tile.y + y, HATCH_STRIPE, 1}),
                         paint);
}

// The line of pixels `depth` in from one side of a tile.
static Rect strip(Rect tile, Point side, int depth) {
    int offset = side.x + side.y > 0 ? TILE - 1 - depth : depth;
    return side.x ? (Rect){tile.x + offset, tile.y, 1, TILE} : (Rect){tile.x, tile.y + offset, TILE, 1};
}

static Rect piece(Rect line, int along, int length) {
    return line.width == 1 ? (Rect){line.x, line.y + along, 1, length}
                           : (Rect){line.x + along, line.y, length, 1};
}

// Each has a dark rim, so that it shows on fire too. Figures cover only those along the top, where faces are.
static void paint_teeth(const Viewport *viewport, Rect tile, Point side, const RegionLook *look) {
    unsigned spared = side.y < 0 ? MATERIAL_FIGURE : 0;
    for (int middle = TILE / 4; middle < TILE; middle += TILE / 2)
        for (int depth = 0; depth < 3; depth++) {
            Rect line = strip(tile, side, depth);
            int half = 2 - depth;
            paint_over(viewport, piece(line, middle - half - 1, 2 * half + 2), look->edge, spared);
            paint_over(viewport, piece(line, middle - half, 2 * half), look->teeth, spared);
        }
}

static void paint_edge(const Viewport *viewport, Rect tile, Point side, const RegionLook *look,
                       int strength) {
    Rect line = strip(tile, side, 0);
    Paint edge = paint_thinned(look->edge, strength);
    if (!look->dashed)
        paint_ground(viewport, line, edge);
    for (int along = 1; look->dashed && along < TILE; along += 4)
        paint_ground(viewport, piece(line, along, 2), edge);
    if (look->teeth)
        paint_teeth(viewport, tile, side, look);
    for (int depth = 1; depth <= INNER_FADE; depth++)
        paint_ground(viewport, strip(tile, side, depth),
                     paint_thinned(look->inner, strength * (INNER_FADE + 1 - depth) / INNER_FADE));
}

// Lava and the like come in lakes, so they have teeth only in sight and along a shore that can be walked.
static bool goes_without_teeth(const Viewport *viewport, const Tile *tile, const Tile *other) {
    return (tile->sight != SIGHT_VISIBLE || tile_is_wall(other)) &&
           viewport_harm(viewport, tile->cell) == HARM_TERRAIN;
}

static void paint_cell(const Viewport *viewport, Point cell, Region region) {
    const RegionLook *look = &LOOKS[region];
    Point corner = viewport_corner(viewport, cell);
    Rect tile = {corner.x, corner.y, TILE, TILE};
    paint_ground(viewport, tile, look->fill);
    if (look->hatch)
        hatch(viewport, tile, look->hatch);
    for (int side = 0; side < 4; side++) {
        const Tile *other = viewport_tile(viewport, point_add(cell, DIRECTIONS[side]));
        if (!(other->regions & 1U << region) &&
            !(region == REGION_HAZARD && goes_without_teeth(viewport, viewport_tile(viewport, cell), other)))
            paint_edge(viewport, tile, DIRECTIONS[side], look,
                       look->faint_by_walls && other->form != TILE_OPEN ? 85 : 256);
    }
}

static void include(Viewport *viewport, Point cell, Region region) {
    const Tile *tile = viewport_tile(viewport, cell);
    if (rect_contains(viewport->cells, cell) && !(region == REGION_RANGE && tile_is_wall(tile)))
        viewport->tiles.items[tile - viewport->tiles.items].regions |= 1U << region;
}

// A bracket in each corner, over figures too, since a creature may fill its cell. Those that are not the
// hero's are shorter.
static void paint_brackets(Viewport *viewport, const MarkView *mark) {
    const ActorView *actor = mark->actor ? scene_actor(viewport->scene, mark->actor) : NULL;
    if (mark->actor && !actor)
        return;
    Point corner = viewport_corner(viewport, actor ? actor->at : mark->at);
    Paint paint = paint_opaque(content_mark(viewport->content, mark->mark)->colour);
    int arm = mark->is_heros ? 5 : 3;
    for (int i = 0; i < 4; i++) {
        Point far = {i % 2, i / 2};
        image_fill(&viewport->art,
                   (Rect){corner.x + far.x * (TILE - arm), corner.y + far.y * (TILE - 1), arm, 1}, paint);
        image_fill(&viewport->art,
                   (Rect){corner.x + far.x * (TILE - 1), corner.y + far.y * (TILE - arm), 1, arm}, paint);
    }
}

void ground_marks_draw(Viewport *viewport) {
    const Plan *plan = viewport->marks->plan;
    EACH (const Point, cell, viewport->marks->range)
        include(viewport, *cell, REGION_RANGE);
    for (int i = 0; plan && i < plan->cells.count; i++)
        include(viewport, plan->cells.items[i].at, plan->refusal ? REGION_REFUSED : REGION_AREA);
    for (int i = 0; plan && !plan->refusal && i < plan->aftermath.count; i++)
        include(viewport, plan->aftermath.items[i].at, REGION_AFTERMATH);
    EACH (Tile, tile, viewport->tiles) {
        tile->regions |= tile->cell->marked_at ? 1U << REGION_MARKED : 0;
        tile->regions |= viewport_harm(viewport, tile->cell) ? 1U << REGION_HAZARD : 0;
    }
    EACH_POINT (cell, viewport->cells)
        for (Region region = 0; viewport_tile(viewport, cell)->regions >> region; region++)
            if (viewport_tile(viewport, cell)->regions & 1U << region)
                paint_cell(viewport, cell, region);
    telegraph_cells_draw(viewport);
    const MarkViews *remembered = viewport->marks->remembered;
    for (int i = remembered ? remembered->count : 0; i > 0; i--)
        paint_brackets(viewport, &remembered->items[i - 1]);
}
