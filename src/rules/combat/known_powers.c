#include "rules/combat/known_powers.h"

static void add_power(PowerList *powers, PowerRef power) {
    if (power && powers->count < MAX_KNOWN_POWERS && !REFS_INCLUDE(*powers, power))
        powers->items[powers->count++] = power;
}

// `seen` marks each listed power by its low byte. Few powers come from two sources, so this saves most
// searches.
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

static void remove_power(PowerList *powers, PowerRef power) {
    int index = REFS_INDEX(*powers, power);
    if (index >= 0)
        REMOVE_AT(*powers, index);
}

static void add_status_powers(const World *world, const StatBlock *block, PowerList *powers, bool *seen) {
    EACH (const ActiveStatus, active, block->statuses)
        add_powers(powers, seen, content_status(world->content, active->status)->grants);
}

void known_powers_list(const World *world, const StatBlock *block, PowerList *powers) {
    bool seen[UINT8_MAX + 1] = {0};
    powers->count = 0;
    const CreatureDef *body = stat_block_body(world->content, block);
    add_powers(powers, seen, body->powers);
    if (block->guise.form) {
        EACH (const ItemRef, gear, body->gear)
            add_powers(powers, seen, content_item(world->content, *gear)->grants);
        add_status_powers(world, block, powers, seen);
        if (!(block->guise.keeps & KEEPS_POWERS))
            return;
        add_powers(powers, seen, world_def(world, block)->powers);
    }
    add_powers(powers, seen, content_elite(world->content, block->elite)->powers);
    add_powers(powers, seen, content_specialisation(world->content, block->specialisation)->powers);
    EACH (const PowerRef, power, block->given_up)
        remove_power(powers, *power);
    add_powers(powers, seen, (RefList){block->learned.items, block->learned.count});
    add_status_powers(world, block, powers, seen);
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

PowerRef known_powers_own_attack(const World *world, const StatBlock *block) {
    bool is_copy = block->likeness.attack && !block->guise.form;
    PowerRef own = is_copy ? block->likeness.attack : stat_block_body(world->content, block)->attack;
    return own ? own : world_rules(world)->attack;
}

// A monster fights as its data says, whatever it holds.
PowerRef known_powers_plain_attack(const World *world, const StatBlock *block) {
    int size =
        stat_block_is_hero(block) && !block->guise.form ? inventory_size(&world->items, block->inventory) : 0;
    for (int i = 0; i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        if (item->worn && content_item(world->content, item->def)->attack)
            return content_item(world->content, item->def)->attack;
    }
    return known_powers_own_attack(world, block);
}

// What an item can be used as just now: an unknown one as its look, and unworn or spent gear as nothing.
static const ItemDef *usable_as(const World *world, const StatBlock *block, const Item *item) {
    const ItemDef *def = content_item(world->content, item->def);
    if (!def->use_power && !def->throw_power)
        return def;
    if ((def->slot && (!item->worn || block->guise.form)) || !item_uses(world->content, item_as_stack(item)))
        return content_item(world->content, 0);
    return stat_block_is_hero(block) ? content_item(world->content, world_apparent_item(world, item->def))
                                     : def;
}

void known_powers_usable(const World *world, const StatBlock *block, PowerList *powers) {
    known_powers_list(world, block, powers);
    add_power(powers, known_powers_plain_attack(world, block));
    add_power(powers, known_powers_own_attack(world, block));
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++)
        add_power(powers,
                  usable_as(world, block, inventory_at(&world->items, block->inventory, i))->use_power);
}

// Checks innate and learnt powers only. That covers most known powers, and saves searching the gear.
static bool is_own_power(const World *world, const StatBlock *block, PowerRef power) {
    return (!block->guise.form && REFS_INCLUDE(block->learned, power)) ||
           (REFS_INCLUDE(stat_block_body(world->content, block)->powers, power) &&
            !REFS_INCLUDE(block->given_up, power));
}

bool known_powers_include(const World *world, const StatBlock *block, PowerRef power) {
    if (is_own_power(world, block, power))
        return true;
    PowerList powers;
    known_powers_list(world, block, &powers);
    return REFS_INCLUDE(powers, power);
}

bool known_powers_is_suspended(const World *world, const StatBlock *block, PowerRef power) {
    if (!block->guise.form)
        return false;
    StatBlock unformed = *block;
    unformed.guise.form = 0;
    PowerList powers;
    known_powers_usable(world, &unformed, &powers);
    return REFS_INCLUDE(powers, power);
}

static inline bool supplies(const World *world, const StatBlock *block, const Item *item, PowerRef power) {
    const ItemDef *def = content_item(world->content, item->def);
    if (def->use_power != power && def->throw_power != power && !def->looks.count)
        return false;
    def = usable_as(world, block, item);
    return power && (def->use_power == power || def->throw_power == power);
}

Item *known_powers_consumable(const World *world, const StatBlock *block, PowerRef power) {
    if (is_own_power(world, block, power))
        return NULL;
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        Item *item = inventory_at(&world->items, block->inventory, i);
        if (supplies(world, block, item, power))
            return known_powers_include(world, block, power) ? NULL : item;
    }
    return NULL;
}

int known_powers_uses_left(const World *world, const StatBlock *block, PowerRef power) {
    int uses = 0;
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        uses += supplies(world, block, item, power) ? item_uses(world->content, item_as_stack(item)) : 0;
    }
    return uses;
}
