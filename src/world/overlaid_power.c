#include "world/overlaid_power.h"

#include "base/formula_splice.h"
#include "base/formula_step.h"
#include "protocol/command.h"

_Static_assert(MAX_OVERLAYS *MAX_SPLICED_STEPS <= FORMULA_MOST_STEPS, "see formula_splice");

static void change_aim(PowerDef *power, const OverlayDef *overlay) {
    if (overlay->shape)
        power->shape = (Shape)(overlay->shape - 1);
    if (overlay->target && power->target != (TargetKind)(overlay->target - 1)) {
        power->target = (TargetKind)(overlay->target - 1);
        power->homing &= power->target != TARGET_DIRECTION; // which has nobody to follow
        power->auto_target = power->target == TARGET_ENTITY;
        power->target_type = power->auto_target ? WHO_HOSTILE : WHO_ANY;
    }
    if (overlay->target_type)
        power->target_type = overlay->target_type;
    if (overlay->affects)
        power->affects = overlay->affects;
}

static Effect changed_effect(Effect effect, const OverlayDef *overlay, Arena *arena) {
    if (!effect_is_blow(&effect))
        return effect;
    if (formula_given(&overlay->damage))
        effect.amount = formula_splice(&overlay->damage, SYMBOL_AMOUNT, &effect.amount, arena);
    if (overlay->damage_type) {
        effect.ref_kind = KIND_DAMAGE_TYPE;
        effect.ref = overlay->damage_type;
    }
    return effect;
}

static EffectList joined(EffectList own, EffectList added, const OverlayDef *overlay, Arena *arena) {
    Effect *effects = arena_alloc(arena, (size_t)(own.count + added.count + 1) * sizeof *effects);
    int count = 0;
    EACH (const Effect, effect, own)
        effects[count++] = changed_effect(*effect, overlay, arena);
    EACH (const Effect, effect, added)
        effects[count++] = *effect;
    return (EffectList){effects, count};
}

static void change_delivery(PowerDef *power, const OverlayDef *overlay) {
    if (overlay->use && power->use != USE_PASSIVE && power->use != USE_SUSTAINED)
        power->use = (PowerUse)(overlay->use - 1);
    if (overlay->handler)
        power->handler = (Handler)(overlay->handler - 1);
    if (overlay->buried)
        power->buried = overlay->buried;
    if (!power->projectile)
        power->projectile = overlay->projectile;
    power->pierces |= overlay->pierces;
    power->returns |= overlay->returns;
    power->homing |= overlay->homing;
    power->through_walls |= overlay->through_walls;
    power->needs_room |= overlay->needs_room;
    power->bounces = int_max(power->bounces, overlay->bounces);
    power->charges = int_max(power->charges, overlay->charges);
}

void overlaid_power_change(PowerDef *power, const OverlayDef *overlay, Arena *arena) {
    power->conjure.category = 0; // any time that gear gives for it is in the numbers already
    change_delivery(power, overlay);
    change_aim(power, overlay);
    if (formula_given(&overlay->cost))
        power->cost.amount = formula_splice(&overlay->cost, SYMBOL_AMOUNT, &power->cost.amount, arena);
    if (overlay->changes_pool)
        power->cost.pool = overlay->cost_pool;
    power->effects = joined(power->effects, overlay->effects, overlay, arena);
    power->flight_effects = joined(power->flight_effects, overlay->flight_effects, overlay, arena);
}

// From the worst cell to be in.
static int steps_to_clear(const PowerDef *power) {
    if (power->shape == SHAPE_BALL)
        return int_max(1, power->radius + power_is_aimed(power));
    return power->shape == SHAPE_LINE || power->shape == SHAPE_RING ? 1 : 2;
}

void overlaid_power_telegraph(PowerDef *power) {
    if (power->use == USE_INSTANT)
        power->use = USE_CAST;
    if (power->target == TARGET_ENTITY)
        change_aim(power, &(OverlayDef){.target = TARGET_AREA + 1});
    power->homing = false;
    int fused = power->handler == HANDLER_TIMED ? power->fuse / ROUND_TICKS : 0;
    power->conjure.base =
        int_max(power->conjure.base, int_max(1, steps_to_clear(power) - fused) * STEP_DELAY);
}
