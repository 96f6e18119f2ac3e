#include "bot/worth.h"

enum { WORTH_OF_HOOK = 10, WORTH_OF_GRANT = 15, WORTH_OF_DISCIPLINE = 10, PERCENTS_A_POINT = 4 };

// Of one point, to a hero who spends stamina and to one who spends mana.
static const struct {
    int fighter, caster;
} STAT_WORTH[STAT_DISCIPLINE] = {
    [STAT_MAX_HP] = {2, 2},
    [STAT_MAX_MANA] = {0, 1},
    [STAT_MAX_STAMINA] = {1, 0},
    [STAT_REGEN_HP] = {8, 8},
    [STAT_REGEN_MANA] = {1, 10},
    [STAT_REGEN_STAMINA] = {8, 1},
    [STAT_COST_MANA] = {0, -1},
    [STAT_COST_STAMINA] = {-1, 0},
    [STAT_SPEED] = {-40, -40},
    [STAT_HIT] = {1, 0},
    [STAT_DEFENSE] = {2, 2},
    [STAT_P] = {14, 1},
    [STAT_M] = {1, 14},
    [STAT_SPELLPOWER] = {0, 7},
    [STAT_FOCUS] = {0, 1},
    [STAT_FATIGUE] = {-1, -2},
    [STAT_CONJURE_HASTE] = {0, 1},
    [STAT_POISE] = {5, 10},
    [STAT_STUNNED] = {-100, -100},
    [STAT_ROOTED] = {-100, -100},
};

Pool worth_main_pool(const Outlook *outlook) {
    const int *stats = content_class(outlook->content, outlook->scene->hero_class)->stats;
    return stats[STAT_MAX_MANA] > stats[STAT_MAX_STAMINA] ? POOL_MANA : POOL_STAMINA;
}

static int worth_of_modifier(Modifier modifier, bool caster) {
    if (modifier.stat >= STAT_AFFINITY)
        return modifier.amount / PERCENTS_A_POINT;
    if (modifier.stat >= STAT_DISCIPLINE)
        return modifier.amount * WORTH_OF_DISCIPLINE;
    return modifier.amount * (caster ? STAT_WORTH[modifier.stat].caster : STAT_WORTH[modifier.stat].fighter);
}

int worth_of_traits(const Outlook *outlook, const Traits *traits) {
    bool caster = worth_main_pool(outlook) == POOL_MANA;
    int worth = 0;
    EACH (const Modifier, modifier, traits->modifiers)
        worth += worth_of_modifier(*modifier, caster);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++)
        EACH (const Effect, effect, traits->hooks[hook])
            worth += effect->kind == EFFECT_DRAIN ? -WORTH_OF_HOOK : WORTH_OF_HOOK;
    return worth;
}

static int worth_of_gear(const Outlook *outlook, const ItemDef *item) {
    return worth_of_traits(outlook, &item->traits) + WORTH_OF_GRANT * item->grants.count;
}

int worth_of_wearing(const Outlook *outlook, ItemRef item) {
    const ItemDef *offered = content_item(outlook->content, item);
    if (!offered->slot)
        return 0;
    int gain = worth_of_gear(outlook, offered);
    EACH (const ItemView, held, outlook->bag)
        if (held->worn && content_item(outlook->content, held->item)->slot == offered->slot)
            gain -= worth_of_gear(outlook, content_item(outlook->content, held->item));
    return gain;
}

const Effect *effects_find(EffectList effects, EffectKind kind) {
    EACH (const Effect, effect, effects)
        if (effect->kind == kind)
            return effect;
    return NULL;
}
