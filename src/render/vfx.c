// Bursts, projectiles and beams, which fly over everything else.
#include "render/brush.h"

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

static Point aloft(const View *view, Position position) {
    return point_add(view_centre(view, position), (Point){0, -FLIGHT_LIFT});
}

static void draw_projectile(View *view, const AnimationDef *animation, Position at, Position heading) {
    Brush brush = brush_of(animation);
    brush_turned(view, sprites_get(&view->sprites, animation->sprite),
                 view_loop_frame(view, (Point){0}, FLIGHT_FRAME_MS), aloft(view, at),
                 position_distance(heading, (Position){0}) > 0 ? heading : (Position){1, 0}, &brush);
}

// White hot at 0.
static Colour spark_colour(const AnimationDef *animation, float age) {
    return paint_mix(WHITE, animation->light.radius ? animation->light.colour : animation->tint,
                     int_min(256, (int)(age * 500)));
}

static void draw_trail(const View *view, const AnimationDef *animation, const Flourish *flight) {
    Position head = glide_at(&flight->glide, view->now);
    Position heading = position_heading(flight->glide.from, flight->glide.to);
    float length = fminf(TRAIL_CELLS, position_distance(flight->origin, head));
    int seed = (int)(view->now / CRACKLE_MS);
    for (int i = 0; i < animation->sparks; i++) {
        float age = (float)(i + 1) / (float)animation->sparks;
        float aside = 0.25F * age * scatter_signed(seed, i);
        Position at = {head.x - heading.x * age * length - heading.y * aside,
                       head.y - heading.y * age * length + heading.x * aside};
        brush_dot(view, aloft(view, at), spark_colour(animation, age), SPARK);
    }
}

static void draw_shock_wave(const View *view, const AnimationDef *animation, const Flourish *burst) {
    float progress = period_progress(burst->period, view->now);
    float radius = (float)(animation->ring * TILE) / 10 * (1 - (1 - progress) * (1 - progress) * 0.8F);
    for (int behind = 0; behind < 3; behind++)
        brush_ring(view, view_centre(view, burst->origin), radius - (float)behind,
                   spark_colour(animation, progress / 2 + 0.2F * (float)behind),
                   (int)(256 * (1 - progress * progress)) / (behind + 1));
}

static void draw_sparks(const View *view, const AnimationDef *animation, const Flourish *burst, int seed) {
    float progress = period_progress(burst->period, view->now);
    for (int i = 0; i < animation->sparks; i++) {
        if (progress > 0.8F + 0.2F * scatter_signed(seed + 2, i))
            continue;
        float flown = SPARK_CELLS * progress * (2 - progress);
        Position at = {burst->glide.to.x + scatter_signed(seed, i) * flown,
                       burst->glide.to.y + (scatter_signed(seed + 1, i) - 0.5F) * flown +
                           (float)animation->gravity / 10 * progress * progress};
        brush_dot(view, aloft(view, at), spark_colour(animation, progress), SPARK);
    }
}

static void draw_burst(View *view, const AnimationDef *animation, const Flourish *burst) {
    const Sprite *sprite = sprites_get(&view->sprites, animation->sprite);
    int seed =
        (int)(scatter((int)burst->glide.to.x * 256 + (int)burst->glide.to.y, (int)burst->period.start) >> 8);
    float progress = period_progress(burst->period, view->now);
    Brush brush = brush_of(animation);
    for (int copy = 0; sprite && copy < (animation->spread && progress < 0.55F ? 2 : 1); copy++) {
        // The two copies lie on opposite sides of the cell, and the second runs ahead and ends early.
        float stray = (float)(copy ? -animation->spread : animation->spread);
        Point offset = {(int)(stray * scatter_signed(seed, -1)), (int)(stray * scatter_signed(seed, -2))};
        int frame = (int)((progress + 0.15F * (float)copy) * (float)sprite->frames);
        brush.flipped = burst->flipped != (copy == 1);
        if (frame < sprite->frames)
            brush_centred(view, sprite, frame, point_add(aloft(view, burst->glide.to), offset), &brush);
    }
    draw_sparks(view, animation, burst, seed);
    if (burst->leads)
        draw_shock_wave(view, animation, burst);
}

// A ray of one pixel, or with a `radius` of 1, three.
static void draw_ray(const View *view, const AnimationDef *animation, const Flourish *beam, int radius,
                     Colour colour) {
    Position from = beam->glide.from;
    Position to = beam->glide.to;
    Position heading = position_heading(from, to);
    int pixels = int_max(1, (int)(position_distance(from, to) * TILE * 2));
    int kinks = int_max(1, pixels / (2 * KINK_PIXELS));
    int seed = (int)(view->now / CRACKLE_MS) + (int)to.x * 31 + (int)to.y;
    for (int i = 0; i <= pixels; i++) {
        float along = (float)(i * kinks) / (float)pixels;
        int kink = (int)along;
        float before = kink % kinks ? scatter_signed(kink, seed) : 0;
        float after = kink + 1 < kinks ? scatter_signed(kink + 1, seed) : 0;
        float aside = (before + (after - before) * (along - (float)kink)) * (float)animation->reach / TILE;
        Position position = position_between(from, to, (float)i / (float)pixels);
        Point at = aloft(view, (Position){position.x - heading.y * aside, position.y + heading.x * aside});
        for (int side = 0; side < (radius ? 4 : 1); side++)
            brush_dot(view, radius ? point_add(at, DIRECTIONS[side]) : at, colour, SPARK);
    }
}

static void draw_beam(View *view, const AnimationDef *animation, const Flourish *beam) {
    bool fresh = period_progress(beam->period, view->now) < 0.65F;
    if (fresh)
        draw_ray(view, animation, beam, 1, animation->tint);
    draw_ray(view, animation, beam, 0, fresh ? paint_mix(animation->tint, WHITE, 200) : animation->tint);
    draw_burst(view, animation, beam);
}

static bool in_flight(const View *view, PowerRef missile) {
    EACH (const Flourish, flourish, view->stage->flourishes)
        if (flourish->missile == missile && period_holds(flourish->period, view->now))
            return true;
    return false;
}

// A slow missile between turns. It points the way that it was last seen to fly.
static void draw_hanging(View *view, Point cell) {
    PowerRef missile = view_tile(view, cell)->cell->missile;
    if (!missile || in_flight(view, missile))
        return;
    Position heading = {0};
    for (int i = 0; i < REMEMBERED_FLIGHTS; i++)
        if (position_distance(view->stage->flights[i].to, position_of(cell)) < 0.1F)
            heading = position_heading(view->stage->flights[i].from, view->stage->flights[i].to);
    brush_shadow(view, point_add(view_centre(view, position_of(cell)), (Point){0, 6}), 4);
    draw_projectile(view, content_animation(view->content, content_power(view->content, missile)->projectile),
                    position_of(cell), heading);
}

void view_draw_flourishes(View *view) {
    EACH_POINT (cell, view->in_sight)
        draw_hanging(view, cell);
    EACH (const Flourish, flourish, view->stage->flourishes) {
        const AnimationDef *animation = content_animation(view->content, flourish->animation);
        if (!period_holds(flourish->period, view->now))
            continue;
        if (flourish->missile)
            draw_trail(view, animation, flourish);
        if (flourish->missile)
            draw_projectile(view, animation, glide_at(&flourish->glide, view->now),
                            position_heading(flourish->glide.from, flourish->glide.to));
        else if (animation->motion == MOTION_BEAM)
            draw_beam(view, animation, flourish);
        else
            draw_burst(view, animation, flourish);
    }
}
