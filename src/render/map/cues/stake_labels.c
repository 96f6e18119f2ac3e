// Says what to do about each stake.
#include "protocol/phrases.h"
#include "render/map/overlay.h"

enum { HEIGHT = 17, TEXT = 12, PADDING = 12, PROTECT_GREEN = 0x2a6340, STOP_VIOLET = 0x562c82 };

// A label that a crowd has pushed aside would otherwise seem to be a neighbour's.
static void draw_tie(const Overlay *overlay, Rect plate, Point body, Colour colour) {
    image_line(&overlay->screen, rect_centre(plate), body, overlay_label_pixels(overlay, 4),
               paint_opaque(INK));
    image_line(&overlay->screen, rect_centre(plate), body, overlay_label_pixels(overlay, 2),
               paint_opaque(colour));
    overlay_gem(overlay, body, 3, colour);
}

// -1 or 1 for an empty side, if a creature stands to the north; otherwise 0.
static int side_to_take(const Scene *scene, Point at) {
    for (int side = -1; side <= 1 && scene_actor_at(scene, (Point){at.x, at.y - 1}); side += 2)
        if (!scene_actor_at(scene, (Point){at.x + side, at.y}))
            return side;
    return 0;
}

static void draw_label(Overlay *overlay, const ActorView *actor, Stake stake) {
    const char *text = overlay_words(overlay, msg_stake(stake));
    TextStyle style = overlay_style(overlay, TEXT, paint_opaque(WHITE));
    Position position = overlay_actor_position(overlay, actor);
    int width = overlay_text_width(overlay, text, style) + overlay_label_pixels(overlay, PADDING);
    Point overhead = overlay_point(overlay, position, 0, overlay_actor_top(overlay, actor) - HEIGHT);
    int side = side_to_take(overlay->viewport->scene, actor->at);
    Point beside = overlay_point(overlay, position, side * CELL_DOTS * 3 / 4, CELL_DOTS / 4);
    Point centre = side ? (Point){beside.x + side * width / 2, beside.y} : overhead;
    Rect plate = overlay_claim(overlay, rect_centred(centre, width, overlay_label_pixels(overlay, HEIGHT)));
    Colour colour = stake == STAKE_PROTECT ? PROTECT_GREEN : STOP_VIOLET;
    Colour edge = paint_mix(colour, WHITE, 150);
    if (!rect_contains(plate, overhead))
        draw_tie(overlay, plate, overlay_point(overlay, position, side * CELL_DOTS / 4, 0), edge);
    int rim = int_max(1, overlay->zoom / DOTS_PER_PIXEL);
    image_fill(&overlay->screen, rect_grown(plate, rim), paint_opaque(INK));
    image_fill(&overlay->screen, plate, paint_opaque(colour));
    image_frame(&overlay->screen, plate, rim, paint_opaque(edge));
    overlay_text(overlay, text, rect_centre(plate), style);
}

void overlay_draw_stakes(Overlay *overlay) {
    const Viewport *viewport = overlay->viewport;
    EACH (const ActorView, actor, viewport->scene->actors) {
        Stake stake = content_monster(viewport->content, actor->monster)->stake;
        if (stake && rect_contains(viewport->cells, actor->at))
            draw_label(overlay, actor, stake);
    }
}
