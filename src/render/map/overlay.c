#include "render/map/overlay.h"

#include "render/gfx/canvas_state.h"

enum { CLAIM_RINGS = 8 };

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
    return (TextStyle){FACE_HEAVY, overlay_pixels(overlay, dots), paint, .outlined = true};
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

static bool is_free(const Overlay *overlay, Rect rect) {
    EACH (const Rect, taken, overlay->taken)
        if (rect_overlap(rect_grown(rect, 1), *taken).width)
            return false;
    return true;
}

static Rect nearest_free(const Overlay *overlay, Rect wanted) {
    static const Point ways[] = {{0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, 1}, {1, 1}, {-1, 1}};
    int stride = wanted.height / 2 + 1;
    for (int ring = 0; ring <= CLAIM_RINGS; ring++) {
        for (int i = 0; i < (ring ? COUNT_OF(ways) : 1); i++) {
            Rect moved = {wanted.x + ways[i].x * ring * stride, wanted.y + ways[i].y * ring * stride,
                          wanted.width, wanted.height};
            if (moved.y >= overlay->ceiling && is_free(overlay, moved))
                return moved;
        }
    }
    return wanted;
}

Rect overlay_claim(Overlay *overlay, Rect wanted) {
    Rect place = nearest_free(overlay, wanted);
    VEC_PUSH(overlay->taken, place);
    return place;
}

void overlay_draw_floating_texts(Overlay *overlay) {
    Millis now = overlay->viewport->now;
    EACH (const FloatingText, floating, overlay->viewport->animator->floating_texts) {
        float progress = period_progress(floating->period, now);
        Position at = floating_text_at(floating, now);
        Paint paint = paint_mix(paint_opaque(WHITE), paint_opaque(floating->colour),
                                int_min(256, (int)(progress * 2000)));
        paint = paint_thinned(paint, int_min(256, (int)((1 - progress) * 900)));
        // It rises by dots, because whole art pixels would look jerky at this speed.
        Point centre = overlay_point(overlay, (Position){at.x, 0}, 0, (int)(at.y * CELL_DOTS));
        overlay_text(overlay,
                     floating->words.kind ? overlay_words(overlay, floating->words) : floating->figure,
                     centre, overlay_style(overlay, floating->large ? 28 : 16, paint));
    }
}
