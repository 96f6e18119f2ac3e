#include "rules/combat/likeness.h"

#include "rules/combat/stats.h"

// Only what is worn, and with no charges, or each copy would be a fresh wand.
static void copy_gear(World *world, StatBlock *copy, const StatBlock *original) {
    ItemSystem *items = &world->items;
    inventory_destroy(items, copy->inventory);
    copy->inventory = inventory_create(items, 0);
    for (int i = 0; !original->guise.form && i < inventory_size(items, original->inventory); i++) {
        Item item = *inventory_at(items, original->inventory, i);
        item.make.spent = item_most_charges(world->content, item_as_stack(&item));
        if (item.worn)
            inventory_put(items, world->content, copy->inventory, item_as_stack(&item))->worn = true;
    }
    copy->drawn = original->drawn;
}

// Statuses and sustained powers are not copied. Gear and disciplines give the copy their own share.
static bool is_copied(StatShare share) {
    return share == SHARE_CLASS || share == SHARE_LEVEL || share == SHARE_SPECIALISATION ||
           share == SHARE_POWER;
}

static void copy_stats(const World *world, StatBlock *copy, const StatBlock *original) {
    int stats[STAT_COUNT] = {0};
    StatTerms terms = stats_terms(world, original);
    EACH (const StatTerm, term, terms)
        stats[term->modifier.stat] += is_copied(term->share) ? term->modifier.amount : 0;
    VEC_FREE(terms);
    copy->gifts.count = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        // A gift to a maximum also gives the resource.
        if (stat < STAT_REGEN_HP ? stat_block_has_pool(original, stat_pool(stat))
                                 : stats[stat] != world_def(world, copy)->stats[stat])
            stat_block_gift(copy, stat, stats[stat] - world_def(world, copy)->stats[stat]);
}

void likeness_take(World *world, StatBlock *copy, const StatBlock *original) {
    if (original->guise.form)
        copy->likeness = (Likeness){original->guise.form};
    else if (original->likeness.attack)
        copy->likeness = original->likeness;
    else
        copy->likeness = (Likeness){original->monster, original->hero_class};
    copy->likeness.attack = known_powers_plain_attack(world, original);
    copy_gear(world, copy, original);
    copy_stats(world, copy, original);
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        copy->pools[pool] = int_max(original->pools[pool], pool == POOL_HEALTH);
    stats_refresh(world, copy);
}
