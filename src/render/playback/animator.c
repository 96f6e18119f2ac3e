#include "render/playback/animator.h"

void animator_free(Animator *animator) {
    scene_free(&animator->scene);
    free(animator->fog_fades);
    VEC_FREE(animator->movements);
    VEC_FREE(animator->vfx_list);
    VEC_FREE(animator->fading_actors);
    VEC_FREE(animator->flourishes);
    VEC_FREE(animator->floating_texts);
}

Period animator_begin_period(Animator *animator, Millis start, int length) {
    Period period = {start, length};
    if (!animator->busy.length || millis_since(start, animator->busy.start) + length > animator->busy.length)
        animator->busy = period;
    return period;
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
    DROP_ENDED(animator->flourishes, now);
    DROP_ENDED(animator->floating_texts, now);
}
