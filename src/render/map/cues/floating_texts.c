// Draws the numbers, words and icons that drift from creatures.
#include "render/map/overlay.h"

#include <stdio.h>

enum { POP_MS = 70 };

static void draw_icon(const Overlay *overlay, const FloatingText *floating, Point centre, int opacity) {
    const Sprite *sprite = sprites_get(&overlay->viewport->sprites, floating->icon);
    Image picture = sprite_frame(sprite, 0);
    int zoom = int_max(1, (overlay->zoom * TILE + picture.height) / 2 / picture.height);
    int half = picture.height * zoom / 2;
    image_draw(&overlay->screen, &picture, (Point){centre.x - half, centre.y - half}, zoom,
               paint_thinned(paint_opaque(WHITE), opacity));
}

void overlay_draw_floating_texts(Overlay *overlay) {
    Millis now = overlay->viewport->now;
    EACH (const FloatingText, floating, overlay->viewport->animator->floating_texts) {
        Position at = floating_text_at(floating, now);
        // It moves by dots, because whole art pixels would look jerky at this speed.
        Point centre =
            overlay_point(overlay, (Position){0}, (int)(at.x * CELL_DOTS), (int)(at.y * CELL_DOTS));
        int opacity = int_min(256, (int)((1 - period_progress(floating->period, now)) * 900));
        if (floating->icon) {
            draw_icon(overlay, floating, centre, opacity);
            continue;
        }
        bool fresh = millis_since(now, floating->period.start) < POP_MS;
        Paint paint = paint_opaque(fresh ? paint_mix(floating->colour, WHITE, 150) : floating->colour);
        char figure[16];
        snprintf(figure, sizeof figure, "%s%d", floating->amount < 0 ? "\u2212" : "+", abs(floating->amount));
        overlay_text(overlay, floating->words.kind ? overlay_words(overlay, floating->words) : figure, centre,
                     overlay_style(overlay, floating->size, paint_thinned(paint, opacity)));
    }
}
