// Finds every source of light and adds it to the view's samples.
#include "render/quad.h"
#include "render/viewport.h"

enum { WIDEST_LIGHT = 12 * TILE_SAMPLES, SOURCE_MARGIN = 4 };

static const Light HERO_LIGHT = {0xffe0b3, 62, 80};
static const float FLICKER = 0.06F;
static const float LIT_AMBIENT = 1.2F;
static const float DARK_AMBIENT = 0.91F; // for each cell of sight lost

// What is left of a ray: for open ground, and for walls, which light soaks into.
typedef struct {
    float open, wall;
} Ray;

// The share of a ray that crosses one sample.
static const Ray PASSES[] = {[TILE_OPEN] = {1, 1},
                             [TILE_PILLAR] = {0.74F, 0.97F},
                             [TILE_SHUT] = {0.3F, 0.9F},
                             [TILE_FACE] = {0.3F, 0.92F},
                             [TILE_TOP] = {0.3F, 0.88F}};

typedef struct {
    Position at;  // in samples
    Point sample; // the nearest
    float radius; // in samples
    Rgb colour, halo;
} Lamp;

static void shine(const Lamp *lamp, Sample *sample, Point at, float share) {
    float distance = position_distance(lamp->at, position_of(at)) / lamp->radius;
    float near = distance < 1 ? 1 - distance : 0;
    sample->light += lamp->colour * (near * near * share);
    if (distance < 0.45F)
        sample->halo += lamp->halo * ((1 - distance / 0.45F) * (1 - distance / 0.45F));
}

// The ray that reaches `out` is a blend of those at its two neighbours nearer the lamp. That costs the same
// for every sample, however far, and softens shadows with distance.
static Ray arriving(const Ray *row, const Ray *inner_row, Point out) {
    if (out.x <= 2 && out.y <= 2) // a lamp is never shadowed by whatever holds it
        return (Ray){1, 1};
    Ray straight = out.x > out.y ? row[out.x - 1] : inner_row[out.x];
    if (!out.x || !out.y)
        return straight;
    Ray slanted = inner_row[out.x - 1];
    float slant = (float)int_min(out.x, out.y) / (float)int_max(out.x, out.y);
    return (Ray){straight.open + (slanted.open - straight.open) * slant,
                 straight.wall + (slanted.wall - straight.wall) * slant};
}

// A lamp may stand outside the view, where its rays meet nothing.
static void light_row(View *view, const Lamp *lamp, Point way, int dy, Ray *row, const Ray *inner_row) {
    Rect field = {0, 0, view->cells.width * TILE_SAMPLES, view->cells.height * TILE_SAMPLES};
    int span = (int)sqrtf(lamp->radius * lamp->radius - (float)(dy * dy)) + 1;
    span = int_min(span, way.x > 0 ? field.width - lamp->sample.x : lamp->sample.x + 1);
    for (int dx = 0; dx < span; dx++) {
        Point at = {lamp->sample.x + dx * way.x, lamp->sample.y + dy * way.y};
        Ray ray = row[dx] = arriving(row, inner_row, (Point){dx, dy});
        if (!rect_contains(field, at))
            continue;
        TileForm form = view->tiles.items[at.y / TILE_SAMPLES * view->cells.width + at.x / TILE_SAMPLES].form;
        row[dx] = (Ray){ray.open * PASSES[form].open, ray.wall * PASSES[form].wall};
        if ((dx || way.x > 0) && (dy || way.y > 0)) // the axes belong to one quadrant each
            shine(lamp, &view->samples.items[at.y * field.width + at.x], at,
                  form == TILE_OPEN ? ray.open : ray.wall);
    }
}

static void light_quadrant(View *view, const Lamp *lamp, Point way) {
    Ray rows[2][WIDEST_LIGHT + 1] = {0};
    int to_edge = way.y > 0 ? view->cells.height * TILE_SAMPLES - lamp->sample.y : lamp->sample.y + 1;
    for (int dy = 0; dy < int_min((int)lamp->radius + 1, to_edge); dy++)
        light_row(view, lamp, way, dy, rows[dy % 2], rows[1 - dy % 2]);
}

static void add_light(View *view, Light light, Position position, float gain, bool haloed) {
    Point cell = {(int)lroundf(position.x), (int)lroundf(position.y)};
    if (light.radius <= 0 || !rect_contains(rect_grown(view->in_sight, light.radius / 10), cell))
        return;
    Point centre = view_centre(view, position);
    Position at = {(float)centre.x / SAMPLE - 0.5F, (float)centre.y / SAMPLE - 0.5F};
    Rgb colour = rgb_of(light.colour) * ((float)light.strength / 100 * gain);
    Lamp lamp = {.at = at,
                 .sample = {(int)floorf(at.x + 0.5F), (int)floorf(at.y + 0.5F)},
                 .radius = fminf(WIDEST_LIGHT, (float)light.radius * TILE_SAMPLES / 10),
                 .colour = colour * 1.3F,
                 .halo = colour * (haloed ? 0.09F : 0)};
    for (int quadrant = 0; quadrant < 4; quadrant++)
        light_quadrant(view, &lamp, (Point){quadrant % 2 * 2 - 1, quadrant / 2 * 2 - 1});
}

static float flicker(const View *view, Point seed) {
    int frame = view_loop_frame(view, seed, FLAME_MS);
    float between = (float)(view->now % FLAME_MS) / FLAME_MS;
    return 1 + FLICKER * (scatter_signed(frame, 0) * (1 - between) + scatter_signed(frame + 1, 0) * between);
}

// A field of glowing cells is one broad source: each shines less for every neighbour like it.
static float crowding(const View *view, Point cell, bool of_hazard) {
    const CellView *own = scene_cell(view->scene, cell);
    int alike = 0;
    for (int side = 0; side < 4; side++) {
        const CellView *other = scene_cell(view->scene, point_add(cell, DIRECTIONS[side]));
        alike += of_hazard ? other->hazard == own->hazard : other->ground == own->ground;
    }
    return 2 / (float)(2 + alike);
}

static void add_cell_lights(View *view, Point at) {
    const CellView *cell = scene_cell(view->scene, at);
    if (cell->sight == SIGHT_UNSEEN)
        return;
    const TerrainDef *ground = content_terrain(view->content, cell->ground);
    Position position = position_of(at);
    position.y += ground->look == LOOK_WALL ? 0.5F : 0; // a lamp on a wall hangs in front of it
    if (ground->light.radius && (view_tile(view, at)->form != TILE_TOP || !rect_contains(view->cells, at)))
        add_light(view, ground->light, position, crowding(view, at, false), ground->glows);
    TerrainRef prop = cell->prop ? cell->prop : view_trim(view, at);
    if (prop)
        add_light(view, content_terrain(view->content, prop)->light, position, flicker(view, at), true);
    if (cell->hazard && cell->sight == SIGHT_VISIBLE)
        add_light(view, content_hazard(view->content, cell->hazard)->light, position,
                  flicker(view, at) * crowding(view, at, true), true);
    if (cell->missile) {
        AnimationRef projectile = content_power(view->content, cell->missile)->projectile;
        add_light(view, content_animation(view->content, projectile)->light, position, flicker(view, at),
                  true);
    }
}

static void add_actor_lights(View *view, const ActorView *actor) {
    Puppet puppet = stage_puppet(view->stage, actor);
    Position position = glide_at(&puppet.glide, view->now);
    Light own = scene_actor_def(view->scene, view->content, actor)->light;
    add_light(view, !own.radius && !actor->monster ? HERO_LIGHT : own, position, 1, false);
    AnimationRef auras[MOST_AURAS];
    for (int i = view_auras(view, actor, auras) - 1; i >= 0; i--)
        add_light(view, content_animation(view->content, auras[i])->light, position,
                  flicker(view, (Point){actor->id, i}), true);
}

static void add_flourish_lights(View *view, const Flourish *flourish, float share) {
    const AnimationDef *animation = content_animation(view->content, flourish->animation);
    if (!period_holds(flourish->period, view->now))
        return;
    float gain = flourish->missile ? 1 : share * (1 - period_progress(flourish->period, view->now));
    add_light(view, animation->light, glide_at(&flourish->glide, view->now), gain, true);
    if (animation->motion == MOTION_BEAM)
        add_light(view, animation->light, position_between(flourish->glide.from, flourish->glide.to, 0.4F),
                  gain, false);
}

static void fill_ambient(View *view) {
    Rgb ambient = rgb_of(content_theme(view->content, view->scene->theme)->ambient);
    if (content_floor(view->content, view->scene->floor)->lit)
        ambient *= LIT_AMBIENT;
    for (int i = content_darkness(view->content, view->scene->floor, view->scene->twist); i > 0; i--)
        ambient *= DARK_AMBIENT;
    view->samples.count = view->tiles.count * TILE_SAMPLES * TILE_SAMPLES;
    VEC_RESERVE(view->samples, view->samples.count);
    Sample *sample = view->samples.items;
    for (int y = 0; y < view->cells.height * TILE_SAMPLES; y++) {
        for (int x = 0; x < view->cells.width; x++) {
            Clarity clarity = view->tiles.items[y / TILE_SAMPLES * view->cells.width + x].clarity;
            Sample plain = {{ambient[0], ambient[1], ambient[2], clarity.seen}, {0, 0, 0, clarity.known}};
            for (int i = 0; i < TILE_SAMPLES; i++)
                *sample++ = plain;
        }
    }
}

void view_cast_lights(View *view) {
    fill_ambient(view);
    Rect sources = rect_grown(view->in_sight, SOURCE_MARGIN);
    EACH_POINT (cell, sources)
        add_cell_lights(view, cell);
    EACH (const ActorView, actor, view->scene->actors)
        add_actor_lights(view, actor);
    float share = fminf(1, 2 / sqrtf((float)int_max(1, view->stage->flourishes.count)));
    EACH (const Flourish, flourish, view->stage->flourishes)
        add_flourish_lights(view, flourish, share);
}

Rgb view_figure_light(const View *view, Position position) {
    Point centre = view_centre(view, position);
    int x = int_clamp(centre.x, 0, view->art.width - 1) / SAMPLE;
    int y = int_clamp(centre.y, 0, view->art.height - 1) / SAMPLE;
    Rgb light = 0.8F + 0.25F * view->samples.items[y * view->cells.width * TILE_SAMPLES + x].light;
    for (int channel = 0; channel < 3; channel++)
        light[channel] = fminf(fmaxf(light[channel], 0.95F), 1.08F);
    return light;
}
