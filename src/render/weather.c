// A theme's dust, snow, embers and rain. Each speck is a function of its cell and the time, so none is
// stored.
#include "render/brush.h"

// Distances are art pixels in one life.
typedef struct {
    int life_ms;
    Position travel;
    float wander, sway;
    int tail;
    int strength; // out of 256
} Flight;

static const Flight FLIGHTS[] = {[WEATHER_DRIFT] = {5000, {4, -2}, 9, 2, 0, 170},
                                 [WEATHER_FALL] = {2600, {-9, 30}, 4, 3, 0, 256},
                                 [WEATHER_RISE] = {2200, {3, -28}, 5, 3, 0, 256},
                                 [WEATHER_RAIN] = {600, {0, 30}, 0, 0, 3, 200},
                                 [WEATHER_TWINKLE] = {1500, {0, -2}, 1, 0, 0, 256}};

static void draw_speck(const View *view, const Weather *weather, Point cell, int layer) {
    const Flight *flight = &FLIGHTS[weather->kind];
    uint32_t own = scatter(cell.x + layer * MAX_FLOOR_SIDE, cell.y);
    Millis time = view->now + (own >> 8);
    int life = (int)((scatter((int)(own >> 1), (int)(time / (Millis)flight->life_ms))) >> 1);
    if (life % 100 >= weather->density)
        return;
    float age = (float)(time % (Millis)flight->life_ms) / (float)flight->life_ms;
    Position out = {scatter_signed(life, 0) * TILE / 2 + flight->sway * arch_of(3 * age) +
                        (flight->travel.x + flight->wander * scatter_signed(life, 1)) * (age - 0.5F),
                    scatter_signed(life, 2) * TILE / 2 +
                        (flight->travel.y + flight->wander * scatter_signed(life, 3)) * (age - 0.5F)};
    Point at =
        point_add(view_centre(view, position_of(cell)), (Point){(int)floorf(out.x), (int)floorf(out.y)});
    if (at.x < 0 || at.y < 0 ||
        view_tile(view, (Point){view->cells.x + at.x / TILE, view->cells.y + at.y / TILE})->sight !=
            SIGHT_VISIBLE)
        return;
    int strength = (int)((float)flight->strength * fminf(1, 1.5F * arch_of(age)));
    for (int i = 0; i <= flight->tail; i++)
        brush_speck(view, (Point){at.x, at.y - i}, weather->colour, strength / (i + 1));
}

void view_draw_weather(View *view) {
    const ThemeDef *theme = content_theme(view->content, view->scene->theme);
    for (int layer = 0; layer < theme->weather.count; layer++)
        EACH_POINT (cell, view->in_sight)
            if (view_tile(view, cell)->sight == SIGHT_VISIBLE && !tile_is_wall(view_tile(view, cell)))
                draw_speck(view, &theme->weather.items[layer], cell, layer);
}
