#include "rules/powers/in_hand.h"

#include "rules/combat/known_powers.h"
// A `type` of 0 stands for any.
static bool deals(const PowerDef *power, const Caster *caster, DamageTypeRef type) {
    EACH (const Effect, effect, power->effects)
        if (effect_is_blow(effect) && (!type || caster_damage_type(caster, effect) == type))
            return true;
    return false;
}

static bool is_plain_attack(const World *world, const Release *release) {
    const StatBlock *user = level_creature(&world->level, release->caster.creature);
    return user && release->power == known_powers_plain_attack(world, user);
}

static bool has_quality(const World *world, const PowerDef *power, const Release *release,
                        PowerQuality quality) {
    if (quality == QUALITY_ATTACK)
        return is_plain_attack(world, release);
    bool is_far = power->handler == HANDLER_MISSILE || (power_is_aimed(power) && power->range > 1);
    bool is_close = power_is_aimed(power) || (power->radius == 1 && power->shape != SHAPE_FLOOR);
    const bool has[QUALITY_COUNT] = {[QUALITY_EMPOWERED] = release->empowered,
                                     [QUALITY_AIMED] = power_is_aimed(power),
                                     [QUALITY_DAMAGING] = deals(power, &release->caster, 0),
                                     [QUALITY_WIDE] = power_has_area(power),
                                     [QUALITY_MISSILE] = power->handler == HANDLER_MISSILE,
                                     [QUALITY_SUSTAINED] = power->use == USE_SUSTAINED,
                                     [QUALITY_MELEE] = is_close && !is_far && !release->indirect,
                                     [QUALITY_RANGED] = is_far && !release->indirect,
                                     [QUALITY_WOUND_UP] = power_winds_up(power)};
    return has[quality];
}

bool in_hand_answers(const World *world, const Release *release, DamageTypeRef blow_type, Symbol symbol) {
    int asked = (int)symbol.argument;
    if (symbol.kind == SYMBOL_DEALS && blow_type)
        return blow_type == asked;
    if (!release || !release->power)
        return false;
    const PowerDef *power = release_kept_power(world, release);
    switch (symbol.kind) {
    case SYMBOL_POWER:
        return release->power == asked;
    case SYMBOL_POWER_KIND:
        return power->kind == (PowerKind)asked;
    case SYMBOL_SCHOOL:
        return power->school == asked;
    case SYMBOL_DEALS:
        return deals(power, &release->caster, asked);
    case SYMBOL_SHAPE:
        return power_has_area(power) && power->shape == (Shape)asked;
    default:
        return has_quality(world, power, release, (PowerQuality)asked);
    }
}
