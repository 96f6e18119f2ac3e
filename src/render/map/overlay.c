#include "render/map/overlay.h"

#include "render/gfx/canvas_state.h"

#include <stdio.h>

enum { CLAIM_RINGS = 14, NEAR_RINGS = 5, COUNTDOWN_RADIUS = 10, BODY_DOTS = 36 };

Point overlay_point(const Overlay *overlay, Position position, int dots_right, int dots_down) {
    Point art = viewport_centre(overlay->viewport, position);
    return (Point){art.x * overlay->zoom - overlay->corner.x + overlay_pixels(overlay, dots_right),
                   art.y * overlay->zoom - overlay->corner.y + overlay_pixels(overlay, dots_down)};
}

Position overlay_actor_position(const Overlay *overlay, const ActorView *actor) {
    ActorMovement movement = animator_movement(overlay->viewport->animator, actor);
    return glide_at(&movement.glide, overlay->viewport->now);
}

int overlay_actor_top(const Overlay *overlay, const ActorView *actor) {
    const Sprite *sprite = viewport_actor_sprite(overlay->viewport, actor);
    return (TILE / 2 - ACTOR_LIFT -
            (sprite ? int_max(TILE, sprite->strip.height - sprite->headroom) : TILE)) *
           DOTS_PER_PIXEL;
}

const char *overlay_words(const Overlay *overlay, Message message) {
    return rich_text(overlay->translator, message, overlay->arena).text;
}

TextStyle overlay_style(const Overlay *overlay, int dots, Paint paint) {
    return (TextStyle){FACE_HEAVY, overlay_label_pixels(overlay, dots), paint, .outlined = true};
}

int overlay_text_width(const Overlay *overlay, const char *text, TextStyle style) {
    return typeset_width(overlay->typeset, text, (int)strlen(text), style);
}

void overlay_text(const Overlay *overlay, const char *text, Point centre, TextStyle style) {
    // Lato's capitals are centred this far below the top of its line.
    Point at = {centre.x - overlay_text_width(overlay, text, style) / 2,
                centre.y - (style.size * 64 + 50) / 100};
    style.paint = paint_cue(style.paint, overlay->colour_safe);
    typeset_draw(overlay->typeset, &overlay->screen, text, (int)strlen(text), at, style);
}

void overlay_icon(const Overlay *overlay, Icon icon, Point centre, int zoom, Paint tint) {
    const Sprite *sprite = sprites_get(&overlay->viewport->sprites, overlay->icons[icon]);
    if (!sprite)
        return;
    Image picture =
        image_part(&sprite->strip, image_clip(&sprite->strip, (Rect){0, 0, ICON_SIDE, ICON_SIDE}));
    image_draw(&overlay->screen, &picture,
               (Point){centre.x - ICON_SIDE * zoom / 2, centre.y - ICON_SIDE * zoom / 2}, zoom, tint);
}

void overlay_gem(const Overlay *overlay, Point centre, int dots, Colour colour) {
    image_diamond(&overlay->screen, centre, overlay_pixels(overlay, dots + 2), paint_opaque(INK));
    image_diamond(&overlay->screen, centre, overlay_pixels(overlay, dots), paint_opaque(colour));
}

void overlay_countdown(Overlay *overlay, Point centre, int turns, Colour colour) {
    char text[16] = "!";
    if (turns > 0)
        snprintf(text, sizeof text, "%d", turns);
    overlay_gem(overlay, centre, COUNTDOWN_RADIUS * overlay->label_zoom / overlay->zoom,
                paint_mix(colour, WHITE, 110));
    image_diamond(&overlay->screen, centre, overlay_label_pixels(overlay, COUNTDOWN_RADIUS - 1) - 1,
                  paint_opaque(colour));
    overlay_text(overlay, text, (Point){centre.x + 1, centre.y},
                 overlay_style(overlay, 13, paint_opaque(WHITE)));
    VEC_PUSH(overlay->taken, rect_grown((Rect){centre.x, centre.y, 0, 0},
                                        overlay_label_pixels(overlay, COUNTDOWN_RADIUS - 2)));
}

void overlay_keep_clear(Overlay *overlay) {
    EACH (const ActorView, actor, overlay->viewport->scene->actors) {
        int top = overlay_actor_top(overlay, actor) + (CELL_DOTS - BODY_DOTS);
        int width = BODY_DOTS + int_max(0, -top - CELL_DOTS / 2); // a tall one is as much wider
        Point corner = overlay_point(overlay, overlay_actor_position(overlay, actor), -width / 2, top);
        VEC_PUSH(overlay->taken, (Rect){corner.x, corner.y, overlay_pixels(overlay, width),
                                        overlay_pixels(overlay, BODY_DOTS / 2 - ACTOR_LIFT - top)});
    }
    overlay->shuns_harm = true;
}

bool overlay_is_free(const Overlay *overlay, Rect rect) {
    EACH (const Rect, taken, overlay->taken)
        if (rect_overlap(rect_grown(rect, 1), *taken).width)
            return false;
    return true;
}

// Whether it would cover the middle of a cell that is painted or harmful.
static bool covers_harm(const Overlay *overlay, Rect rect) {
    const Viewport *viewport = overlay->viewport;
    int side = TILE * overlay->zoom;
    Point first = {(rect.x + overlay->corner.x + side / 3) / side,
                   (rect.y + overlay->corner.y + side / 3) / side};
    Rect cells = {viewport->cells.x + first.x, viewport->cells.y + first.y,
                  (rect_right(rect) + overlay->corner.x - side / 3) / side - first.x + 1,
                  (rect_bottom(rect) + overlay->corner.y - side / 3) / side - first.y + 1};
    EACH_POINT (cell, cells)
        if (viewport_tile(viewport, cell)->cell->danger_at || viewport_is_harmful(viewport, cell))
            return true;
    return false;
}

// A label goes a short way to keep off harmful cells, and further to keep off creatures and other labels.
static Rect nearest_free(const Overlay *overlay, Rect wanted) {
    static const Point ways[] = {{0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, 1}, {1, 1}, {-1, 1}};
    int stride = wanted.height / 2 + 1;
    Rect fallback = {0};
    for (int ring = 0; ring <= (fallback.width ? NEAR_RINGS : CLAIM_RINGS); ring++) {
        for (int i = 0; i < (ring ? COUNT_OF(ways) : 1); i++) {
            Rect moved = {wanted.x + ways[i].x * ring * stride, wanted.y + ways[i].y * ring * stride,
                          wanted.width, wanted.height};
            if (moved.y < overlay->ceiling || !overlay_is_free(overlay, moved))
                continue;
            if (!overlay->shuns_harm || !covers_harm(overlay, moved))
                return moved;
            fallback = fallback.width ? fallback : moved;
        }
    }
    return fallback.width ? fallback : wanted;
}

Rect overlay_claim(Overlay *overlay, Rect wanted) {
    Rect place = nearest_free(overlay, wanted);
    VEC_PUSH(overlay->taken, place);
    return place;
}
