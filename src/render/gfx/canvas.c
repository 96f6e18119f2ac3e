#include "render/gfx/canvas_state.h"

enum { LAYOUT_WIDTH = 1280, LAYOUT_HEIGHT = 720, HATCH_PERIOD = 6, HATCH_STRIPE = 2 };
// An icon may overhang its place by a pixel on each side, which is only its outline, to be shown doubled.
enum { TILE = 16, OUTLINE_SLACK = 2 };

Canvas *canvas_new(const Content *content) {
    Typeset *typeset = typeset_new(content);
    if (!typeset)
        return NULL;
    Canvas *canvas = memory_alloc(1, sizeof *canvas);
    *canvas = (Canvas){.scale = 1, .fit = 1, .sprites = {.content = content}, .typeset = typeset};
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (!canvas)
        return;
    sprites_free(&canvas->sprites);
    typeset_free(canvas->typeset);
    translator_free(canvas->translator);
    arena_free(&canvas->scratch);
    free(canvas);
}

Arena *canvas_scratch(Canvas *canvas) {
    return &canvas->scratch;
}

void canvas_set_translator(Canvas *canvas, Translator *translator) {
    translator_free(canvas->translator);
    canvas->translator = translator;
}

void canvas_set_style(Canvas *canvas, CanvasStyle style) {
    canvas->style = style;
}

void canvas_begin(Canvas *canvas, SDL_Surface *target) {
    canvas->image = image_of_surface(target);
    canvas->fit =
        fminf((float)int_max(1, target->w) / LAYOUT_WIDTH, (float)int_max(1, target->h) / LAYOUT_HEIGHT);
    canvas->scale = canvas->fit * (float)(100 - canvas->style.shrink) / 100;
}

void canvas_enlarge(Canvas *canvas, int percent) {
    canvas->scale *= (float)percent / 100;
}

Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, (int)ceilf((float)canvas->image.width / canvas->scale - 0.01F),
                  (int)ceilf((float)canvas->image.height / canvas->scale - 0.01F)};
}

Point canvas_from_pixels(const Canvas *canvas, Point pixel) {
    return (Point){(int)floorf((float)pixel.x / canvas->scale), (int)floorf((float)pixel.y / canvas->scale)};
}

void canvas_fill(Canvas *canvas, Rect rect, Paint paint) {
    image_fill(&canvas->image, canvas_rect_pixels(canvas, rect), paint_cue(paint, canvas->style.colour_safe));
}

void canvas_fill_around(Canvas *canvas, Rect rect, Rect hole, Paint paint) {
    for (int strip = 0; strip < STRIPS_AROUND; strip++)
        canvas_fill(canvas, strip_around(rect, hole, strip), paint);
}

// A square at a time, since going down the whole height for each line would miss the cache at every pixel.
void canvas_grid(Canvas *canvas, Rect rect, int pitch, Paint paint) {
    for (int y = 0; y < rect.height; y += pitch) {
        for (int x = pitch; x < rect.width; x += pitch)
            canvas_fill(canvas, (Rect){rect.x + x, rect.y + y, 1, pitch}, paint);
        if (y)
            canvas_fill(canvas, (Rect){rect.x, rect.y + y, rect.width, 1}, paint);
    }
}

void canvas_gradient(Canvas *canvas, Rect rect, Paint top, Paint bottom) {
    rect = canvas_rect_pixels(canvas, rect);
    for (int y = 0; y < rect.height; y++)
        image_fill(&canvas->image, (Rect){rect.x, rect.y + y, rect.width, 1},
                   paint_mix(top, bottom, y * 256 / int_max(1, rect.height - 1)));
}

void canvas_frame(Canvas *canvas, Rect rect, int thickness, Paint paint) {
    image_frame(&canvas->image, canvas_rect_pixels(canvas, rect), canvas_stroke(canvas, thickness),
                paint_cue(paint, canvas->style.colour_safe));
}

void canvas_hatch(Canvas *canvas, Rect rect, Paint paint) {
    rect = canvas_rect_pixels(canvas, rect);
    int period = canvas_stroke(canvas, HATCH_PERIOD);
    int stripe = canvas_stroke(canvas, HATCH_STRIPE);
    for (int y = 0; y < rect.height; y++)
        for (int x = -(y % period); x < rect.width; x += period)
            image_fill(&canvas->image, rect_overlap(rect, (Rect){rect.x + x, rect.y + y, stripe, 1}), paint);
}

void canvas_glow(Canvas *canvas, Rect rect, int reach, Paint paint) {
    rect = canvas_rect_pixels(canvas, rect);
    reach = canvas_stroke(canvas, reach);
    for (int ring = 1; ring <= reach; ring++) {
        int left = reach + 1 - ring;
        Paint faded = paint_thinned(paint, 256 * left * left / (reach * reach));
        Rect outer = rect_grown(rect, ring);
        image_fill(&canvas->image, (Rect){rect.x, outer.y, rect.width, 1}, faded);
        image_fill(&canvas->image, (Rect){rect.x, outer.y + outer.height - 1, rect.width, 1}, faded);
        image_fill(&canvas->image, (Rect){outer.x, rect.y, 1, rect.height}, faded);
        image_fill(&canvas->image, (Rect){outer.x + outer.width - 1, rect.y, 1, rect.height}, faded);
    }
    Rect corner = {0, 0, reach, reach};
    EACH_POINT (out, corner) {
        float left = fmaxf(0, 1 - sqrtf((float)point_distance_squared(out, (Point){0})) / (float)reach);
        Paint faded = paint_thinned(paint, (int)(256 * left * left));
        for (int i = 0; i < 4 && faded >> 24; i++)
            image_fill(&canvas->image,
                       (Rect){i & 1 ? rect.x + rect.width + out.x : rect.x - 1 - out.x,
                              i & 2 ? rect.y + rect.height + out.y : rect.y - 1 - out.y, 1, 1},
                       faded);
    }
}

void canvas_diamond(Canvas *canvas, Point centre, int radius, Paint paint) {
    image_diamond(&canvas->image, canvas_to_pixels(canvas, centre), canvas_pixels(canvas, radius), paint);
}

void canvas_line(Canvas *canvas, Point from, Point to, int thickness, Paint paint) {
    image_line(&canvas->image, canvas_to_pixels(canvas, from), canvas_to_pixels(canvas, to),
               canvas_stroke(canvas, thickness), paint);
}

void canvas_sweep(Canvas *canvas, Rect rect, int percent, Paint paint) {
    rect = canvas_rect_pixels(canvas, rect);
    Rect area = image_clip(&canvas->image, rect);
    uint32_t above = pixel_premultiply(paint);
    float angle = (float)int_clamp(percent, 0, 100) * 0.06283185F; // anticlockwise from twelve o'clock
    float hand_x = -sinf(angle);
    float hand_y = -cosf(angle);
    for (int y = area.y; y < area.y + area.height && percent > 0; y++) {
        uint32_t *row = image_row(&canvas->image, y);
        float down = (float)(2 * (y - rect.y) + 1 - rect.height);
        for (int x = area.x; x < area.x + area.width; x++) {
            float across = (float)(2 * (x - rect.x) + 1 - rect.width);
            bool left_half = across < 0;
            bool past_hand = hand_x * down - hand_y * across >= 0;
            if (percent >= 100 || (percent > 50 ? left_half || past_hand : left_half && past_hand))
                row[x] = pixel_over(above, row[x]);
        }
    }
}

void canvas_sprite(Canvas *canvas, SpriteRef sprite, Rect rect, Paint tint) {
    const Sprite *found = sprites_get(&canvas->sprites, sprite);
    if (!found)
        return;
    rect = canvas_rect_pixels(canvas, rect);
    Image frame = sprite_frame(found, 0);
    int room = int_max(0, int_min(rect.width, rect.height));
    if (room + OUTLINE_SLACK >= 2 * TILE)
        room = int_max(room, 2 * TILE);
    int as_a_tile = room / TILE * TILE;
    int zoom = int_max(1, int_max(room / frame.height, int_divide_up(as_a_tile, frame.height)));
    int kept = room / zoom;
    if (frame.width > kept)
        frame = image_part(&frame, (Rect){(frame.width - kept) / 2,
                                          int_min(found->headroom, frame.height - kept), kept, kept});
    Point at = {rect.x + (rect.width - frame.width * zoom) / 2,
                rect.y + (rect.height - frame.height * zoom) / 2};
    image_draw(&canvas->image, &frame, at, zoom, tint);
}

// The whole zoom at which `length` pixels of art come nearest to `wanted`, and the smaller in a tie.
static int nearest_zoom(int length, int wanted) {
    return int_max(1, (wanted + (length - 1) / 2) / length);
}

void canvas_portrait(Canvas *canvas, SpriteRef sprite, Rect rect) {
    enum { SMALLEST_BUST = 48 };
    const Sprite *found = sprites_get(&canvas->sprites, sprite);
    if (!found || found->strip.height < SMALLEST_BUST) {
        canvas_sprite(canvas, sprite, rect, paint_opaque(WHITE));
        return;
    }
    rect = canvas_rect_pixels(canvas, rect);
    Rect shown = image_clip(&canvas->image, rect);
    if (shown.width <= 0 || shown.height <= 0)
        return;
    Image frame = sprite_frame(found, 0);
    int zoom = nearest_zoom(frame.height, int_min(rect.width, rect.height));
    int spare = rect.height - frame.height * zoom;
    Point at = {rect.x - shown.x + (rect.width - frame.width * zoom) / 2,
                rect.y - shown.y + (spare > 0 ? spare : spare / 2)};
    Image window = image_part(&canvas->image, shown);
    image_draw(&window, &frame, at, zoom, paint_opaque(WHITE));
}

int canvas_whole_sprite(Canvas *canvas, SpriteRef sprite, Point corner, int width) {
    const Sprite *found = sprites_get(&canvas->sprites, sprite);
    if (!found)
        return width;
    int zoom = nearest_zoom(found->strip.width, canvas_pixels(canvas, width));
    image_draw(&canvas->image, &found->strip, canvas_to_pixels(canvas, corner), zoom, paint_opaque(WHITE));
    return canvas_from_pixels(canvas, (Point){found->strip.width * zoom}).x;
}

static Paint unpremultiplied(uint32_t pixel) {
    uint32_t alpha = pixel >> 24;
    Paint paint = alpha << 24;
    for (int shift = 0; alpha && shift < 24; shift += 8)
        paint |= (uint32_t)int_min(0xff, (int)((pixel >> shift & 0xff) * 0xff / alpha)) << shift;
    return paint;
}

SDL_Surface *canvas_sprite_surface(Canvas *canvas, SpriteRef sprite, int side, int canvas_width) {
    const Sprite *found = sprites_get(&canvas->sprites, sprite);
    if (!found)
        return NULL;
    Image frame = sprite_frame(found, 0);
    int zoom = nearest_zoom(frame.width, side * canvas_width / int_max(1, canvas_bounds(canvas).width));
    Rect whole = {0, 0, frame.width * zoom, frame.height * zoom};
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, whole.width, whole.height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        return NULL;
    Image image = image_of_surface(surface);
    EACH_POINT (at, whole)
        image_row(&image, at.y)[at.x] = unpremultiplied(image_row(&frame, at.y / zoom)[at.x / zoom]);
    return surface;
}

Colour canvas_sprite_hue(Canvas *canvas, SpriteRef sprite) {
    const Sprite *found = sprites_get(&canvas->sprites, sprite);
    return found ? found->hue : INK;
}
