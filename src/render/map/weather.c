#include "render/map/weather.h"

#include "render/map/brush.h"

// Distances are art pixels in one life.
typedef struct {
    int life_ms;
    Position travel;
    float wander, sway;
    int tail;
    int strength; // out of 256
} SpeckMotion;

static const SpeckMotion SPECK_MOTIONS[] = {[WEATHER_DRIFT] = {5000, {4, -2}, 9, 2, 0, 170},
                                            [WEATHER_FALL] = {2600, {-9, 30}, 4, 3, 0, 256},
                                            [WEATHER_RISE] = {2200, {3, -28}, 5, 3, 0, 256},
                                            [WEATHER_RAIN] = {600, {0, 30}, 0, 0, 3, 200},
                                            [WEATHER_TWINKLE] = {1500, {0, -2}, 1, 0, 0, 256}};

static void draw_speck(const Viewport *viewport, const Weather *weather, Point cell, int layer) {
    const SpeckMotion *motion = &SPECK_MOTIONS[weather->kind];
    uint32_t own = scatter(cell.x + layer * MAX_FLOOR_SIDE, cell.y);
    Millis time = viewport->now + (own >> 8);
    int life = (int)((scatter((int)(own >> 1), (int)(time / (Millis)motion->life_ms))) >> 1);
    if (life % 100 >= weather->density)
        return;
    float age = (float)(time % (Millis)motion->life_ms) / (float)motion->life_ms;
    Position out = {scatter_signed(life, 0) * TILE / 2 + motion->sway * arch_of(3 * age) +
                        (motion->travel.x + motion->wander * scatter_signed(life, 1)) * (age - 0.5F),
                    scatter_signed(life, 2) * TILE / 2 +
                        (motion->travel.y + motion->wander * scatter_signed(life, 3)) * (age - 0.5F)};
    Point at = point_add(viewport_centre(viewport, position_of(cell)),
                         (Point){(int)floorf(out.x), (int)floorf(out.y)});
    if (at.x < 0 || at.y < 0 ||
        viewport_tile(viewport, (Point){viewport->cells.x + at.x / TILE, viewport->cells.y + at.y / TILE})
                ->sight != SIGHT_VISIBLE)
        return;
    int strength = (int)((float)motion->strength * fminf(1, 1.5F * arch_of(age)));
    for (int i = 0; i <= motion->tail; i++)
        brush_speck(viewport, (Point){at.x, at.y - i}, weather->colour, strength / (i + 1));
}

void weather_draw(Viewport *viewport) {
    const ThemeDef *theme = content_theme(viewport->content, viewport->scene->theme);
    for (int layer = 0; layer < theme->weather.count && !viewport->is_floodlit; layer++)
        EACH_POINT (cell, viewport->in_sight)
            if (viewport_tile(viewport, cell)->sight == SIGHT_VISIBLE &&
                !tile_is_wall(viewport_tile(viewport, cell)))
                draw_speck(viewport, &theme->weather.items[layer], cell, layer);
}
