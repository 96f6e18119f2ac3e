#include "render/map/brush.h"

#include "render/gfx/quad.h"
#include "render/map/lights.h"

enum { GLOWING = MATERIAL_UNLIT | MATERIAL_GLOW };

Brush brush_glowing(CellSight sight, unsigned material) {
    return (Brush){.material = material | (sight == SIGHT_VISIBLE ? GLOWING : MATERIAL_WALL)};
}

Brush brush_figure(const Viewport *viewport, Position position) {
    return (Brush){.material = MATERIAL_UNLIT | MATERIAL_FIGURE,
                   .shows_glow = true,
                   .tinted = true,
                   .tint = lights_on_figure(viewport, position)};
}

static uint32_t tinted(uint32_t pixel, const Brush *brush) {
    int alpha = (int)(pixel >> 24);
    uint32_t result = pixel & ~(uint32_t)WHITE;
    for (int channel = 0; channel < 3; channel++) {
        int shift = 16 - 8 * channel;
        int value = int_min(alpha, (int)((float)(pixel >> shift & 0xff) * brush->tint[channel]));
        result |= (uint32_t)(value + (alpha - value) * brush->flash / 256) << shift;
    }
    return result;
}

static inline void put(uint32_t *target, const Sprite *sprite, int index, const Brush *brush) {
    uint32_t pixel = sprite->strip.pixels[index];
    if (!pixel)
        return;
    if (brush->flat)
        pixel = pixel_premultiply((pixel & ~(uint32_t)WHITE) | brush->flat);
    else if (brush->tinted)
        pixel = tinted(pixel, brush);
    pixel = pixel_scale(pixel, (uint32_t)(256 - brush->fade));
    uint32_t material = brush->material;
    if (brush->shows_glow && !brush->flat && sprite->glows[index])
        material |= GLOWING;
    if (pixel >> 24 < 128)
        material = *target & ~(uint32_t)WHITE;
    *target = (pixel_over(pixel, *target) & WHITE) | material;
}

// Most of a picture is terrain, which needs none of a brush's options.
static void put_plain(uint32_t *row, const uint32_t *source, int count, uint32_t material) {
    for (int x = 0; x < count; x += QUAD) {
        Quad above = quad_load(source + x);
        Quad below = quad_load(row + x);
        Quad covers = 0 - (above >> 31);
        quad_store(row + x,
                   (quad_over(above, below) & WHITE) | (covers & material) | (~covers & below & 0xff000000U));
    }
}

void brush_part(const Viewport *viewport, const Sprite *sprite, Rect part, Point at, const Brush *brush) {
    Rect area = image_clip(&viewport->art, (Rect){at.x, at.y, part.width, part.height});
    bool plain = !brush->tinted && !brush->flipped && !brush->fade && !brush->flat &&
                 !(brush->shows_glow && sprite->has_glow) && area.width % QUAD == 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t *row = image_row(&viewport->art, y);
        int start = (part.y + y - at.y) * sprite->strip.pitch + part.x;
        if (plain) {
            put_plain(row + area.x, &sprite->strip.pixels[start + area.x - at.x], area.width,
                      brush->material);
            continue;
        }
        for (int x = area.x; x < area.x + area.width; x++)
            put(&row[x], sprite, start + (brush->flipped ? part.width - 1 - (x - at.x) : x - at.x), brush);
    }
}

static Point standing_corner(const Sprite *sprite, Point centre) {
    return (Point){centre.x - sprite->strip.height / 2, centre.y + TILE / 2 - sprite->strip.height};
}

// Rows are dropped or doubled at the waist, so that a face is never distorted.
static void stand_bent(const Viewport *viewport, const Sprite *sprite, Rect part, Point corner,
                       const Brush *brush) {
    int waist = part.height * 3 / 4;
    for (int y = brush->bend.crouch; y < part.height; y++) {
        int source = y < waist ? int_min(waist, y - brush->bend.crouch) : y;
        int shift = (int)lroundf((float)(brush->bend.lean * (part.height - 1 - y)) / (float)part.height);
        brush_part(viewport, sprite, (Rect){part.x, source, part.width, 1},
                   (Point){corner.x + shift, corner.y + y}, brush);
    }
}

void brush_standing(const Viewport *viewport, const Sprite *sprite, int frame, Point centre,
                    const Brush *brush) {
    if (!sprite)
        return;
    Rect part = sprite_frame_rect(sprite, frame);
    if (brush->bend.lean || brush->bend.crouch)
        stand_bent(viewport, sprite, part, standing_corner(sprite, centre), brush);
    else
        brush_part(viewport, sprite, part, standing_corner(sprite, centre), brush);
}

void brush_centred(const Viewport *viewport, const Sprite *sprite, int frame, Point centre,
                   const Brush *brush) {
    if (sprite)
        brush_standing(viewport, sprite, frame,
                       (Point){centre.x, centre.y + (sprite->strip.height - TILE) / 2}, brush);
}

void brush_turned(const Viewport *viewport, const Sprite *sprite, int frame, Point centre, Position heading,
                  const Brush *brush) {
    if (!sprite)
        return;
    Rect part = sprite_frame_rect(sprite, frame);
    float half = (float)part.width / 2;
    Rect area = image_clip(&viewport->art, rect_grown((Rect){centre.x, centre.y, 0, 0}, part.width * 3 / 4));
    EACH_POINT (at, area) {
        Position out = {(float)(at.x - centre.x) + 0.5F, (float)(at.y - centre.y) + 0.5F};
        Point source = {part.x + (int)floorf(half + out.x * heading.x + out.y * heading.y),
                        (int)floorf(half + out.y * heading.x - out.x * heading.y)};
        if (rect_contains(part, source))
            put(&image_row(&viewport->art, at.y)[at.x], sprite, source.y * sprite->strip.pitch + source.x,
                brush);
    }
}

void brush_outline(const Viewport *viewport, const Sprite *sprite, int frame, Point centre,
                   const Brush *brush, Colour colour) {
    Brush shape = *brush;
    shape.flat = colour;
    for (int side = 0; side < 4; side++)
        brush_standing(viewport, sprite, frame, point_add(centre, DIRECTIONS[side]), &shape);
}

void brush_crumbled(const Viewport *viewport, const Sprite *sprite, int frame, Point centre,
                    const Brush *brush, float progress) {
    if (!sprite)
        return;
    Rect whole = sprite_frame_rect(sprite, 0);
    int left = sprite_frame_rect(sprite, frame).x;
    Point corner = standing_corner(sprite, centre);
    Brush grain = *brush;
    EACH_POINT (at, whole) {
        float loosens = 0.3F + 0.25F * (float)at.y / (float)whole.height + 0.12F * scatter_signed(at.x, at.y);
        float flown = fminf(1, fmaxf(0, progress - loosens) * 3);
        Point to = {brush->flipped ? whole.width - 1 - at.x : at.x, at.y};
        to.x += (int)(flown * ((brush->flipped ? 4.0F : -4.0F) + 7 * scatter_signed(at.y, at.x)));
        to.y -= (int)(flown * (7 + 5 * scatter_signed(at.x + whole.width, at.y)));
        grain.fade = (int)(256 * flown * flown);
        brush_part(viewport, sprite, (Rect){left + at.x, at.y, 1, 1}, point_add(corner, to), &grain);
    }
}

void brush_ring(const Viewport *viewport, Point centre, float radius, Colour colour, int strength) {
    int steps = (int)(radius * 7);
    for (int i = 0; i < steps; i++) {
        float turn = 2 * (float)i / (float)steps;
        Point out = {(int)floorf(radius * arch_of(turn + 0.5F)), (int)floorf(radius * arch_of(turn))};
        brush_speck(viewport, point_add(centre, out), colour, strength);
    }
}

void brush_dot(const Viewport *viewport, Point at, Colour colour, unsigned material) {
    if (rect_contains((Rect){0, 0, viewport->art.width, viewport->art.height}, at))
        image_row(&viewport->art, at.y)[at.x] = colour | material;
}

void brush_speck(const Viewport *viewport, Point at, Colour colour, int strength) {
    if (!rect_contains((Rect){0, 0, viewport->art.width, viewport->art.height}, at))
        return;
    uint32_t *pixel = &image_row(&viewport->art, at.y)[at.x];
    *pixel = paint_mix(*pixel & WHITE, colour, strength) | (*pixel & ~(uint32_t)WHITE) |
             (strength > 128 ? MATERIAL_UNLIT : 0);
}

void brush_darken(const Viewport *viewport, Rect rect, int factor) {
    rect = image_clip(&viewport->art, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        uint32_t *row = image_row(&viewport->art, y);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            row[x] = (pixel_scale(row[x], (uint32_t)factor) & WHITE) | (row[x] & ~(uint32_t)WHITE);
    }
}

// Two nested ellipses give a soft edge.
void brush_shadow(const Viewport *viewport, Point centre, int half_width) {
    static const struct {
        int row, percent_wide, factor;
    } bands[] = {{-3, 60, 200}, {-2, 90, 190}, {-1, 100, 185}, {0, 100, 185}, {1, 90, 190},
                 {2, 60, 200},  {-2, 55, 165}, {-1, 80, 150},  {0, 80, 150},  {1, 55, 165}};
    for (int i = 0; i < COUNT_OF(bands); i++) {
        int half = (half_width * bands[i].percent_wide + 50) / 100;
        brush_darken(viewport, (Rect){centre.x - half, centre.y + bands[i].row, 2 * half, 1},
                     bands[i].factor);
    }
}

void brush_drop_shadow(const Viewport *viewport, const Sprite *sprite, Point centre) {
    if (sprite)
        brush_shadow(viewport, (Point){centre.x, centre.y + SHADOW_DROP}, sprite->reach * 7 / 8);
}
