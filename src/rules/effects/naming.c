#include "rules/effects/naming.h"

#include "rules/combat/known_powers.h"
#include "rules/powers/marks.h"

static PowerRef power_in_hand(const EffectCall *call) {
    return call->in_hand ? release_root(call->in_hand) : 0;
}

PowerRef naming_last_power(const EffectCall *call, const StatBlock *block) {
    bool is_in_hand = call->in_hand && block->last_power == power_in_hand(call) &&
                      call->in_hand->caster.creature.generation == stat_block_id(block);
    return is_in_hand ? block->prior_power : block->last_power;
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

static void add(NamedRefs *refs, DefRef ref) {
    if (ref)
        refs->items[refs->count++] = ref;
}

static void add_marked(const EffectCall *call, const StatBlock *block, NamedRefs *refs) {
    MarkValues values;
    marks_meant(call->world, block, call->effect->named.mark, call->cell, &values);
    EACH (const Mark, value, values)
        add(refs, call->effect->ref_kind == KIND_POWER ? value->power : value->monster);
}

NamedRefs naming_resolve(const EffectCall *call) {
    Named named = call->effect->named;
    const StatBlock *block = named.of_target ? call->target : call->user;
    NamedRefs refs = {0};
    if (named.how == NAMED_IN_HAND)
        add(&refs, power_in_hand(call));
    else if (block && named.how == NAMED_ATTACK)
        add(&refs, known_powers_plain_attack(call->world, block));
    else if (block && named.how == NAMED_LAST)
        add(&refs, naming_last_power(call, block));
    else if (block && named.how == NAMED_RANDOM)
        add(&refs, random_power(call, block));
    else if (block)
        add_marked(call, block, &refs);
    return refs;
}
