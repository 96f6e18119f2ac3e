#include "render/map/lights.h"

#include "render/map/trim.h"

enum { WIDEST_LIGHT = 12 * TILE_SAMPLES, SOURCE_MARGIN = 4 };

static const Light HERO_LIGHT = {0xffe0b3, 62, 80};
static const Light FLOURISH_LIGHTS[] = {
    [FLOURISH_TURNED] = {0xffc850, 220, 40}, [FLOURISH_SIGIL] = {0x26ffcc, 200, 45}};
static const float FLICKER = 0.06F;
static const float LIT_AMBIENT = 1.2F;
static const float DARK_AMBIENT = 0.91F; // for each cell of sight lost

// The share of a lamp's light that is left along a ray. Walls have a figure of their own, which falls more
// slowly, so that light reaches some way into them.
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

static void shine(const Lamp *lamp, LightSample *sample, Point at, float share) {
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

// Lights one row of a quadrant. A lamp may stand outside the viewport, where nothing blocks its rays.
static void light_row(Viewport *viewport, const Lamp *lamp, Point way, int dy, Ray *row,
                      const Ray *inner_row) {
    Rect field = {0, 0, viewport->cells.width * TILE_SAMPLES, viewport->cells.height * TILE_SAMPLES};
    int span = (int)sqrtf(lamp->radius * lamp->radius - (float)(dy * dy)) + 1;
    span = int_min(span, way.x > 0 ? field.width - lamp->sample.x : lamp->sample.x + 1);
    for (int dx = 0; dx < span; dx++) {
        Point at = {lamp->sample.x + dx * way.x, lamp->sample.y + dy * way.y};
        Ray ray = row[dx] = arriving(row, inner_row, (Point){dx, dy});
        if (!rect_contains(field, at))
            continue;
        TileForm form =
            viewport->tiles.items[at.y / TILE_SAMPLES * viewport->cells.width + at.x / TILE_SAMPLES].form;
        row[dx] = (Ray){ray.open * PASSES[form].open, ray.wall * PASSES[form].wall};
        if ((dx || way.x > 0) && (dy || way.y > 0)) // the axes belong to one quadrant each
            shine(lamp, &viewport->samples.items[at.y * field.width + at.x], at,
                  form == TILE_OPEN ? ray.open : ray.wall);
    }
}

static void light_quadrant(Viewport *viewport, const Lamp *lamp, Point way) {
    Ray rows[2][WIDEST_LIGHT + 1] = {0};
    int to_edge = way.y > 0 ? viewport->cells.height * TILE_SAMPLES - lamp->sample.y : lamp->sample.y + 1;
    for (int dy = 0; dy < int_min((int)lamp->radius + 1, to_edge); dy++)
        light_row(viewport, lamp, way, dy, rows[dy % 2], rows[1 - dy % 2]);
}

static void add_light(Viewport *viewport, Light light, Position position, float gain, bool haloed) {
    Point cell = {(int)lroundf(position.x), (int)lroundf(position.y)};
    if (light.radius <= 0 || !rect_contains(rect_grown(viewport->in_sight, light.radius / 10), cell))
        return;
    Point centre = viewport_centre(viewport, position);
    Position at = {(float)centre.x / SAMPLE - 0.5F, (float)centre.y / SAMPLE - 0.5F};
    Rgb colour = rgb_of(light.colour) * ((float)light.strength / 100 * gain);
    Lamp lamp = {.at = at,
                 .sample = {(int)floorf(at.x + 0.5F), (int)floorf(at.y + 0.5F)},
                 .radius = fminf(WIDEST_LIGHT, (float)light.radius * TILE_SAMPLES / 10),
                 .colour = colour * 1.3F,
                 .halo = colour * (haloed ? 0.09F : 0)};
    for (int quadrant = 0; quadrant < 4; quadrant++)
        light_quadrant(viewport, &lamp, (Point){quadrant % 2 * 2 - 1, quadrant / 2 * 2 - 1});
}

static float flicker(const Viewport *viewport, Point seed) {
    int frame = viewport_loop_frame(viewport, seed, FLAME_MS);
    float between = (float)(viewport->now % FLAME_MS) / FLAME_MS;
    return 1 + FLICKER * (scatter_signed(frame, 0) * (1 - between) + scatter_signed(frame + 1, 0) * between);
}

static int count_alike(const Viewport *viewport, Point cell, bool of_hazard) {
    const CellView *own = scene_cell(viewport->scene, cell);
    int alike = 0;
    for (int side = 0; side < 4; side++) {
        const CellView *other = scene_cell(viewport->scene, point_add(cell, DIRECTIONS[side]));
        alike += of_hazard ? other->hazard == own->hazard : other->ground == own->ground;
    }
    return alike;
}

// A field of glowing cells is one broad source: each shines less for every neighbour like it.
static float crowding(const Viewport *viewport, Point cell, bool of_hazard) {
    return 2 / (float)(2 + count_alike(viewport, cell, of_hazard));
}

static void add_cell_lights(Viewport *viewport, Point at) {
    const CellView *cell = scene_cell(viewport->scene, at);
    if (cell->sight == SIGHT_UNSEEN)
        return;
    const TerrainDef *ground = content_terrain(viewport->content, cell->ground);
    Position position = position_of(at);
    position.y += ground->look == LOOK_WALL ? 0.5F : 0; // a lamp on a wall hangs in front of it
    // Ground that glows needs no light itself, so only its shore shines.
    if (ground->light.radius && !(ground->glows && count_alike(viewport, at, false) == 4) &&
        (viewport_tile(viewport, at)->form != TILE_TOP || !rect_contains(viewport->cells, at)))
        add_light(viewport, ground->light, position, crowding(viewport, at, false), ground->glows);
    TerrainRef prop = cell->prop ? cell->prop : trim_at(viewport, at);
    if (prop)
        add_light(viewport, content_terrain(viewport->content, prop)->light, position, flicker(viewport, at),
                  true);
    if (cell->hazard && cell->sight == SIGHT_VISIBLE)
        add_light(viewport, content_hazard(viewport->content, cell->hazard)->light, position,
                  flicker(viewport, at) * crowding(viewport, at, true) * viewport_life_left(viewport, cell),
                  true);
    if (cell->rarity && cell->sight == SIGHT_VISIBLE)
        add_light(viewport, (Light){rarity_ink(cell->rarity), 70, 16}, position, 1, true);
    if (cell->missile) {
        AnimationRef projectile = content_power(viewport->content, cell->missile)->projectile;
        add_light(viewport, content_animation(viewport->content, projectile)->light, position,
                  flicker(viewport, at), true);
    }
}

static void add_actor_lights(Viewport *viewport, const ActorView *actor) {
    ActorMovement movement = animator_movement(viewport->animator, actor);
    Position position = glide_at(&movement.glide, viewport->now);
    Light own = scene_actor_def(viewport->scene, viewport->content, actor)->light;
    add_light(viewport, !own.radius && !actor->monster ? HERO_LIGHT : own, position, 1, false);
    AnimationRef auras[MOST_AURAS];
    for (int i = viewport_auras(viewport, actor, auras) - 1; i >= 0; i--)
        add_light(viewport, content_animation(viewport->content, auras[i])->light, position,
                  flicker(viewport, (Point){actor->id, i}), true);
}

static void add_vfx_lights(Viewport *viewport, const Vfx *vfx, float share) {
    const AnimationDef *animation = content_animation(viewport->content, vfx->animation);
    // A blast hides the ground that it covers, so one cell in four lights it well enough.
    if (!period_holds(vfx->period, viewport->now) ||
        (vfx->blast && ((int)vfx->glide.to.x | (int)vfx->glide.to.y) & 1))
        return;
    share *= vfx->blast ? 3 : 1;
    float gain = vfx->missile ? 1 : share * (1 - period_progress(vfx->period, viewport->now));
    add_light(viewport, animation->light, glide_at(&vfx->glide, viewport->now), gain, true);
    if (animation->motion == MOTION_BEAM)
        add_light(viewport, animation->light, position_between(vfx->glide.from, vfx->glide.to, 0.4F), gain,
                  false);
}

static void fill_ambient(Viewport *viewport) {
    Rgb ambient = rgb_of(content_theme(viewport->content, viewport->scene->theme)->ambient);
    if (content_floor(viewport->content, viewport->scene->floor)->lit)
        ambient *= LIT_AMBIENT;
    for (int i = content_darkness(viewport->content, viewport->scene->floor, viewport->scene->twist); i > 0;
         i--)
        ambient *= DARK_AMBIENT;
    if (viewport->is_floodlit)
        ambient = 0.85F + 0.3F * ambient;
    viewport->samples.count = viewport->tiles.count * TILE_SAMPLES * TILE_SAMPLES;
    VEC_RESERVE(viewport->samples, viewport->samples.count);
    LightSample *sample = viewport->samples.items;
    for (int y = 0; y < viewport->cells.height * TILE_SAMPLES; y++) {
        for (int x = 0; x < viewport->cells.width; x++) {
            Visibility visibility =
                viewport->tiles.items[y / TILE_SAMPLES * viewport->cells.width + x].visibility;
            LightSample plain = {{ambient[0], ambient[1], ambient[2], visibility.seen},
                                 {0, 0, 0, visibility.known}};
            for (int i = 0; i < TILE_SAMPLES; i++)
                *sample++ = plain;
        }
    }
}

void lights_cast(Viewport *viewport) {
    fill_ambient(viewport);
    if (viewport->is_floodlit)
        return;
    Rect sources = rect_grown(viewport->in_sight, SOURCE_MARGIN);
    EACH_POINT (cell, sources)
        add_cell_lights(viewport, cell);
    EACH (const ActorView, actor, viewport->scene->actors)
        add_actor_lights(viewport, actor);
    float share = fminf(1, 2 / sqrtf((float)int_max(1, viewport->animator->vfx_list.count)));
    EACH (const Vfx, vfx, viewport->animator->vfx_list)
        add_vfx_lights(viewport, vfx, share);
    EACH (const Flourish, flourish, viewport->animator->flourishes)
        if (!viewport->animator->style.no_flashes)
            add_light(viewport, FLOURISH_LIGHTS[flourish->kind], position_of(flourish->at),
                      arch_of(sqrtf(period_progress(flourish->period, viewport->now))) /
                          (float)viewport->animator->flourishes.count,
                      true);
}

Rgb lights_on_figure(const Viewport *viewport, Position position) {
    Point centre = viewport_centre(viewport, position);
    int x = int_clamp(centre.x, 0, viewport->art.width - 1) / SAMPLE;
    int y = int_clamp(centre.y, 0, viewport->art.height - 1) / SAMPLE;
    Rgb light = 0.8F + 0.25F * viewport->samples.items[y * viewport->cells.width * TILE_SAMPLES + x].light;
    for (int channel = 0; channel < 3; channel++)
        light[channel] = fminf(fmaxf(light[channel], 0.95F), 1.08F);
    return light;
}
