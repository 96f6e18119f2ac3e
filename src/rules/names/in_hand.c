#include "rules/names/in_hand.h"

#include "content/defs/effect_type.h"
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

static bool is_offensive(const PowerDef *power) {
    bool reaches_foes = power_is_aimed(power) ? power->target_type & WHO_HOSTILE : power_has_area(power);
    if (!reaches_foes || !(power->affects & WHO_HOSTILE) || (power->needs_room && !power->radius))
        return false;
    EACH (const Effect, effect, power->effects)
        if (effect->type->stage == STAGE_VICTIM && effect->to != TO_SELF &&
            !effect_has_fact(effect, FACT_RESTORES))
            return true;
    return false;
}

// Whether it pushes, pulls or swaps its user, or else somebody else.
static bool shoves(const PowerDef *power, bool user) {
    EACH (const Effect, effect, power->effects)
        if (effect->kind == EFFECT_SWAP ||
            ((effect->kind == EFFECT_PUSH || effect->kind == EFFECT_PULL) && (effect->to == TO_SELF) == user))
            return true;
    return false;
}

static bool has_quality(const World *world, const PowerDef *power, const Release *release,
                        PowerQuality quality) {
    const StatBlock *user = level_creature(&world->level, release->caster.creature);
    bool is_far = power->handler == HANDLER_MISSILE || (power_is_aimed(power) && power->range > 1);
    bool is_close = power_is_aimed(power) || (power->radius == 1 && power->shape != SHAPE_FLOOR);
    // clang-format off
    switch (quality) {
    case QUALITY_EMPOWERED:    return release->empowered;
    case QUALITY_AIMED:        return power_is_aimed(power);
    case QUALITY_DAMAGING:     return deals(power, &release->caster, 0);
    case QUALITY_WIDE:         return power_has_area(power);
    case QUALITY_MISSILE:      return power->handler == HANDLER_MISSILE;
    case QUALITY_SUSTAINED:    return power->use == USE_SUSTAINED;
    case QUALITY_WOUND_UP:     return power_winds_up(power);
    case QUALITY_MELEE:        return is_close && !is_far && !release->indirect;
    case QUALITY_RANGED:       return is_far && !release->indirect;
    case QUALITY_ATTACK:       return is_plain_attack(world, release);
    case QUALITY_OFFENSIVE:    return is_offensive(power);
    case QUALITY_MOVING:       return effects_have_fact(power->effects, FACT_MOVES_USER) || effects_find(power->effects, EFFECT_RUSH) || shoves(power, true);
    case QUALITY_SHOVING:      return shoves(power, false);
    case QUALITY_CREATING:     return effects_find(power->effects, EFFECT_SPAWN);
    case QUALITY_PLACED:       return power->needs_room;
    case QUALITY_CHANNELLED:   return power->use == USE_CHANNEL;
    case QUALITY_INTERRUPTING: return power->interrupt > 0;
    case QUALITY_COOLING:      return power->cooldown > 0;
    case QUALITY_PAID:         return formula_given(&power->cost.amount);
    case QUALITY_EMPOWERABLE:  return content_power(world->content, release->power)->empowered || power->sigil_only;
    case QUALITY_TWICE_AIMED:  return power->second.target;
    case QUALITY_TIMED:        return power->handler == HANDLER_TIMED;
    case QUALITY_COPIED:       return user && user->copied_power == release->power;
    case QUALITY_LAST:         return user && user->last_ability == release->power;
    case QUALITY_READY:        return user && power->use != USE_PASSIVE && !stat_block_cooldown_rounds(user, release->power, world->clock);
    case QUALITY_PASSIVE:      return power->use == USE_PASSIVE;
    case QUALITY_SET_OFF:      return release->indirect;
    case QUALITY_COUNT:        break;
    }
    // clang-format on
    return false;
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

int in_hand_stat(const Subjects *asking, Evaluator value_of, const Release *release, PowerStat stat) {
    if (!release || !release->power)
        return 0;
    const World *world = asking->world;
    const PowerDef *power = release_kept_power(world, release);
    if (stat != POWER_STAT_COST)
        return stat == POWER_STAT_COOLDOWN ? power->cooldown
               : stat == POWER_STAT_RANGE  ? power->range
                                           : power->radius;
    Subjects user = {world,
                     level_creature(&world->level, release->caster.creature),
                     .caster = &release->caster,
                     .cell = release->origin,
                     .as_known = asking->as_known,
                     .is_in_place = true,
                     .is_in_cost = true};
    return int_max(0, value_of(&power->cost.amount, &user));
}

DamageTypeRef in_hand_damage_type(const World *world, const Release *release) {
    if (!release || !release->power)
        return 0;
    EACH (const Effect, effect, release_kept_power(world, release)->effects)
        if (effect_is_blow(effect))
            return caster_damage_type(&release->caster, effect);
    return 0;
}
