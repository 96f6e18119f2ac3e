// What lies over the whole lit picture: the dark that opens on a new floor, and the red of a hero in danger.
#include "render/viewport.h"

enum { IRIS_RINGS = 4, IRIS_FEATHER = 7, EDGE_DEPTH = 26, LOW_HEALTH_PERCENT = 30, BLOOD = 0xc01428 };

static void draw_iris(const View *view, Rect shown) {
    float progress = period_progress(view->stage->unveiling, view->now);
    Point centre = view_centre(view, stage_focus(view->stage, view->now));
    for (int ring = 0; ring < IRIS_RINGS && progress < 1; ring++) {
        float radius = TILE + progress * progress * (float)shown.width / 2 + (float)(ring * IRIS_FEATHER);
        Paint dark = paint_faded(0, 100 / (IRIS_RINGS - ring));
        for (int y = 0; y < view->art.height; y++) {
            int half = (int)sqrtf(fmaxf(0, radius * radius - (float)((y - centre.y) * (y - centre.y))));
            image_fill(&view->art, (Rect){0, y, centre.x - half, 1}, dark);
            image_fill(&view->art, (Rect){centre.x + half, y, view->art.width, 1}, dark);
        }
    }
}

// From 0 to 1.
static float distress(const View *view) {
    const ActorView *hero = scene_actor(view->scene, view->scene->hero);
    if (!hero)
        return 0;
    Period hurt = stage_puppet(view->stage, hero).hurt;
    float struck = view->stage->style.no_flashes ? 0 : 0.5F * (1 - period_progress(hurt, view->now));
    return struck + ((int64_t)hero->hp * 100 < (int64_t)hero->max_hp * LOW_HEALTH_PERCENT ? 0.5F : 0);
}

void view_draw_veils(View *view, Rect shown) {
    float strength = distress(view);
    for (int depth = 0; depth < EDGE_DEPTH && strength > 0; depth++) {
        float near = 1 - (float)depth / EDGE_DEPTH;
        image_frame(&view->art, rect_grown(shown, -depth), 1,
                    paint_thinned(paint_opaque(BLOOD), (int)(190 * strength * near * near)));
    }
    draw_iris(view, shown);
}
