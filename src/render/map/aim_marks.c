// Where the player is pointing: routes, a missile's path, pushes and the cursor.
#include "render/map/overlay.h"

enum { PALE_GOLD = 0xffec8f, ROUTE_COLOUR = 0xaae1fa, PATH_SPACING = 15, CORNER_DOTS = 12 };

static void draw_steps(const Overlay *overlay, const Point *steps, int count, Colour colour) {
    for (int i = 0; i < count; i++)
        overlay_gem(overlay, overlay_point(overlay, position_of(steps[i]), 0, 0), i + 1 < count ? 3 : 5,
                    colour);
}

// Gems that grow toward `to`, clear of whoever stands at either end.
static void draw_trail(const Overlay *overlay, Position from, Position to, Colour colour,
                       Colour other_colour) {
    int length = (int)(position_distance(from, to) * CELL_DOTS);
    int index = 0;
    for (int along = length - CELL_DOTS * 5 / 8; along >= CELL_DOTS / 2; along -= PATH_SPACING) {
        Position way = position_heading(from, to);
        Point at = overlay_point(overlay, from, (int)(way.x * (float)along), (int)(way.y * (float)along) - 4);
        overlay_gem(overlay, at, 2 + 4 * along / length, index++ % 2 ? other_colour : colour);
    }
}

static void draw_corners(const Overlay *overlay, Position position, int dots_thick, Paint paint) {
    Point corner = overlay_point(overlay, position, -CELL_DOTS / 2, -CELL_DOTS / 2);
    int side = TILE * overlay->zoom;
    int arm = overlay_pixels(overlay, CORNER_DOTS);
    int thick = overlay_pixels(overlay, dots_thick);
    Rect cell = rect_grown((Rect){corner.x, corner.y, side, side}, thick / 2);
    for (int i = 0; i < 4; i++) {
        int right = i % 2;
        int low = i / 2;
        image_fill(
            &overlay->screen,
            (Rect){cell.x + right * (cell.width - arm), cell.y + low * (cell.height - thick), arm, thick},
            paint);
        image_fill(&overlay->screen,
                   (Rect){cell.x + right * (cell.width - thick), cell.y + (low ? cell.height - arm : thick),
                          thick, arm - thick},
                   paint);
    }
}

static void draw_push(const Overlay *overlay, const Victim *victim) {
    Position from = position_of(victim->at);
    Position to = position_of(victim->ends_at);
    Position way = position_heading(from, to);
    Point tip = overlay_point(overlay, to, (int)(way.x * 8), (int)(way.y * 8));
    Point ends[] = {
        overlay_point(overlay, from, (int)(way.x * 26), (int)(way.y * 26)),
        overlay_point(overlay, to, (int)(way.y * 10 - way.x * 3), (int)(-way.x * 10 - way.y * 3)),
        overlay_point(overlay, to, (int)(-way.y * 10 - way.x * 3), (int)(way.x * 10 - way.y * 3))};
    for (int i = 0; i < 2 * COUNT_OF(ends); i++) {
        bool ink = i < COUNT_OF(ends);
        image_line(&overlay->screen, ends[i % COUNT_OF(ends)], tip, overlay_pixels(overlay, ink ? 7 : 3),
                   paint_opaque(ink ? INK : PALE_GOLD));
    }
}

// The legs of a path that turns keep to their right, so that the way back does not hide the way out.
static void draw_path(const Overlay *overlay, const Plan *plan, Colour colour, Colour pale) {
    float aside = plan->turns.count ? 0.12F : 0;
    Point from = plan->origin;
    for (int i = 0; i <= plan->turns.count; i++) {
        Point to = i < plan->turns.count ? plan->turns.items[i] : plan->path.items[plan->path.count - 1];
        if (point_equal(from, to))
            continue;
        Position start = position_of(from);
        Position end = position_of(to);
        Position way = position_heading(start, end);
        draw_trail(overlay, (Position){start.x - way.y * aside, start.y + way.x * aside},
                   (Position){end.x - way.y * aside, end.y + way.x * aside}, colour, pale);
        from = to;
    }
}

static void draw_plan(const Overlay *overlay, const Plan *plan) {
    Colour colour = plan->refusal ? 0x6e6878 : INK_GOLD;
    Colour pale = plan->refusal ? colour : PALE_GOLD;
    draw_steps(overlay, plan->walk.items, plan->walk.count, plan->refusal ? colour : ROUTE_COLOUR);
    if (content_power(overlay->viewport->content, plan->power)->shape == SHAPE_CHAIN) {
        EACH (const PlanCell, link, plan->cells)
            draw_trail(overlay, position_of(link->from), position_of(link->at), colour, pale);
    } else if (plan->path.count) {
        draw_path(overlay, plan, colour, pale);
    }
    if (plan->has_second) {
        draw_corners(overlay, position_of(plan->aim), 3, paint_opaque(INK_GOLD));
        if (!plan->stroke.count)
            draw_trail(overlay, position_of(plan->aim), position_of(plan->second_aim), colour, pale);
    }
    EACH (const Victim, victim, plan->victims)
        if (!plan->refusal && !point_equal(victim->ends_at, victim->at))
            draw_push(overlay, victim);
    EACH (const Victim, bystander, plan->bystanders)
        if (!plan->refusal && !point_equal(bystander->ends_at, bystander->at))
            draw_push(overlay, bystander);
}

static void draw_cursor(const Overlay *overlay, Position position, const Plan *plan) {
    if (!plan || !plan->refusal) {
        draw_corners(overlay, position, plan ? 3 : 2, paint_faded(WHITE, plan ? 100 : 60));
        return;
    }
    draw_corners(overlay, position, 2, paint_opaque(INK_QUIET));
    for (int slope = -1; slope <= 1; slope += 2)
        image_line(&overlay->screen, overlay_point(overlay, position, -9, -9 * slope),
                   overlay_point(overlay, position, 9, 9 * slope), overlay_pixels(overlay, 4),
                   paint_opaque(INK_PLAIN));
}

void overlay_draw_aim(Overlay *overlay) {
    const MapMarks *marks = overlay->viewport->marks;
    const ActorView *selected = scene_actor(overlay->viewport->scene, marks->selected);
    draw_steps(overlay, marks->route.items, marks->route.count, ROUTE_COLOUR);
    if (selected && !marks->plan)
        draw_corners(overlay, overlay_actor_position(overlay, selected), 2, paint_opaque(INK_GOLD));
    if (marks->plan)
        draw_plan(overlay, marks->plan);
    if (marks->has_cursor || marks->plan)
        draw_cursor(overlay, position_of(marks->has_cursor ? marks->cursor : marks->plan->aim), marks->plan);
}
