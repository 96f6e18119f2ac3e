#include "render/map/stairhead.h"

#include "content/loot.h"
#include "render/gfx/canvas_state.h"
#include "render/map/renderer.h"
#include "render/map/viewport.h"

enum { COLUMNS = 17, ROWS = 7, MIDDLE = COLUMNS / 2, WALL_ROW = 2, UNITS_A_PIXEL = 2 };

static CellView *cell_at(const Scene *scene, int x, int y) {
    return &scene->cells[y * COLUMNS + x];
}

static void paint(const Content *content, CellView *cell, TerrainRef terrain) {
    if (terrain)
        *(terrain_is_prop(content_terrain(content, terrain)) ? &cell->prop : &cell->ground) = terrain;
}

// A theme with no `lamp` has its lights drawn into its rooms.
static TerrainRef pick_lamp(const Content *content, const ThemeDef *theme, Rng *rng) {
    if (theme->lamps.count || !theme->entry_rooms.count)
        return weighted_pick(theme->lamps, rng);
    EACH (const LegendEntry, entry, content_vault(content, theme->entry_rooms.items[0].ref)->drawing.legend) {
        const TerrainDef *terrain = content_terrain(content, entry->kind == LEGEND_TERRAIN ? entry->ref : 0);
        if (terrain_is_prop(terrain) && terrain->solid && terrain->light.radius)
            return entry->ref;
    }
    return 0;
}

static void furnish(const Content *content, const Scene *scene, const ThemeDef *theme, Rng *rng) {
    for (int x = 0; x < COLUMNS; x++) {
        int out = abs(x - MIDDLE);
        if (out % 3 == 1)
            paint(content, cell_at(scene, x, WALL_ROW), weighted_pick(theme->wall_scatter, rng));
        if (out == 2 || out > 4)
            paint(content, cell_at(scene, x, WALL_ROW + 1),
                  out == 2 ? pick_lamp(content, theme, rng) : weighted_pick(theme->clutter, rng));
        if (out > 1 && rng_percent(rng, 40))
            paint(content, cell_at(scene, x, WALL_ROW + 2), weighted_pick(theme->scatter, rng));
    }
    paint(content, cell_at(scene, MIDDLE, WALL_ROW + 1), theme->stairs_down);
}

static void lay_twist(const Content *content, const Scene *scene, const TwistDef *twist, Rng *rng) {
    if (!twist->patches.count)
        return;
    const Patch *patch = &twist->patches.items[0];
    for (int y = WALL_ROW + 1; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            if (abs(x - MIDDLE) < (y == WALL_ROW + 1 ? 3 : 2))
                continue;
            paint(content, cell_at(scene, x, y), patch->terrain);
            if (rng_percent(rng, patch->topping_percent))
                paint(content, cell_at(scene, x, y), patch->topping);
        }
}

// The map keeps no alpha. Drawn as it is, the picture would be added to what is under it.
static void make_opaque(SDL_Surface *picture) {
    Image image = image_of_surface(picture);
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++)
            image_row(&image, y)[x] |= 0xff000000U;
}

SDL_Surface *stairhead_paint(const Content *content, FloorRef floor, Promise promise) {
    const ThemeDef *theme = content_theme(content, content_floor(content, floor)->theme);
    FloorView view = {.floor = floor,
                      .theme = content_floor(content, floor)->theme,
                      .width = COLUMNS,
                      .height = ROWS,
                      .twist = promise.twist};
    Scene scene = {0};
    scene_apply(&scene, &(Event){.kind = EVENT_FLOOR, .floor = view});
    for (int i = 0; i < COLUMNS * ROWS; i++)
        scene.cells[i] = (CellView){SIGHT_VISIBLE, i / COLUMNS > WALL_ROW ? theme->floor : theme->wall};
    Rng rng = rng_stream((uint64_t)promise.twist, theme->head.id);
    furnish(content, &scene, theme, &rng);
    lay_twist(content, &scene, content_twist(content, promise.twist), &rng);
    Renderer *renderer = renderer_new(content);
    SDL_Surface *picture = renderer_draw_sheet(renderer, &scene);
    if (picture)
        make_opaque(picture);
    renderer_free(renderer);
    scene_free(&scene);
    return picture;
}

void stairhead_draw(Canvas *canvas, SDL_Surface *picture, Rect rect, Paint tint) {
    if (!picture)
        return;
    rect = canvas_rect_pixels(canvas, rect);
    int usual = int_divide_up(canvas_pixels(canvas, UNITS_A_PIXEL * TILE) - TILE / 2, TILE);
    int zoom = int_max(int_max(1, usual), int_max(int_divide_up(rect.width, picture->w),
                                                  int_divide_up(rect.height, picture->h)));
    Rect shown = rect_centred((Point){picture->w / 2, picture->h / 2}, rect.width / zoom, rect.height / zoom);
    Image whole = image_of_surface(picture);
    Image part = image_part(&whole, shown);
    image_draw(&canvas->image, &part,
               (Point){rect.x + rect.width % zoom / 2, rect.y + rect.height % zoom / 2}, zoom, tint);
}
