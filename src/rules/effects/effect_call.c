#include "rules/effects/effect_call.h"

#include "rules/powers/area.h"

Cause effect_cause(const EffectCall *call) {
    return (Cause){&call->release->caster, call->release->power, call->source.status, call->terrain,
                   call->in_hand == call->release ? call->release : NULL};
}

Subjects effect_subjects(const EffectCall *call) {
    return (Subjects){call->world,
                      call->user,
                      call->target,
                      &call->release->caster,
                      call->cell,
                      call->pending ? *call->pending : call->trigger_amount,
                      .struck = call->struck,
                      .in_hand = call->in_hand,
                      .blow_type = call->blow_type,
                      .status_in_hand = call->status_in_hand,
                      .tally = call->tally,
                      .source = call->applier,
                      .centre = &call->centre,
                      .aim = call->aim,
                      .is_regeneration = call->is_regeneration,
                      .reason = call->reason,
                      .each = call->each,
                      .each_named = call->each_named};
}

Why effect_why(const EffectCall *call) {
    static const Reason MOVES[EFFECT_KIND_COUNT] = {
        [EFFECT_PUSH] = REASON_PUSH, [EFFECT_PULL] = REASON_PULL, [EFFECT_THROW] = REASON_THROW,
        [EFFECT_RUSH] = REASON_RUSH, [EFFECT_SWAP] = REASON_SWAP, [EFFECT_TELEPORT] = REASON_TELEPORT};
    Why why = combat_why(effect_cause(call));
    if (call->effect && MOVES[call->effect->kind])
        why.reason = MOVES[call->effect->kind];
    return why;
}

Release effect_release_by(const World *world, const StatBlock *user, PowerRef power) {
    Caster caster = caster_of(world->content, user);
    return release_in_place(&caster, power, user->at);
}

bool effect_echoes_on_user(const EffectCall *call) {
    return call->release->echo && call->recipient == call->user;
}

bool effect_has_worthless_target(const EffectCall *call) {
    return call->target && call->target->worthless && call->user && side_is_heros(call->user->side);
}

bool effect_pays_nothing(const EffectCall *call) {
    const Release *release = call->release;
    return release->unpaid ||
           (release->indirect && !release->bearer.generation && effect_has_worthless_target(call));
}

bool effect_is_in_hook(const EffectCall *call, Hook hook) {
    return call->hook == hook_bit(hook);
}
