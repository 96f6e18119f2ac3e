#include "render/map/cues/pen_lines.h"

#include "render/map/brush.h"

enum {
    SIDES_OF_A_CELL = 4,
    SHADOW = 0x100c1c,
    REFUSED = 0x9a92a0,
    DASH_PIXELS = 3,
    DASH_MS = 90,
    SHEEN_MS = 45
};

// A line is drawn in passes, each over the whole picture, so that no cell's edge cuts its neighbour's line.
typedef enum { PASS_EDGE, PASS_BODY, PASS_SHEEN, PASS_COUNT } Pass;

typedef struct {
    Colour colour; // 0 where there is no line
    bool is_planned;
} Pen;

static Pen pen_at(const Viewport *viewport, Point cell) {
    const Plan *plan = viewport->marks->plan;
    for (int i = 0; plan && i < plan->stroke.count; i++) {
        if (point_equal(plan->stroke.items[i], cell)) {
            HazardRef drawn = content_power(viewport->content, plan->power)->stroke.hazard;
            return (Pen){plan->refusal || !drawn ? REFUSED : content_hazard(viewport->content, drawn)->line,
                         true};
        }
    }
    const CellView *view = viewport_tile(viewport, cell)->cell;
    return (Pen){view->sight == SIGHT_VISIBLE && view->hazard
                     ? content_hazard(viewport->content, view->hazard)->line
                     : 0};
}

static void dab(const Viewport *viewport, Point at, Paint paint) {
    if (!rect_contains((Rect){0, 0, viewport->art.width, viewport->art.height}, at))
        return;
    uint32_t *pixel = &image_row(&viewport->art, at.y)[at.x];
    if (!(*pixel & MATERIAL_FIGURE) || *pixel & MATERIAL_SHEER)
        *pixel = pixel_painted(*pixel, pixel_premultiply(paint));
}

// The nib is held at a slant, so a line is broad one way and fine the other. It wavers a little, as by hand.
static void touch(const Viewport *viewport, Point at, Pen pen, Pass pass) {
    Point on_map = {at.x + viewport->cells.x * TILE, at.y + viewport->cells.y * TILE};
    int along = 2 * on_map.x + on_map.y;
    if (pen.is_planned && pass != PASS_EDGE &&
        (along / DASH_PIXELS + (int)(viewport->now / DASH_MS % 4)) % 4 == 0)
        return;
    at.x += (int)lroundf(0.7F * sinf((float)on_map.y / 7));
    at.y += (int)lroundf(0.7F * sinf((float)on_map.x / 7));
    if (pass == PASS_SHEEN) {
        bool gleams = (along / 2 + (int)(viewport->now / SHEEN_MS % 64)) % 64 < 4;
        dab(viewport, at, paint_opaque(paint_mix(pen.colour, WHITE, gleams || pen.is_planned ? 210 : 70)));
        return;
    }
    int reach = pass == PASS_EDGE ? 2 : 1;
    Rect nib = {-reach, -reach, 2 * reach + 1, 2 * reach + 1};
    EACH_POINT (offset, nib)
        if (abs(offset.x + offset.y) <= reach && abs(offset.x - offset.y) <= reach + 1)
            dab(viewport, point_add(at, offset),
                pass == PASS_EDGE ? paint_faded(SHADOW, 45) : paint_opaque(pen.colour));
}

static bool is_solid(const Viewport *viewport, Point cell) {
    const CellView *view = viewport_tile(viewport, cell)->cell;
    return content_terrain(viewport->content, view->ground)->solid ||
           content_terrain(viewport->content, view->prop)->solid;
}

// A bit for each direction in which the line goes on. It cuts no corner that it also goes round.
static unsigned joins_of(const Viewport *viewport, Point cell) {
    unsigned joins = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point way = DIRECTIONS[i];
        bool goes_round =
            i >= SIDES_OF_A_CELL && (pen_at(viewport, point_add(cell, (Point){way.x, 0})).colour ||
                                     pen_at(viewport, point_add(cell, (Point){0, way.y})).colour);
        if (pen_at(viewport, point_add(cell, way)).colour && !goes_round)
            joins |= 1U << i;
    }
    return joins;
}

// The end of a line runs on to a wall that it touches, to show that nothing can leak there.
static unsigned with_walls(const Viewport *viewport, Point cell, unsigned joins) {
    if (joins & (joins - 1))
        return joins;
    Point back = {0};
    for (int i = 0; i < DIRECTION_COUNT; i++)
        back = joins == 1U << i ? DIRECTIONS[i] : back;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        bool is_ahead = joins ? point_equal(point_add(back, DIRECTIONS[i]), (Point){0}) : i < SIDES_OF_A_CELL;
        if (is_ahead && is_solid(viewport, point_add(cell, DIRECTIONS[i])))
            joins |= 1U << i;
    }
    return joins;
}

static void draw_cell(const Viewport *viewport, Point cell, Pen pen, Pass pass) {
    Point centre = viewport_centre(viewport, position_of(cell));
    unsigned joins = with_walls(viewport, cell, joins_of(viewport, cell));
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        int length = joins & 1U << i ? TILE / 2 : joins ? 0 : 2; // alone, it is a blot
        for (int step = 0; step <= length; step++)
            touch(viewport, point_add(centre, (Point){DIRECTIONS[i].x * step, DIRECTIONS[i].y * step}), pen,
                  pass);
    }
}

void pen_lines_draw(Viewport *viewport) {
    bool has_lines = true;
    for (Pass pass = 0; pass < PASS_COUNT && has_lines; pass++) {
        has_lines = false;
        EACH_POINT (cell, viewport->in_sight) {
            Pen pen = pen_at(viewport, cell);
            has_lines |= pen.colour != 0;
            if (pen.colour)
                draw_cell(viewport, cell, pen, pass);
        }
    }
}
