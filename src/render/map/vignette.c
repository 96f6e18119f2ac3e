#include "render/map/vignette.h"

enum { IRIS_RINGS = 4, IRIS_FEATHER = 7, EDGE_DEPTH = 26, LOW_HEALTH_PERCENT = 30, BLOOD = 0xc01428 };

static void draw_iris(const Viewport *viewport, Rect shown) {
    float progress = period_progress(viewport->animator->floor_reveal, viewport->now);
    Point centre = viewport_centre(viewport, animator_focus(viewport->animator, viewport->now));
    for (int ring = 0; ring < IRIS_RINGS && progress < 1; ring++) {
        float radius = TILE + progress * progress * (float)shown.width / 2 + (float)(ring * IRIS_FEATHER);
        Paint dark = paint_faded(0, 100 / (IRIS_RINGS - ring));
        for (int y = 0; y < viewport->art.height; y++) {
            int half = (int)sqrtf(fmaxf(0, radius * radius - (float)((y - centre.y) * (y - centre.y))));
            image_fill(&viewport->art, (Rect){0, y, centre.x - half, 1}, dark);
            image_fill(&viewport->art, (Rect){centre.x + half, y, viewport->art.width, 1}, dark);
        }
    }
}

// From 0 to 1: half comes from a fresh hit, and half from low health.
static float red_edge_strength(const Viewport *viewport) {
    const ActorView *hero = scene_actor(viewport->scene, viewport->scene->hero);
    if (!hero)
        return 0;
    Period hurt = animator_movement(viewport->animator, hero).hurt;
    float struck =
        viewport->animator->style.no_flashes ? 0 : 0.5F * (1 - period_progress(hurt, viewport->now));
    return struck + ((int64_t)hero->hp * 100 < (int64_t)hero->max_hp * LOW_HEALTH_PERCENT ? 0.5F : 0);
}

void vignette_draw(Viewport *viewport, Rect shown) {
    float strength = red_edge_strength(viewport);
    for (int depth = 0; depth < EDGE_DEPTH && strength > 0; depth++) {
        float near = 1 - (float)depth / EDGE_DEPTH;
        image_frame(&viewport->art, rect_grown(shown, -depth), 1,
                    paint_thinned(paint_opaque(BLOOD), (int)(190 * strength * near * near)));
    }
    draw_iris(viewport, shown);
}
