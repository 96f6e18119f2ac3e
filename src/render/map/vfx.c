#include "render/map/vfx.h"

#include "render/map/brush.h"

enum { FLIGHT_LIFT = 2, FLIGHT_FRAME_MS = 70, KINK_PIXELS = 6, CRACKLE_MS = 45 };

enum { SPARK = MATERIAL_UNLIT | MATERIAL_GLOW | MATERIAL_FIGURE };

static const float SPARK_CELLS = 1.1F;
static const float TRAIL_CELLS = 1.8F;

static Brush brush_of(const AnimationDef *animation) {
    Brush brush = brush_glowing(SIGHT_VISIBLE, MATERIAL_FIGURE);
    if (!animation->light.radius)
        brush.material &= ~(unsigned)MATERIAL_GLOW;
    brush.tinted = animation->tint != WHITE;
    brush.tint = rgb_of(animation->tint);
    return brush;
}

static Point flight_pixel(const Viewport *viewport, Position position) {
    return point_add(viewport_centre(viewport, position), (Point){0, -FLIGHT_LIFT});
}

static void draw_projectile(Viewport *viewport, const AnimationDef *animation, Position at,
                            Position heading) {
    Brush brush = brush_of(animation);
    brush_turned(viewport, sprites_get(&viewport->sprites, animation->sprite),
                 viewport_loop_frame(viewport, (Point){0}, FLIGHT_FRAME_MS), flight_pixel(viewport, at),
                 position_distance(heading, (Position){0}) > 0 ? heading : (Position){1, 0}, &brush);
}

// A spark is white at age 0, and cools to the animation's colour.
static Colour spark_colour(const AnimationDef *animation, float age) {
    return paint_mix(WHITE, animation->light.radius ? animation->light.colour : animation->tint,
                     int_min(256, (int)(age * 500)));
}

static void draw_trail(const Viewport *viewport, const AnimationDef *animation, const Vfx *flight) {
    Position head = glide_at(&flight->glide, viewport->now);
    Position heading = position_heading(flight->glide.from, flight->glide.to);
    float length = fminf(TRAIL_CELLS, position_distance(flight->origin, head));
    int seed = (int)(viewport->now / CRACKLE_MS);
    for (int i = 0; i < animation->sparks; i++) {
        float age = (float)(i + 1) / (float)animation->sparks;
        float aside = 0.25F * age * scatter_signed(seed, i);
        Position at = {head.x - heading.x * age * length - heading.y * aside,
                       head.y - heading.y * age * length + heading.x * aside};
        brush_dot(viewport, flight_pixel(viewport, at), spark_colour(animation, age), SPARK);
    }
}

static void draw_shock_wave(const Viewport *viewport, const AnimationDef *animation, const Vfx *burst) {
    float progress = period_progress(burst->period, viewport->now);
    float radius = (float)(animation->ring * TILE) / 10 * (1 - (1 - progress) * (1 - progress) * 0.8F);
    for (int behind = 0; behind < 3; behind++)
        brush_ring(viewport, viewport_centre(viewport, burst->origin), radius - (float)behind,
                   spark_colour(animation, progress / 2 + 0.2F * (float)behind),
                   (int)(256 * (1 - progress * progress)) / (behind + 1));
}

static void draw_sparks(const Viewport *viewport, const AnimationDef *animation, const Vfx *burst, int seed) {
    float progress = period_progress(burst->period, viewport->now);
    for (int i = 0; i < animation->sparks; i++) {
        if (progress > 0.8F + 0.2F * scatter_signed(seed + 2, i))
            continue;
        float flown = SPARK_CELLS * progress * (2 - progress);
        Position at = {burst->glide.to.x + scatter_signed(seed, i) * flown,
                       burst->glide.to.y + (scatter_signed(seed + 1, i) - 0.5F) * flown +
                           (float)animation->gravity / 10 * progress * progress};
        brush_dot(viewport, flight_pixel(viewport, at), spark_colour(animation, progress), SPARK);
    }
}

static void draw_burst(Viewport *viewport, const AnimationDef *animation, const Vfx *burst) {
    const Sprite *sprite = burst->blast ? NULL : sprites_get(&viewport->sprites, animation->sprite);
    int seed =
        (int)(scatter((int)burst->glide.to.x * 256 + (int)burst->glide.to.y, (int)burst->period.start) >> 8);
    float progress = period_progress(burst->period, viewport->now);
    Brush brush = brush_of(animation);
    for (int copy = 0; sprite && copy < (animation->spread && progress < 0.55F ? 2 : 1); copy++) {
        // The two copies lie on opposite sides of the cell, and the second runs ahead and ends early.
        float stray = (float)(copy ? -animation->spread : animation->spread);
        Point offset = {(int)(stray * scatter_signed(seed, -1)), (int)(stray * scatter_signed(seed, -2))};
        int frame = (int)((progress + 0.15F * (float)copy) * (float)sprite->frames);
        brush.flipped = burst->flipped != (copy == 1);
        if (frame < sprite->frames)
            brush_centred(viewport, sprite, frame, point_add(flight_pixel(viewport, burst->glide.to), offset),
                          &brush);
    }
    draw_sparks(viewport, animation, burst, seed);
    if (burst->leads)
        draw_shock_wave(viewport, animation, burst);
}

// A ray of one pixel, or with a `radius` of 1, three.
static void draw_ray(const Viewport *viewport, const AnimationDef *animation, const Vfx *beam, int radius,
                     Colour colour) {
    Position from = beam->glide.from;
    Position to = beam->glide.to;
    Position heading = position_heading(from, to);
    int pixels = int_max(1, (int)(position_distance(from, to) * TILE * 2));
    int kinks = int_max(1, pixels / (2 * KINK_PIXELS));
    int seed = (int)(viewport->now / CRACKLE_MS) + (int)to.x * 31 + (int)to.y;
    for (int i = 0; i <= pixels; i++) {
        float along = (float)(i * kinks) / (float)pixels;
        int kink = (int)along;
        float before = kink % kinks ? scatter_signed(kink, seed) : 0;
        float after = kink + 1 < kinks ? scatter_signed(kink + 1, seed) : 0;
        float aside = (before + (after - before) * (along - (float)kink)) * (float)animation->reach / TILE;
        Position position = position_between(from, to, (float)i / (float)pixels);
        Point at = flight_pixel(viewport,
                                (Position){position.x - heading.y * aside, position.y + heading.x * aside});
        for (int side = 0; side < (radius ? 4 : 1); side++)
            brush_dot(viewport, radius ? point_add(at, DIRECTIONS[side]) : at, colour, SPARK);
    }
}

static void draw_beam(Viewport *viewport, const AnimationDef *animation, const Vfx *beam) {
    bool fresh = period_progress(beam->period, viewport->now) < 0.65F;
    if (fresh)
        draw_ray(viewport, animation, beam, 1, animation->tint);
    draw_ray(viewport, animation, beam, 0, fresh ? paint_mix(animation->tint, WHITE, 200) : animation->tint);
    draw_burst(viewport, animation, beam);
}

static bool in_flight(const Viewport *viewport, PowerRef missile) {
    EACH (const Vfx, vfx, viewport->animator->vfx_list)
        if (vfx->missile == missile && period_holds(vfx->period, viewport->now))
            return true;
    return false;
}

// A slow missile that waits in the air between turns. It points the way that it last flew.
static void draw_paused_missile(Viewport *viewport, Point cell) {
    PowerRef missile = viewport_tile(viewport, cell)->cell->missile;
    if (!missile || in_flight(viewport, missile))
        return;
    Position heading = {0};
    for (int i = 0; i < REMEMBERED_FLIGHTS; i++)
        if (position_distance(viewport->animator->flights[i].to, position_of(cell)) < 0.1F)
            heading =
                position_heading(viewport->animator->flights[i].from, viewport->animator->flights[i].to);
    brush_shadow(viewport, point_add(viewport_centre(viewport, position_of(cell)), (Point){0, 6}), 4);
    draw_projectile(
        viewport, content_animation(viewport->content, content_power(viewport->content, missile)->projectile),
        position_of(cell), heading);
}

void vfx_draw(Viewport *viewport) {
    EACH_POINT (cell, viewport->in_sight)
        draw_paused_missile(viewport, cell);
    EACH (const Vfx, vfx, viewport->animator->vfx_list) {
        const AnimationDef *animation = content_animation(viewport->content, vfx->animation);
        if (!period_holds(vfx->period, viewport->now))
            continue;
        if (vfx->missile)
            draw_trail(viewport, animation, vfx);
        if (vfx->missile)
            draw_projectile(viewport, animation, glide_at(&vfx->glide, viewport->now),
                            position_heading(vfx->glide.from, vfx->glide.to));
        else if (animation->motion == MOTION_BEAM)
            draw_beam(viewport, animation, vfx);
        else
            draw_burst(viewport, animation, vfx);
    }
}
