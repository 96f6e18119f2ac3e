#include "render/map/cues/loot.h"

#include "render/map/brush.h"

enum { GLINT_STEPS = 14, BEAM_HEIGHT = 20 };

static const float REMEMBERED_BRIGHTNESS = 0.8F;

// A four-pointed star.
static void draw_glint(const Viewport *viewport, Point at, int reach, Colour colour) {
    for (int out = reach; out >= 0; out--)
        for (int side = 0; side < 4; side++)
            brush_dot(viewport, (Point){at.x + DIRECTIONS[side].x * out, at.y + DIRECTIONS[side].y * out},
                      out < reach ? WHITE : colour, MATERIAL_UNLIT | MATERIAL_FIGURE);
}

// Shafts of light rise behind a rare find. Their number tells the rarity without its colour.
static void draw_shafts(const Viewport *viewport, Point foot, int shafts, Colour colour) {
    for (int i = 0; i < shafts; i++) {
        int x = foot.x + (2 * i + 1 - shafts) * 2;
        int height = BEAM_HEIGHT + 2 * shafts - abs(x - foot.x);
        for (int up = 4; up < height; up++)
            brush_dot(viewport, (Point){x, foot.y - up},
                      paint_mix(colour, INK, int_max(0, up - height + 6) * 24),
                      MATERIAL_UNLIT | MATERIAL_GLOW);
    }
}

void loot_draw(Viewport *viewport, Point cell) {
    static const int BOB[] = {0, 0, 1, 2, 2, 2, 1, 0};
    static const int GLINT[GLINT_STEPS] = {1, 3, 2, 1};
    if (ceremonies_withhold_loot(viewport->ceremonies, cell, viewport->real_now))
        return;
    const Tile *tile = viewport_tile(viewport, cell);
    const Sprite *sprite =
        sprites_get(&viewport->sprites, content_item(viewport->content, tile->cell->loot)->icon);
    bool visible = tile->sight == SIGHT_VISIBLE;
    Rarity rarity = tile->cell->rarity;
    Colour colour = rarity_ink(rarity);
    int step = visible ? viewport_loop_frame(viewport, cell, FLAME_MS) : 0;
    Point at = viewport_centre(viewport, position_of(cell));
    at.y -=
        1 + (content_terrain(viewport->content, tile->cell->prop)->choice ? TILE / 2 : 0); // on its pedestal
    draw_shafts(viewport, (Point){at.x, at.y + SHADOW_DROP}, int_min((int)rarity, RARITY_ARTIFACT), colour);
    at.y -= BOB[step % COUNT_OF(BOB)];
    Brush brush = brush_figure(viewport, position_of(cell));
    Brush rim = {.material = brush.material | (visible ? MATERIAL_GLOW : 0)};
    if (!visible)
        brush.tint = (Rgb){1, 1, 1} * REMEMBERED_BRIGHTNESS;
    brush_outline(viewport, sprite, 0, at, &rim, visible && rarity ? colour : paint_mix(colour, INK, 70));
    brush_standing(viewport, sprite, 0, at, &brush);
    if (visible && GLINT[step % GLINT_STEPS])
        draw_glint(viewport, (Point){at.x + (step / GLINT_STEPS % 2 ? 4 : -4), at.y - 4},
                   GLINT[step % GLINT_STEPS], colour);
}
