#include "render/playback/animator.h"

#include <string.h>

enum { FLOAT_MS = 850, MOST_FLOATING_TEXTS = 48 };

static const float FLOAT_START = 0.75F; // cells above the creature's centre
static const float FLOAT_RISE = 0.5F;

void animator_free(Animator *animator) {
    scene_free(&animator->scene);
    free(animator->fog_fades);
    VEC_FREE(animator->movements);
    VEC_FREE(animator->vfx_list);
    VEC_FREE(animator->fading_actors);
    VEC_FREE(animator->floating_texts);
}

Period animator_begin_period(Animator *animator, Millis start, int length) {
    Period period = {start, length};
    if (!animator->busy.length || millis_since(start, animator->busy.start) + length > animator->busy.length)
        animator->busy = period;
    return period;
}

Position floating_text_at(const FloatingText *floating, Millis now) {
    return (Position){floating->from.x,
                      floating->from.y - FLOAT_RISE * period_progress(floating->period, now)};
}

// Half the width and height of a floating text, in cells, erring large.
static Position floating_text_extent(const FloatingText *floating) {
    float letters = (float)strlen(floating->words.kind ? floating->words.text : floating->figure);
    return floating->large ? (Position){0.18F * letters, 0.26F} : (Position){0.1F * letters, 0.19F};
}

static bool overlaps_another(const Animator *animator, const FloatingText *fresh, Millis now) {
    Position extent = floating_text_extent(fresh);
    EACH (const FloatingText, other, animator->floating_texts) {
        Position at = floating_text_at(other, now);
        Position room = floating_text_extent(other);
        if (period_holds(other->period, now) && fabsf(at.x - fresh->from.x) < extent.x + room.x &&
            fabsf(at.y - fresh->from.y) < extent.y + room.y)
            return true;
    }
    return false;
}

// Only a few texts may float over one cell, or a burst of hits would pile them up into the HUD.
static void drop_oldest_over(Animator *animator, Point at) {
    enum { MOST_OVER_A_CELL = 4 };
    int kept = 1;
    for (int i = animator->floating_texts.count - 1; i >= 0; i--)
        if (point_equal(animator->floating_texts.items[i].cell, at) && ++kept > MOST_OVER_A_CELL)
            REMOVE_AT(animator->floating_texts, i);
}

// Tries places beside and then above the creature until one is free. All texts rise at one speed, so those
// that start apart stay apart.
void animator_add_text(Animator *animator, Point at, FloatingText floating, Millis now) {
    static const float sideways[] = {0, -0.2F, 0.2F, -0.4F, 0.4F};
    drop_oldest_over(animator, at);
    floating.cell = at;
    if (animator->floating_texts.count == MOST_FLOATING_TEXTS)
        REMOVE_AT(animator->floating_texts, 0);
    floating.period = animator_begin_period(animator, now, FLOAT_MS);
    int tries = 0;
    do {
        floating.from =
            (Position){(float)at.x + sideways[tries % COUNT_OF(sideways)], (float)at.y - FLOAT_START};
        int lifts = tries++ / COUNT_OF(sideways);
        floating.from.y -= 0.0625F * (float)lifts;
    } while (overlaps_another(animator, &floating, now));
    VEC_PUSH(animator->floating_texts, floating);
}

static int movement_index(const Animator *animator, ActorId id) {
    for (int i = 0; i < animator->movements.count; i++)
        if (animator->movements.items[i].id == id)
            return i;
    return -1;
}

ActorMovement *animator_find_movement(Animator *animator, ActorId id) {
    int index = movement_index(animator, id);
    return index < 0 ? NULL : &animator->movements.items[index];
}

ActorMovement animator_movement(const Animator *animator, const ActorView *actor) {
    int index = movement_index(animator, actor->id);
    return index < 0 ? (ActorMovement){.id = actor->id, .glide.to = position_of(actor->at)}
                     : animator->movements.items[index];
}

Millis animator_time(const Animator *animator, Millis now) {
    int since = millis_since(now, animator->stopped_at);
    if (!animator->stopped || since < 0 || since >= 3 * HIT_STOP_MS)
        return now;
    return animator->stopped_at + (Millis)(int_max(0, since - HIT_STOP_MS) * 3 / 2);
}

Position animator_focus(const Animator *animator, Millis now) {
    return glide_at(&animator->camera, now);
}

Visibility animator_visibility(const Animator *animator, Point cell, Millis now) {
    CellSight sight = scene_cell(&animator->scene, cell)->sight;
    Visibility settled = {sight == SIGHT_VISIBLE ? 1.0F : 0, sight != SIGHT_UNSEEN ? 1.0F : 0};
    if (!animator->fog_fades || sight == SIGHT_UNSEEN)
        return settled;
    const FogFade *fog = &animator->fog_fades[cell.y * animator->scene.width + cell.x];
    float share = period_progress(fog->period, now);
    return (Visibility){fog->from.seen + (settled.seen - fog->from.seen) * share,
                        fog->from.known + (settled.known - fog->from.known) * share};
}

bool animator_is_boss(const Animator *animator, const ActorView *actor) {
    return content_is_boss(animator->content, scene_actor_def(&animator->scene, animator->content, actor));
}

#define DROP_ENDED(list, now)                                                                                \
    for (int i = (list).count - 1; i >= 0; i--)                                                              \
        if (period_progress((list).items[i].period, now) >= 1)                                               \
    REMOVE_AT(list, i)

void animator_drop_ended(Animator *animator, Millis now) {
    DROP_ENDED(animator->vfx_list, now);
    DROP_ENDED(animator->fading_actors, now);
    DROP_ENDED(animator->floating_texts, now);
}
