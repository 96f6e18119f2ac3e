#include "render/animator.h"

#include <string.h>

enum { FLOAT_MS = 850, MOST_FLOATERS = 48 };

static const float FLOAT_START = 0.75F; // cells above the creature's centre
static const float FLOAT_RISE = 0.5F;

void stage_free(Stage *stage) {
    scene_free(&stage->scene);
    free(stage->fogs);
    VEC_FREE(stage->puppets);
    VEC_FREE(stage->flourishes);
    VEC_FREE(stage->ghosts);
    VEC_FREE(stage->floaters);
}

Period stage_period(Stage *stage, Millis start, int length) {
    Period period = {start, length};
    if (!stage->busy.length || millis_since(start, stage->busy.start) + length > stage->busy.length)
        stage->busy = period;
    return period;
}

Position floater_at(const Floater *floater, Millis now) {
    return (Position){floater->from.x, floater->from.y - FLOAT_RISE * period_progress(floater->period, now)};
}

// Half of the room it takes, in cells, erring large.
static Position floater_extent(const Floater *floater) {
    float letters = (float)strlen(floater->text);
    return floater->large ? (Position){0.18F * letters, 0.26F} : (Position){0.1F * letters, 0.19F};
}

static bool crowds(const Stage *stage, const Floater *fresh, Millis now) {
    Position extent = floater_extent(fresh);
    EACH (const Floater, other, stage->floaters) {
        Position at = floater_at(other, now);
        Position room = floater_extent(other);
        if (period_holds(other->period, now) && fabsf(at.x - fresh->from.x) < extent.x + room.x &&
            fabsf(at.y - fresh->from.y) < extent.y + room.y)
            return true;
    }
    return false;
}

// In a flurry the oldest over a creature makes way, or they would pile up into the HUD.
static void thin_out(Stage *stage, Point at) {
    enum { MOST_OVER_A_CELL = 4 };
    int kept = 1;
    for (int i = stage->floaters.count - 1; i >= 0; i--)
        if (point_equal(stage->floaters.items[i].cell, at) && ++kept > MOST_OVER_A_CELL)
            REMOVE_AT(stage->floaters, i);
}

// All floaters rise at one speed, so those that start apart stay apart.
void stage_float(Stage *stage, Point at, Floater floater, Millis now) {
    static const float asides[] = {0, -0.2F, 0.2F, -0.4F, 0.4F};
    thin_out(stage, at);
    floater.cell = at;
    if (stage->floaters.count == MOST_FLOATERS)
        REMOVE_AT(stage->floaters, 0);
    floater.period = stage_period(stage, now, FLOAT_MS);
    int tries = 0;
    do {
        floater.from = (Position){(float)at.x + asides[tries % COUNT_OF(asides)], (float)at.y - FLOAT_START};
        int lifts = tries++ / COUNT_OF(asides);
        floater.from.y -= 0.0625F * (float)lifts;
    } while (crowds(stage, &floater, now));
    VEC_PUSH(stage->floaters, floater);
}

static int puppet_index(const Stage *stage, ActorId id) {
    for (int i = 0; i < stage->puppets.count; i++)
        if (stage->puppets.items[i].id == id)
            return i;
    return -1;
}

Puppet *stage_find_puppet(Stage *stage, ActorId id) {
    int index = puppet_index(stage, id);
    return index < 0 ? NULL : &stage->puppets.items[index];
}

Puppet stage_puppet(const Stage *stage, const ActorView *actor) {
    int index = puppet_index(stage, actor->id);
    return index < 0 ? (Puppet){.id = actor->id, .glide.to = position_of(actor->at)}
                     : stage->puppets.items[index];
}

Millis stage_time(const Stage *stage, Millis now) {
    int since = millis_since(now, stage->stopped_at);
    if (!stage->stopped || since < 0 || since >= 3 * HIT_STOP_MS)
        return now;
    return stage->stopped_at + (Millis)(int_max(0, since - HIT_STOP_MS) * 3 / 2);
}

Position stage_focus(const Stage *stage, Millis now) {
    return glide_at(&stage->camera, now);
}

Clarity stage_clarity(const Stage *stage, Point cell, Millis now) {
    CellSight sight = scene_cell(&stage->scene, cell)->sight;
    Clarity settled = {sight == SIGHT_VISIBLE ? 1.0F : 0, sight != SIGHT_UNSEEN ? 1.0F : 0};
    if (!stage->fogs || sight == SIGHT_UNSEEN)
        return settled;
    const Fog *fog = &stage->fogs[cell.y * stage->scene.width + cell.x];
    float share = period_progress(fog->period, now);
    return (Clarity){fog->from.seen + (settled.seen - fog->from.seen) * share,
                     fog->from.known + (settled.known - fog->from.known) * share};
}

bool stage_is_boss(const Stage *stage, const ActorView *actor) {
    return content_is_boss(stage->content, scene_actor_def(&stage->scene, stage->content, actor));
}

#define DROP_ENDED(list, now)                                                                                \
    for (int i = (list).count - 1; i >= 0; i--)                                                              \
        if (period_progress((list).items[i].period, now) >= 1)                                               \
    REMOVE_AT(list, i)

void stage_settle(Stage *stage, Millis now) {
    DROP_ENDED(stage->flourishes, now);
    DROP_ENDED(stage->ghosts, now);
    DROP_ENDED(stage->floaters, now);
}
