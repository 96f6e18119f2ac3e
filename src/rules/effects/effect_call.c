#include "rules/effects/effect_call.h"

#include "rules/powers/area.h"

Cause effect_cause(const EffectCall *call) {
    return (Cause){&call->release->caster, call->release->power, call->source.status, call->terrain,
                   call->in_hand == call->release ? call->release : NULL};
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
