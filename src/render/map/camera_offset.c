#include "render/map/camera_offset.h"

#include "render/gfx/canvas_state.h"

enum { MOST_OFFSET = 4, PAN_MS = 260, HERO_ROOM = 2 };
// The offset with the lowest cost wins. These are the costs of hiding each creature; a cell of offset costs 1
// to 3.
enum { HERO_WEIGHT = 10000, BOSS_WEIGHT = 1000, FOE_WEIGHT = 100 };
// In an arena a cell of offset crops the room, and costs this much more.
enum { CROP_WEIGHT = 20 };

typedef struct {
    const Animator *animator;
    const Canvas *canvas;
    const MapMarks *marks;
    int cell;
    Point hero;
    Position centre; // where the camera looks without an offset
    int slack;       // pixels that foes must have to spare
} Framing;

static Rect pixels_of(const Framing *framing, Point at, Point offset) {
    const Image *screen = &framing->canvas->image;
    Position from_centre = {(float)(at.x - offset.x) - framing->centre.x,
                            (float)(at.y - offset.y) - framing->centre.y};
    int cell = framing->cell;
    return (Rect){(screen->width - cell) / 2 + (int)(from_centre.x * (float)cell),
                  (screen->height - cell) / 2 + (int)(from_centre.y * (float)cell), cell, cell};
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
static int weigh_hidden(const Framing *framing, Point offset) {
    int weight = 0;
    int hero_room = framing->marks->arena.width ? 1 : HERO_ROOM;
    for (int room = 0; room <= hero_room; room++)
        if (is_hidden(framing, rect_grown(pixels_of(framing, framing->hero, offset), room * framing->cell)))
            weight += room < hero_room ? HERO_WEIGHT : FOE_WEIGHT / 2;
    EACH (const ActorView, actor, framing->animator->scene.actors) {
        if (!actor_is_foe(actor))
            continue;
        bool is_boss = animator_is_boss(framing->animator, actor);
        int worth = is_boss ? BOSS_WEIGHT : FOE_WEIGHT;
        Rect body = rect_grown(pixels_of(framing, actor->at, offset), framing->slack);
        for (int halves = 0; halves <= (is_boss ? 3 : 1); halves++)
            if (is_hidden(framing, reaching_up(body, halves * framing->cell / 2)))
                weight += halves ? FOE_WEIGHT / 2 : worth;
    }
    return weight;
}

static int cells_apart(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static int weigh_cropping(const Framing *framing, Point offset) {
    return framing->marks->arena.width ? CROP_WEIGHT * (2 * abs(offset.x) + abs(offset.y)) : 0;
}

static Point best_offset(const Framing *framing, Point present) {
    const Rect offsets = {-MOST_OFFSET, -MOST_OFFSET, 2 * MOST_OFFSET + 1, 2 * MOST_OFFSET + 1};
    Point best = present;
    int least = weigh_hidden(framing, present) + weigh_cropping(framing, present);
    // The camera returns to the hero only when a step or two would not send it away again.
    Framing roomy = *framing;
    roomy.slack = 2 * framing->cell;
    const Point nearer[] = {{0, 0}, {0, present.y}, {present.x, 0}};
    for (int i = 0; !least && i < COUNT_OF(nearer); i++)
        if (!point_equal(nearer[i], present) && !weigh_hidden(&roomy, nearer[i]))
            return nearer[i];
    if (!least)
        return present;
    least += cells_apart(present, (Point){0});
    EACH_POINT (offset, offsets) {
        int cost = cells_apart(offset, (Point){0}) + 2 * cells_apart(offset, present) +
                   weigh_cropping(framing, offset);
        if (cost < least)
            cost += weigh_hidden(framing, offset);
        if (cost < least) {
            least = cost;
            best = offset;
        }
    }
    return best;
}

void camera_offset_update(Glide *offset, const Animator *animator, const Canvas *canvas,
                          const MapMarks *marks, Position centre, int cell, Millis now) {
    const ActorView *hero = scene_actor(&animator->scene, animator->scene.hero);
    Point present = {(int)offset->to.x, (int)offset->to.y};
    bool sees_foes = false;
    EACH (const ActorView, actor, animator->scene.actors)
        sees_foes |= actor_is_foe(actor);
    Point wanted =
        hero && !marks->is_puzzle && (sees_foes || position_distance(centre, position_of(hero->at)) > 0)
            ? best_offset(&(Framing){animator, canvas, marks, cell, hero->at, centre}, present)
            : (Point){0};
    if (!point_equal(wanted, present))
        *offset = (Glide){
            glide_at(offset, now), position_of(wanted), {now, PAN_MS * (100 - animator->style.haste) / 100}};
}
