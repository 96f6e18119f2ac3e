// Words beside a creature: its speech, its death if it was renowned, and the hero's new level. Unlike other
// labels, one that finds no place clear of creatures and of harm is left out, since the log has it too.
#include "render/gfx/canvas_state.h"
#include "render/map/overlay.h"

#include <limits.h>

// In layout units.
enum { WIDEST = 230, PAD_X = 10, PAD_Y = 6, TAIL = 9, TAIL_HALF = 6, CORNER = 3 };
enum { PAPER = 0xf3e9d2, PAPER_INK = 0x2e1c20, SEARCH_STEPS = 12, STEP_DOTS = 16 };

typedef struct {
    const char *text;
    TextStyle style;
    Paint body, edge;
    Point mouth; // the pixel that it stands over
    bool has_tail;
} Bubble;

static Rect cells_touched(const Overlay *overlay, Rect rect) {
    int side = TILE * overlay->zoom;
    Point first = {(rect.x + overlay->corner.x) / side, (rect.y + overlay->corner.y) / side};
    return (Rect){overlay->viewport->cells.x + first.x, overlay->viewport->cells.y + first.y,
                  (rect_right(rect) - 1 + overlay->corner.x) / side - first.x + 1,
                  (rect_bottom(rect) - 1 + overlay->corner.y) / side - first.y + 1};
}

static bool is_clear(const Overlay *overlay, const Canvas *canvas, Rect rect) {
    const Viewport *viewport = overlay->viewport;
    if (rect.x < 0 || rect.y < overlay->ceiling || rect_right(rect) > canvas->image.width ||
        rect_bottom(rect) > canvas->image.height - canvas_pixels(canvas, ACTION_BAR_HEIGHT) ||
        !overlay_is_free(overlay, rect))
        return false;
    Point corner = canvas_from_pixels(canvas, (Point){rect.x, rect.y});
    Point size = canvas_from_pixels(canvas, (Point){rect.width, rect.height});
    EACH (const Rect, cover, viewport->marks->covers)
        if (rect_overlap(*cover, (Rect){corner.x, corner.y, size.x, size.y}).width)
            return false;
    Rect cells = cells_touched(overlay, rect);
    EACH_POINT (at, cells) {
        const CellView *cell = viewport_tile(viewport, at)->cell;
        if (cell->danger_at || cell->marked_at || cell->missile || cell->loot ||
            (cell->hazard && viewport_is_harmful(viewport, at)))
            return false;
    }
    EACH (const ActorView, actor, viewport->scene->actors)
        if (rect_contains(cells, actor->at))
            return false;
    return true;
}

// The clear place nearest to the mouth, and best just over it; empty if there is none near.
static Rect find_place(const Overlay *overlay, const Canvas *canvas, Point mouth, Point size) {
    int stride = overlay_pixels(overlay, STEP_DOTS);
    Rect steps = rect_grown((Rect){0, 0, 1, 1}, SEARCH_STEPS);
    Rect best = {0};
    int least = INT_MAX;
    EACH_POINT (step, steps) {
        Rect rect = {mouth.x - size.x / 2 + step.x * stride,
                     mouth.y - canvas_pixels(canvas, TAIL) - size.y + step.y * stride, size.x, size.y};
        Point nearest = {int_clamp(mouth.x, rect.x, rect_right(rect)),
                         int_clamp(mouth.y, rect.y, rect_bottom(rect))};
        int cost = 16 * point_distance_squared(nearest, mouth) / (stride * stride) + step.x * step.x +
                   step.y * step.y;
        if (cost < least && !rect_contains(rect_grown(rect, canvas_pixels(canvas, TAIL) / 2), mouth) &&
            is_clear(overlay, canvas, rect)) {
            least = cost;
            best = rect;
        }
    }
    return best;
}

// Corners are stepped, like the art's.
static void fill_rounded(const Image *screen, Rect rect, int corner, Paint paint) {
    image_fill(screen, (Rect){rect.x + corner, rect.y, rect.width - 2 * corner, corner}, paint);
    image_fill(screen, (Rect){rect.x, rect.y + corner, rect.width, rect.height - 2 * corner}, paint);
    image_fill(screen, (Rect){rect.x + corner, rect_bottom(rect) - corner, rect.width - 2 * corner, corner},
               paint);
}

// It leaves the side that faces the mouth, and leans toward it. `rim` pixels thicken it all round.
static void fill_tail(const Canvas *canvas, Rect rect, Point mouth, int rim, Paint paint) {
    int length = canvas_stroke(canvas, TAIL);
    int half = canvas_pixels(canvas, TAIL_HALF);
    Point root = {int_clamp(mouth.x, rect.x + 2 * half, rect_right(rect) - 2 * half),
                  int_clamp(mouth.y, rect.y + 2 * half, rect_bottom(rect) - 2 * half)};
    bool is_upright = mouth.y < rect.y || mouth.y >= rect_bottom(rect);
    if (is_upright)
        root.y = mouth.y < rect.y ? rect.y : rect_bottom(rect) - 1;
    else
        root.x = mouth.x < rect.x ? rect.x : rect_right(rect) - 1;
    int lean = int_clamp(is_upright ? mouth.x - root.x : mouth.y - root.y, -2 * length, 2 * length);
    for (int out = 0; out < length + rim; out++) {
        int reach = half * int_max(0, length - out) / length + rim;
        int aside = lean * out / length - reach;
        if (is_upright)
            image_fill(&canvas->image,
                       (Rect){root.x + aside, root.y + (mouth.y < rect.y ? -out : out), 2 * reach + 1, 1},
                       paint);
        else
            image_fill(&canvas->image,
                       (Rect){root.x + (mouth.x < rect.x ? -out : out), root.y + aside, 1, 2 * reach + 1},
                       paint);
    }
}

// Dots lead on from a bubble that had to stand away, or its tail would give the words to a neighbour.
static void draw_thread(const Canvas *canvas, Rect rect, Point mouth) {
    enum { PITCH = 9 };
    Position from = position_of(
        (Point){int_clamp(mouth.x, rect.x, rect_right(rect)), int_clamp(mouth.y, rect.y, rect_bottom(rect))});
    int dots = (int)position_distance(from, position_of(mouth)) / canvas_stroke(canvas, PITCH);
    for (int i = 2; i <= dots; i++) {
        Position at = position_between(from, position_of(mouth), (float)i / (float)dots);
        image_diamond(&canvas->image, (Point){(int)at.x, (int)at.y}, canvas_stroke(canvas, 4),
                      paint_opaque(INK));
        image_diamond(&canvas->image, (Point){(int)at.x, (int)at.y}, canvas_stroke(canvas, 2),
                      paint_opaque(PAPER));
    }
}

// The narrowest that takes no more rows than the widest would, so that no word is left alone on the last.
static int balanced_width(Canvas *canvas, const Bubble *bubble) {
    enum { STEP = 12 };
    int width = int_min(WIDEST, canvas_text_width(canvas, bubble->text, bubble->style) + STEP);
    int height = canvas_paragraph(canvas, bubble->text, (Point){0}, width, bubble->style, false);
    while (width > WIDEST / 2 &&
           canvas_paragraph(canvas, bubble->text, (Point){0}, width - STEP, bubble->style, false) == height)
        width -= STEP;
    return width;
}

static void draw_bubble(Overlay *overlay, Canvas *canvas, Bubble bubble) {
    bubble.style.align = ALIGN_CENTRE;
    int width = balanced_width(canvas, &bubble);
    int height = canvas_paragraph(canvas, bubble.text, (Point){0}, width, bubble.style, false);
    Rect place = find_place(overlay, canvas, bubble.mouth,
                            canvas_to_pixels(canvas, (Point){width + 2 * PAD_X, height + 2 * PAD_Y}));
    if (!place.width)
        return;
    VEC_PUSH(overlay->taken, place);
    int rim = canvas_stroke(canvas, 2);
    Rect inside = rect_grown(place, -rim);
    if (bubble.has_tail)
        draw_thread(canvas, place, bubble.mouth);
    if (bubble.has_tail)
        fill_tail(canvas, inside, bubble.mouth, rim, bubble.edge);
    fill_rounded(&canvas->image, place, canvas_pixels(canvas, CORNER), bubble.edge);
    fill_rounded(&canvas->image, inside, canvas_pixels(canvas, CORNER), bubble.body);
    if (bubble.has_tail)
        fill_tail(canvas, inside, bubble.mouth, 0, bubble.body);
    Point top = canvas_from_pixels(canvas, (Point){rect_centre(place).x, place.y});
    canvas_paragraph(canvas, bubble.text, (Point){top.x, top.y + PAD_Y + 1}, width, bubble.style, true);
}

static Point over_head(const Overlay *overlay, ActorId id, Point last_at) {
    enum { BAR_DOTS = 6 };
    const ActorView *actor = scene_actor(overlay->viewport->scene, id);
    if (!actor)
        return overlay_point(overlay, position_of(last_at), 0, -CELL_DOTS / 2);
    return overlay_point(overlay, overlay_actor_position(overlay, actor), 0,
                         overlay_actor_top(overlay, actor) - BAR_DOTS);
}

// Words that tell of a creature, and are not its own, go on a dark slip with no tail.
static void draw_speech(Overlay *overlay, Canvas *canvas, const Speech *speech) {
    Bubble bubble = {
        speech_words(speech, overlay_words(overlay, msg_data(speech->text))),
        {FACE_HEAVY, 14, paint_opaque(speech->named ? PAPER_INK : INK_PLAIN), .unshadowed = true},
        paint_opaque(speech->named ? PAPER : INK),
        paint_opaque(speech->named ? INK : 0x544648),
        over_head(overlay, speech->actor, speech->at),
        speech->named};
    draw_bubble(overlay, canvas, bubble);
}

static void draw_plaque(Overlay *overlay, Canvas *canvas, const Ceremony *ceremony, Face face,
                        Message words) {
    Millis now = overlay->viewport->real_now;
    float risen = ceremony_stage(ceremony, 0, 250, now);
    int opacity = (int)(100 * fminf(risen, ceremony_presence(ceremony, now)));
    draw_bubble(overlay, canvas,
                (Bubble){overlay_words(overlay, words),
                         {face, 19, paint_faded(0xffe08a, opacity), .unshadowed = true},
                         paint_faded(INK, opacity),
                         paint_faded(INK_GOLD, opacity),
                         over_head(overlay, ceremony->actor, ceremony->at)});
}

void overlay_draw_bubbles(Overlay *overlay, Canvas *canvas) {
    const Ceremonies *all = overlay->viewport->ceremonies;
    Millis now = overlay->viewport->real_now;
    const Ceremony *entrance = ceremonies_find(all, CEREMONY_ENTRANCE, now);
    const Ceremony *unique = ceremonies_find(all, CEREMONY_UNIQUE_FALL, now);
    const Ceremony *level = ceremonies_find(all, CEREMONY_LEVEL, now);
    for (const Speech *speech = all->speeches; speech < all->speeches + MOST_SPEECHES; speech++)
        if (period_holds(speech->period, now) && !(entrance && entrance->actor == speech->actor))
            draw_speech(overlay, canvas, speech);
    if (unique) {
        const CreatureDef *slain = content_monster(overlay->viewport->content, unique->monster);
        Message name = msg_data(slain->head.name);
        draw_plaque(overlay, canvas, unique, FACE_TITLE,
                    slain->proper ? MSG("{name} is slain", name) : MSG("The {name} is slain", name));
    }
    if (level)
        draw_plaque(overlay, canvas, level, FACE_HEAVY, MSG("Level {level}", msg_int(level->level)));
}
