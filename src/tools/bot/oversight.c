#include "tools/bot/oversight.h"

static NoticedTelegraph *find_pending(const Oversight *oversight, const Telegraph *telegraph) {
    EACH (NoticedTelegraph, pending, oversight->pending)
        if (telegraph_is(&pending->telegraph, telegraph->caster, telegraph->power))
            return pending;
    return NULL;
}

bool oversight_hides(const Oversight *oversight, const Telegraph *telegraph) {
    const NoticedTelegraph *pending = find_pending(oversight, telegraph);
    return pending && pending->overlooked;
}

// A creature may let a power go and begin it again between two decisions.
static void forget_the_spent(Oversight *oversight, Tick clock) {
    for (int i = oversight->pending.count - 1; i >= 0; i--) {
        const NoticedTelegraph *pending = &oversight->pending.items[i];
        const Telegraph *now =
            telegraphs_find(&oversight->painted, pending->telegraph.caster, pending->telegraph.power);
        if (!now || (now->winding_up && pending->released_at && pending->released_at < clock))
            REMOVE_AT(oversight->pending, i);
    }
}

static void meet_the_new(Oversight *oversight, const Scene *scene) {
    oversight->unnoticed.count = 0;
    EACH (const Telegraph, attack, oversight->painted.attacks) {
        if (!find_pending(oversight, attack))
            VEC_PUSH(oversight->pending,
                     (NoticedTelegraph){*attack, 0, rng_percent(&oversight->rng, OVERLOOKED_PERCENT)});
        NoticedTelegraph *pending = find_pending(oversight, attack);
        const ActorView *caster = scene_actor(scene, attack->caster);
        if (caster && attack->winding_up)
            pending->released_at = caster->lands_at;
        if (pending->overlooked)
            VEC_PUSH(oversight->unnoticed, attack->caster);
    }
}

static void rub_out(Oversight *oversight) {
    Scene *seen = &oversight->seen;
    const Telegraphs *painted = &oversight->painted;
    EACH (const PaintedCell, cell, painted->cells)
        seen->cells[cell->at.y * seen->width + cell->at.x].danger_at = 0;
    EACH (const PaintedCell, cell, painted->cells) {
        Tick *danger = &seen->cells[cell->at.y * seen->width + cell->at.x].danger_at;
        if (!oversight_hides(oversight, &painted->attacks.items[cell->telegraph]))
            *danger = *danger ? int_min(*danger, cell->lands_at) : cell->lands_at;
    }
    EACH (ActorView, actor, seen->actors)
        if (oversight_hides(oversight, &(Telegraph){actor->id, .power = actor->conjuring}))
            actor->conjuring = actor->lands_at = 0;
}

const Scene *oversight_look(Oversight *oversight, const Game *game) {
    const Scene *scene = game_scene(game);
    if (!oversight->is_seeded)
        oversight->rng = rng_stream(game_run(game).seed, "oversight");
    oversight->is_seeded = true;
    game_telegraphs(game, &oversight->painted);
    forget_the_spent(oversight, scene->clock);
    meet_the_new(oversight, scene);
    if (!oversight->unnoticed.count)
        return scene;
    scene_copy(&oversight->seen, scene);
    rub_out(oversight);
    return &oversight->seen;
}

void oversight_free(Oversight *oversight) {
    VEC_FREE(oversight->pending);
    VEC_FREE(oversight->unnoticed);
    telegraphs_free(&oversight->painted);
    scene_free(&oversight->seen);
}
