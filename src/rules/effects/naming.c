#include "rules/effects/naming.h"

#include "rules/combat/known_powers.h"

static PowerRef power_in_hand(const EffectCall *call) {
    return call->in_hand ? release_root(call->in_hand) : 0;
}

PowerRef naming_last_power(const EffectCall *call, const StatBlock *block) {
    bool is_in_hand = call->in_hand && block->last_ability == power_in_hand(call) &&
                      call->in_hand->caster.creature.generation == stat_block_id(block);
    return is_in_hand ? block->prior_power : block->last_ability;
}

static bool is_candidate(const EffectCall *call, const StatBlock *block, PowerRef power) {
    const PowerDef *def = content_power(call->world->content, power);
    bool readies = call->effect->kind == EFFECT_RECHARGE && call->amount > 0;
    return def->use != USE_PASSIVE && def->use != USE_SUSTAINED && power != power_in_hand(call) &&
           (!readies || stat_block_cooldown_rounds(block, power, call->world->clock));
}

static PowerRef random_power(const EffectCall *call, const StatBlock *block) {
    PowerList powers;
    known_powers_list(call->world, block, &powers);
    for (int i = powers.count - 1; i >= 0; i--)
        if (!is_candidate(call, block, powers.items[i]))
            REMOVE_AT(powers, i);
    return powers.count ? powers.items[rng_between(&call->world->combat, 0, powers.count - 1)] : 0;
}

void naming_mark_values(const EffectCall *call, const StatBlock *owner, MarkRef mark, MarkValues *values) {
    Subjects subjects = effect_subjects(call);
    if (owner != call->user) {
        subjects.user = owner;
        subjects.caster = NULL;
    }
    symbols_mark_values(&subjects, mark, values);
    if (content_mark(call->world->content, mark)->recalls != RECALL_RANDOM || !values->count)
        return;
    values->items[0] = values->items[rng_between(&call->world->combat, 0, values->count - 1)];
    values->count = 1;
}

bool naming_mark(const EffectCall *call, MarkRef mark, Mark *value) {
    Subjects subjects = effect_subjects(call);
    if (content_mark(call->world->content, mark)->recalls != RECALL_RANDOM ||
        (call->each && call->each->mark == mark))
        return symbols_mark(&subjects, mark, value);
    MarkValues values;
    naming_mark_values(call, call->user, mark, &values);
    if (values.count)
        *value = values.items[0];
    return values.count > 0;
}

static DefRef record_in_hand(const EffectCall *call) {
    DefKind kind = call->effect->ref_kind;
    return kind == KIND_POWER    ? power_in_hand(call)
           : kind == KIND_STATUS ? call->status_in_hand
                                 : call->blow_type;
}

const StatBlock *naming_owner(const EffectCall *call) {
    return call->effect->named.of_target ? call->target : call->user;
}

DefRef naming_resolve(const EffectCall *call) {
    Naming how = call->effect->named.how;
    const StatBlock *block = naming_owner(call);
    const Mark *value = call->each_named;
    if (how == NAMED_IN_HAND)
        return record_in_hand(call);
    if (how == NAMED_BY_MARK)
        return value->power ? value->power : value->status ? value->status : value->monster;
    if (!block)
        return 0;
    if (how == NAMED_ATTACK)
        return known_powers_plain_attack(call->world, block);
    return how == NAMED_LAST ? naming_last_power(call, block) : random_power(call, block);
}
