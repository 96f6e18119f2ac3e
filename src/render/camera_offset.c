#include "render/camera_offset.h"

#include "render/canvas_state.h"

enum { MOST_LEAN = 4, LEAN_MS = 260, HERO_ROOM = 2 };
// What it costs to hide each of these, against a few for each cell of leaning.
enum { HERO_WEIGHT = 10000, BOSS_WEIGHT = 1000, FOE_WEIGHT = 100 };

typedef struct {
    const Stage *stage;
    const Canvas *canvas;
    const MapMarks *marks;
    int cell;
    Point hero;
    int slack; // pixels that foes must have to spare
} Framing;

static Rect pixels_of(const Framing *framing, Point at, Point lean) {
    const Image *screen = &framing->canvas->image;
    Point offset = point_subtract(at, point_add(framing->hero, lean));
    int cell = framing->cell;
    return (Rect){(screen->width - cell) / 2 + offset.x * cell, (screen->height - cell) / 2 + offset.y * cell,
                  cell, cell};
}

static bool is_hidden(const Framing *framing, Rect pixels) {
    const Canvas *canvas = framing->canvas;
    Rect shown = image_clip(&canvas->image, pixels);
    EACH (const Rect, cover, framing->marks->covers) {
        Rect covered = {canvas_pixels(canvas, cover->x), canvas_pixels(canvas, cover->y),
                        canvas_pixels(canvas, cover->width), canvas_pixels(canvas, cover->height)};
        if (rect_overlap(pixels, covered).width)
            return true;
    }
    return shown.width < pixels.width || shown.height < pixels.height;
}

static Rect reaching_up(Rect rect, int by) {
    return (Rect){rect.x, rect.y - by, rect.width, rect.height + by};
}

// A foe needs room overhead for its marks, a boss is taller still, and the hero needs to see where to step.
static int weigh_hidden(const Framing *framing, Point lean) {
    int weight = 0;
    for (int room = 0; room <= HERO_ROOM; room++)
        if (is_hidden(framing, rect_grown(pixels_of(framing, framing->hero, lean), room * framing->cell)))
            weight += room < HERO_ROOM ? HERO_WEIGHT : FOE_WEIGHT / 2;
    EACH (const ActorView, actor, framing->stage->scene.actors) {
        if (!actor_is_foe(actor))
            continue;
        bool is_boss = stage_is_boss(framing->stage, actor);
        int worth = is_boss ? BOSS_WEIGHT : FOE_WEIGHT;
        Rect body = rect_grown(pixels_of(framing, actor->at, lean), framing->slack);
        for (int halves = 0; halves <= (is_boss ? 3 : 1); halves++)
            if (is_hidden(framing, reaching_up(body, halves * framing->cell / 2)))
                weight += halves ? FOE_WEIGHT / 2 : worth;
    }
    return weight;
}

static int cells_apart(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static Point best_lean(const Framing *framing, Point present) {
    const Rect leans = {-MOST_LEAN, -MOST_LEAN, 2 * MOST_LEAN + 1, 2 * MOST_LEAN + 1};
    Point best = present;
    int least = weigh_hidden(framing, present);
    // It comes back to the hero only when a step or two would not send it away again.
    Framing roomy = *framing;
    roomy.slack = 2 * framing->cell;
    const Point nearer[] = {{0, 0}, {0, present.y}, {present.x, 0}};
    for (int i = 0; !least && i < COUNT_OF(nearer); i++)
        if (!point_equal(nearer[i], present) && !weigh_hidden(&roomy, nearer[i]))
            return nearer[i];
    if (!least)
        return present;
    least += cells_apart(present, (Point){0});
    EACH_POINT (lean, leans) {
        int cost = cells_apart(lean, (Point){0}) + 2 * cells_apart(lean, present);
        if (cost < least)
            cost += weigh_hidden(framing, lean);
        if (cost < least) {
            least = cost;
            best = lean;
        }
    }
    return best;
}

void lean_follow(Glide *lean, const Stage *stage, const Canvas *canvas, const MapMarks *marks, int cell,
                 Millis now) {
    const ActorView *hero = scene_actor(&stage->scene, stage->scene.hero);
    Point present = {(int)lean->to.x, (int)lean->to.y};
    bool sees_foes = false;
    EACH (const ActorView, actor, stage->scene.actors)
        sees_foes |= actor_is_foe(actor);
    Point wanted =
        hero && sees_foes ? best_lean(&(Framing){stage, canvas, marks, cell, hero->at}, present) : (Point){0};
    if (!point_equal(wanted, present))
        *lean = (Glide){
            glide_at(lean, now), position_of(wanted), {now, LEAN_MS * (100 - stage->style.haste) / 100}};
}
