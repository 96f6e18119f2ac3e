#include "rules/combat/stats.h"

#include <string.h>

// Keeps every product of a delay and a speed, or of an amount and a percentage, far from overflow.
enum { SLOWEST_SPEED = 1000, LARGEST_STAT = 1000000 };

static void add_power(PowerList *powers, PowerRef power) {
    if (power && powers->count < MAX_KNOWN_POWERS && !REFS_INCLUDE(*powers, power))
        powers->items[powers->count++] = power;
}

// `seen` marks each power listed, by its low byte. Few are had twice, so it spares most searches.
static inline void add_powers(PowerList *powers, bool *seen, RefList list) {
    for (int i = 0; i < list.count; i++) {
        PowerRef power = list.items[i];
        if (seen[(uint8_t)power])
            add_power(powers, power);
        else if (power && powers->count < MAX_KNOWN_POWERS)
            powers->items[powers->count++] = power;
        seen[(uint8_t)power] = true;
    }
}

void stats_known_powers(const World *world, const StatBlock *block, PowerList *powers) {
    bool seen[UINT8_MAX + 1] = {0};
    powers->count = 0;
    add_powers(powers, seen, world_def(world, block)->powers);
    add_powers(powers, seen, content_elite(world->content, block->elite)->powers);
    add_powers(powers, seen, content_specialisation(world->content, block->specialisation)->powers);
    add_powers(powers, seen, (RefList){block->learned.items, block->learned.count});
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        if (!item->worn)
            continue;
        add_powers(powers, seen, content_item(world->content, item->def)->grants);
        for (AffixPlace place = 0; place < AFFIX_PLACES; place++)
            if (item->make.affixes[place])
                add_powers(powers, seen, content_affix(world->content, item->make.affixes[place])->grants);
    }
}

PowerRef stats_own_attack(const World *world, const StatBlock *block) {
    PowerRef own = world_def(world, block)->attack;
    return own ? own : world_rules(world)->attack;
}

// A monster fights as its data says, whatever it holds.
PowerRef stats_plain_attack(const World *world, const StatBlock *block) {
    int size = stat_block_is_hero(block) ? inventory_size(&world->items, block->inventory) : 0;
    for (int i = 0; i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        if (item->worn && content_item(world->content, item->def)->attack)
            return content_item(world->content, item->def)->attack;
    }
    return stats_own_attack(world, block);
}

// What an item can be used as just now: an unknown one as its look, and unworn or spent gear as nothing.
static const ItemDef *usable_as(const World *world, const StatBlock *block, const Item *item) {
    const ItemDef *def = content_item(world->content, item->def);
    if (!def->use_power && !def->throw_power)
        return def;
    if ((def->slot && !item->worn) || !item_uses(world->content, item_as_stack(item)))
        return content_item(world->content, 0);
    return stat_block_is_hero(block) ? content_item(world->content, world_apparent_item(world, item->def))
                                     : def;
}

void stats_usable_powers(const World *world, const StatBlock *block, PowerList *powers) {
    stats_known_powers(world, block, powers);
    add_power(powers, stats_plain_attack(world, block));
    add_power(powers, stats_own_attack(world, block));
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++)
        add_power(powers,
                  usable_as(world, block, inventory_at(&world->items, block->inventory, i))->use_power);
}

// Most known powers are, and that spares a look at the gear.
static bool is_own_power(const World *world, const StatBlock *block, PowerRef power) {
    return REFS_INCLUDE(block->learned, power) || REFS_INCLUDE(world_def(world, block)->powers, power);
}

bool stats_knows(const World *world, const StatBlock *block, PowerRef power) {
    if (is_own_power(world, block, power))
        return true;
    PowerList powers;
    stats_known_powers(world, block, &powers);
    return REFS_INCLUDE(powers, power);
}

static inline bool supplies(const World *world, const StatBlock *block, const Item *item, PowerRef power) {
    const ItemDef *def = content_item(world->content, item->def);
    if (def->use_power != power && def->throw_power != power && !def->looks.count)
        return false;
    def = usable_as(world, block, item);
    return power && (def->use_power == power || def->throw_power == power);
}

Item *stats_consumable(const World *world, const StatBlock *block, PowerRef power) {
    if (is_own_power(world, block, power))
        return NULL;
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        Item *item = inventory_at(&world->items, block->inventory, i);
        if (supplies(world, block, item, power))
            return stats_knows(world, block, power) ? NULL : item;
    }
    return NULL;
}

int stats_uses_left(const World *world, const StatBlock *block, PowerRef power) {
    int uses = 0;
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        uses += supplies(world, block, item, power) ? item_uses(world->content, item_as_stack(item)) : 0;
    }
    return uses;
}

static void add_source(TraitList *sources, TraitSource source) {
    if (sources->count < MAX_TRAIT_SOURCES)
        sources->items[sources->count++] = source;
}

static void add_sustained_by(const World *world, const StatBlock *caster, const StatBlock *block,
                             TraitList *sources) {
    EACH (const Sustained, running, caster->sustained) {
        const Traits *traits = &power_form(world->content, running->power, running->empowered)->traits;
        if (!running->recipient || running->recipient == stat_block_id(block))
            add_source(sources,
                       (TraitSource){traits, .power = running->power, .sustainer = stat_block_id(caster)});
    }
}

static void add_sustained(const World *world, const StatBlock *block, TraitList *sources) {
    add_sustained_by(world, block, block, sources);
    if (block->side != SIDE_PARTY)
        return;
    EACH (const CreatureHandle, handle, world->level.friends) {
        const StatBlock *member = level_living(&world->level, *handle);
        if (member->side == SIDE_PARTY && stat_block_id(member) != stat_block_id(block))
            add_sustained_by(world, member, block, sources);
    }
}

void stats_trait_sources(const World *world, const StatBlock *block, TraitList *sources) {
    const Content *content = world->content;
    sources->count = 0;
    add_source(sources, (TraitSource){&world_def(world, block)->traits});
    if (block->specialisation)
        add_source(sources, (TraitSource){&content_specialisation(content, block->specialisation)->traits});
    if (block->elite)
        add_source(sources, (TraitSource){&content_elite(content, block->elite)->traits});
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        if (!item->worn)
            continue;
        ItemParts parts = item_parts(content, item_as_stack(item));
        EACH (const ItemPart, part, parts)
            add_source(sources, (TraitSource){part->traits});
    }
    EACH (const ActiveStatus, active, block->statuses)
        add_source(sources,
                   (TraitSource){&content_status(content, active->status)->traits, .status = active->status});
    add_sustained(world, block, sources);
    PowerList powers;
    stats_known_powers(world, block, &powers);
    EACH (const PowerRef, power, powers) {
        const PowerDef *def = content_power(content, *power);
        if ((def->traits.hook_bits || def->traits.modifiers.count) && def->use != USE_SUSTAINED)
            add_source(sources, (TraitSource){&def->traits, .power = *power});
    }
}

EffectList stats_hook_effects(const World *world, const TraitSource *source, Hook hook, PowerRef used) {
    bool of_one_use = hook == HOOK_HIT || hook == HOOK_KILL || hook == HOOK_CAST;
    bool always_on = !source->power || source->sustainer ||
                     content_power(world->content, source->power)->use == USE_PASSIVE;
    return always_on || !of_one_use || source->power == used ? source->traits->hooks[hook] : (EffectList){0};
}

static void add_modifiers(int *stats, ModifierList modifiers, int times) {
    EACH (const Modifier, modifier, modifiers) {
        int64_t sum = stats[modifier->stat] + (int64_t)modifier->amount * times;
        stats[modifier->stat] =
            sum > LARGEST_STAT ? LARGEST_STAT : (int)(sum < -LARGEST_STAT ? -LARGEST_STAT : sum);
    }
}

static void add_sources(int *stats, const TraitList *sources, bool temporary) {
    EACH (const TraitSource, source, *sources)
        if ((source->status || source->sustainer) == temporary)
            add_modifiers(stats, source->traits->modifiers, 1);
}

static void add_permanent(const World *world, StatBlock *block, const TraitList *sources) {
    const CreatureDef *def = world_def(world, block);
    int *stats = memcpy(block->stats, def->stats, sizeof block->stats);
    add_modifiers(stats, (ModifierList){block->gifts.items, block->gifts.count}, 1);
    int fastest = int_min(stats[STAT_SPEED], world_rules(world)->fastest_hero_speed);
    add_modifiers(stats, def->per_level, stats[STAT_LEVEL] - 1);
    add_sources(stats, sources, false);
    for (DisciplineRef ref = 1; ref <= content_count(world->content, KIND_DISCIPLINE); ref++)
        add_modifiers(stats, content_discipline(world->content, ref)->modifiers, stats[stat_discipline(ref)]);
    if (stat_block_is_hero(block))
        stats[STAT_SPEED] = int_max(stats[STAT_SPEED], fastest);
}

static void clamp_stats(StatBlock *block) {
    int *stats = block->stats;
    stats[STAT_SPEED] = int_clamp(stats[STAT_SPEED], 1, SLOWEST_SPEED);
    stats[STAT_HIT] = int_clamp(stats[STAT_HIT], 0, 100);
    stats[STAT_DEFENSE] = int_max(0, stats[STAT_DEFENSE]);
    stats[STAT_FATIGUE] = int_max(0, stats[STAT_FATIGUE]);
    for (int stat = STAT_RESIST; stat < STAT_COUNT; stat++)
        stats[stat] = int_clamp(stats[stat], -100, 100);
    for (Pool pool = 0; pool < POOL_COUNT; pool++) {
        int least = pool == POOL_HEALTH;
        stats[stat_pool_max(pool)] =
            int_max(least, stats[stat_pool_max(pool)]) - stat_block_reserved(block, pool);
        block->pools[pool] = int_min(block->pools[pool], int_max(least, stats[stat_pool_max(pool)]));
    }
}

static Tick stun_end(const World *world, const StatBlock *block) {
    Tick end = 0;
    EACH (const ActiveStatus, active, block->statuses)
        EACH (const Modifier, modifier, content_status(world->content, active->status)->traits.modifiers)
            if (modifier->stat == STAT_STUNNED && modifier->amount > 0)
                end = int_max(end, active->ends_at);
    return stat_block_is(block, STAT_STUNNED) ? end : 0;
}

static ItemRef worn_weapon(const World *world, const StatBlock *block) {
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        if (item->worn && content_slot(world->content, content_item(world->content, item->def)->slot)->weapon)
            return item->def;
    }
    return 0;
}

void stats_refresh(const World *world, StatBlock *block) {
    TraitList sources;
    stats_trait_sources(world, block, &sources);
    add_permanent(world, block, &sources);
    add_sources(block->stats, &sources, true);
    EACH (const Sustained, running, block->sustained)
        block->stats[STAT_FATIGUE] += power_form(world->content, running->power, running->empowered)->fatigue;
    clamp_stats(block);
    block->weapon = worn_weapon(world, block);
    block->stunned_until = stun_end(world, block);
    block->hooks = 0;
    EACH (const TraitSource, source, sources)
        block->hooks |= source->traits->hook_bits;
}
