// Ties each foe's attack to its caster, and says when it lands.
#include "render/map/cues/telegraphs.h"
#include "render/map/overlay.h"

enum { TIE_PITCH = 12, ARROW_DOTS = 8, PLATE_HEIGHT = 16, PLATE_TEXT = 12, MOST_TURN_PIPS = 4 };

static Point moved(const Overlay *overlay, Point from, Position heading, float ahead, float aside) {
    float dot = (float)overlay->zoom / DOTS_PER_PIXEL;
    return (Point){from.x + (int)lroundf((heading.x * ahead - heading.y * aside) * dot),
                   from.y + (int)lroundf((heading.y * ahead + heading.x * aside) * dot)};
}

static void draw_arrowhead(const Overlay *overlay, Point tip, Position heading, Colour colour) {
    for (int rim = 1; rim >= 0; rim--)
        for (int step = 0; step <= ARROW_DOTS; step++)
            for (int side = -1; side <= 1; side += 2)
                image_diamond(&overlay->screen,
                              moved(overlay, tip, heading, (float)-step, (float)(side * step)),
                              overlay_pixels(overlay, 2 + 2 * rim), paint_opaque(rim ? INK : colour));
}

// The cell nearest to `from`, and of those the nearest to the attack's middle. With `empty`, cells that hold
// a creature, the room over its head or another attack are taken last.
static Point nearest_cell(const Viewport *viewport, const Telegraph *telegraph, Position from, bool empty) {
    Point best = {0};
    float least = INFINITY;
    EACH_POINT (at, viewport->in_sight) {
        if (!telegraph_covers(viewport, telegraph, at))
            continue;
        uint32_t all = viewport_tile(viewport, at)->telegraphs;
        float distance = position_distance(from, position_of(at));
        float cost = distance + 0.9F * position_distance(telegraph->middle, position_of(at));
        if (empty)
            cost += (scene_actor_at(viewport->scene, at) ? 100.0F : 0) + (all & (all - 1) ? 4.0F : 0) +
                    (scene_actor_at(viewport->scene, (Point){at.x, at.y + 1}) ? 3.0F : 0);
        else if (distance < 0.5F)
            cost += 100;
        if (cost < least) {
            least = cost;
            best = at;
        }
    }
    return best;
}

// Beads run from the caster to an arrowhead at the edge of its cells.
static void draw_tie(const Overlay *overlay, const Telegraph *telegraph, Colour colour) {
    const Viewport *viewport = overlay->viewport;
    Position from = overlay_actor_position(overlay, telegraph->caster);
    Position to = position_of(nearest_cell(viewport, telegraph, from, false));
    Position heading = position_heading(from, to);
    float cells = position_distance(from, to);
    if (cells < 0.5F)
        return;
    Point start = overlay_point(overlay, from, 0, 0);
    float end = (cells - 0.42F / fmaxf(fabsf(heading.x), fabsf(heading.y))) * CELL_DOTS;
    int march = (int)(viewport->now / FLAME_MS % 4) * TIE_PITCH / 4;
    for (int dots = CELL_DOTS / 2 + march; dots < (int)end - ARROW_DOTS; dots += TIE_PITCH)
        overlay_gem(overlay, moved(overlay, start, heading, (float)dots, 0), 2, colour);
    draw_arrowhead(overlay, moved(overlay, start, heading, end, 0), heading, colour);
}

static Message ordinal(int place) {
    // Translators: the order in which attacks land, on very small labels.
    static const Message FIRST[] = {MSG_INIT_C("order", "1st"), MSG_INIT_C("order", "2nd"),
                                    MSG_INIT_C("order", "3rd"), MSG_INIT_C("order", "4th"),
                                    MSG_INIT_C("order", "5th"), MSG_INIT_C("order", "later")};
    return FIRST[int_min(place, COUNT_OF(FIRST)) - 1];
}

// Filled if it lands before the hero's next turn. Otherwise it is hollow, with a pip for each turn to spare.
static void draw_plate(Overlay *overlay, const Telegraph *telegraph, Point centre, int turns) {
    Colour colour = telegraph_colour(telegraph, !turns);
    const char *text = overlay_words(overlay, ordinal(telegraph->place));
    TextStyle style = overlay_style(overlay, PLATE_TEXT, paint_opaque(turns ? colour : WHITE));
    Rect plate = overlay_claim(
        overlay,
        rect_centred(centre, overlay_text_width(overlay, text, style) + overlay_label_pixels(overlay, 7),
                     overlay_label_pixels(overlay, PLATE_HEIGHT)));
    int rim = int_max(1, overlay->zoom / DOTS_PER_PIXEL);
    image_fill(&overlay->screen, rect_grown(plate, rim), paint_opaque(INK));
    if (!turns)
        image_fill(&overlay->screen, plate, paint_opaque(paint_mix(colour, INK, 50)));
    image_frame(&overlay->screen, plate, rim, paint_opaque(turns ? colour : WHITE));
    centre = rect_centre(plate);
    overlay_text(overlay, text, centre, style);
    int pips = int_min(turns, MOST_TURN_PIPS);
    for (int i = 0; i < pips; i++)
        overlay_gem(
            overlay,
            (Point){centre.x + overlay_label_pixels(overlay, (2 * i + 1 - pips) * 7) / 2, rect_bottom(plate)},
            2, WHITE);
}

static void draw_badge(Overlay *overlay, const Telegraph *telegraph, Point centre, bool ordered) {
    int turns = telegraph_turns_until(overlay->viewport, telegraph, telegraph->lands_at);
    if (ordered)
        draw_plate(overlay, telegraph, centre, turns);
    else
        overlay_countdown(overlay, centre, turns,
                          paint_mix(telegraph_colour(telegraph, true), INK, turns ? 170 : 50));
}

static bool has_neighbour(const Overlay *overlay, const ActorView *actor, int east, int south) {
    return scene_actor_at(overlay->viewport->scene, point_add(actor->at, (Point){east, south})) != NULL;
}

// It juts out only toward empty cells, so that it never seems to be a neighbour's.
static Point badge_place(const Overlay *overlay, const ActorView *caster) {
    enum { WITHIN = -9, SHOULDER = -18, BESIDE = 27 };
    Position position = overlay_actor_position(overlay, caster);
    int top = overlay_actor_top(overlay, caster);
    if (!has_neighbour(overlay, caster, 0, -1)) {
        bool crowded = has_neighbour(overlay, caster, -1, 0) || has_neighbour(overlay, caster, -1, -1);
        return overlay_point(overlay, position, crowded ? WITHIN : SHOULDER, top + 2);
    }
    for (int side = -1; side <= 1; side += 2)
        if (!has_neighbour(overlay, caster, side, 0))
            return overlay_point(overlay, position, side * BESIDE,
                                 has_neighbour(overlay, caster, side, -1) ? -4 : top + 12);
    return overlay_point(overlay, position, WITHIN, -CELL_DOTS / 3);
}

// The caster wears the badge, and its cells repeat it if they lie apart from the caster.
static void draw_badges(Overlay *overlay, const Telegraph *telegraph, bool ordered) {
    const ActorView *caster = telegraph->caster;
    if (caster)
        draw_badge(overlay, telegraph, badge_place(overlay, caster), ordered);
    if (!telegraph->cells ||
        (caster && position_distance(position_of(caster->at), telegraph->middle) < 1.5F &&
         telegraph->cells < 4))
        return;
    Point cell = nearest_cell(overlay->viewport, telegraph, telegraph->middle, true);
    const ActorView *target = scene_actor_at(overlay->viewport->scene, cell);
    if (caster && target && actor_is_foe(target))
        return; // it would pass for the badge of that foe's own attack
    int aside = target ? CELL_DOTS / 2 : 0;
    draw_badge(overlay, telegraph, overlay_point(overlay, position_of(cell), aside, aside), ordered);
}

void overlay_draw_telegraphs(Overlay *overlay) {
    const Viewport *viewport = overlay->viewport;
    bool ordered = false;
    EACH (const Telegraph, telegraph, viewport->telegraphs) {
        ordered |= telegraph->place > 1;
        if (telegraph->caster && telegraph->cells)
            draw_tie(overlay, telegraph,
                     telegraph_colour(telegraph,
                                      !telegraph_turns_until(viewport, telegraph, telegraph->lands_at)));
    }
    EACH (const Telegraph, telegraph, viewport->telegraphs)
        draw_badges(overlay, telegraph, ordered);
}
