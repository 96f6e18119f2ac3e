#include "world/serial/state_check.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_WAIT = 2000000 }; // ticks

#define IN_OWN_SLOT(slots, element) ((element)->self.slot == (element) - (slots).items)

static bool check_creature(StateReader *reader, const Level *level, const StatBlock *block) {
    int slot = (int)(block - level->creatures.items);
    if (!IN_OWN_SLOT(level->creatures, block))
        return state_fail(reader, "creature %d has a handle that is not its own", slot);
    if (!level_inside(level, block->at))
        return state_fail(reader, "creature %d is off the map, at %d,%d", slot, block->at.x, block->at.y);
    if (slot > 0 && (stat_block_is_hero(block) || stat_block_has_died(block)))
        return state_fail(reader, "creature %d is not a living monster", slot);
    for (const StatBlock *other = level->creatures.items; other < block; other++)
        if (other->self.generation == block->self.generation ||
            (other->self.generation && !other->dead && !block->dead && point_equal(other->at, block->at)))
            return state_fail(reader, "creature %d shares its id or its cell with another", slot);
    return true;
}

static bool check_hazard(StateReader *reader, const Level *level, const Hazard *hazard) {
    int slot = (int)(hazard - level->hazards.items);
    if (!IN_OWN_SLOT(level->hazards, hazard))
        return state_fail(reader, "hazard %d has a handle that is not its own", slot);
    if (!level_contains(level, hazard->at) || !level_contains(level, hazard->release.origin))
        return state_fail(reader, "hazard %d is off the map", slot);
    if (hazard->form == HAZARD_LINGERING ? !hazard->def : !hazard->release.power)
        return state_fail(reader, "hazard %d does not say what it is", slot);
    return true;
}

static bool check_places(StateReader *reader, const Level *level) {
    if (!level_contains(level, level->entry) || level->arena.x + level->arena.width > level->width ||
        level->arena.y + level->arena.height > level->height)
        return state_fail(reader, "the entry or the arena is off the map");
    EACH (const Seal, seal, level->seals)
        if (!level_contains(level, seal->at))
            return state_fail(reader, "a seal is off the map, at %d,%d", seal->at.x, seal->at.y);
    EACH (const TimedTerrain, laid, level->timed_terrain)
        if (!level_inside(level, laid->at))
            return state_fail(reader, "terrain that lasts a time is off the map, at %d,%d", laid->at.x,
                              laid->at.y);
    EACH (const Pile, pile, level->piles)
        if (!level_contains(level, pile->at))
            return state_fail(reader, "a pile is off the map, at %d,%d", pile->at.x, pile->at.y);
    EACH (const Person, person, level->people)
        if (!level_contains(level, person->at))
            return state_fail(reader, "a person is off the map, at %d,%d", person->at.x, person->at.y);
    return true;
}

bool level_check(StateReader *reader, const Level *level) {
    EACH (const StatBlock, block, level->creatures)
        if (block->self.generation && !check_creature(reader, level, block))
            return false;
    EACH (const Hazard, hazard, level->hazards)
        if (hazard->self.generation && !check_hazard(reader, level, hazard))
            return false;
    return check_places(reader, level);
}

static bool has_inventory(const World *world, InventoryHandle handle) {
    return SLOTS_FIND(world->items.inventories, handle) != NULL;
}

bool level_check_within(StateReader *reader, const Level *level, const World *world) {
    EACH (const StatBlock, block, level->creatures) {
        if (!block->self.generation)
            continue;
        if (block->self.generation > world->last_generation)
            return state_fail(reader, "creature %d has an id that was never given out", block->self.slot);
        // A monster has no inventory until it is given something.
        bool needs_bag = block->inventory.generation || stat_block_is_hero(block);
        if ((needs_bag && !has_inventory(world, block->inventory)) ||
            (block->wares.generation && !has_inventory(world, block->wares)))
            return state_fail(reader, "creature %d has an inventory that does not exist", block->self.slot);
    }
    EACH (const Hazard, hazard, level->hazards)
        if (hazard->self.generation > world->last_generation)
            return state_fail(reader, "hazard %d has an id that was never given out", hazard->self.slot);
    EACH (const Pile, pile, level->piles)
        if (!has_inventory(world, pile->inventory))
            return state_fail(reader, "the pile at %d,%d has an inventory that does not exist", pile->at.x,
                              pile->at.y);
    return true;
}

static bool check_inventory(StateReader *reader, const ItemSystem *system, const Inventory *inventory,
                            bool *held) {
    if (!IN_OWN_SLOT(system->inventories, inventory) || inventory->self.generation > system->last_generation)
        return state_fail(reader, "inventory %d has a handle that is not its own", inventory->self.slot);
    EACH (const ItemHandle, stack, inventory->stacks) {
        const Item *item = SLOTS_FIND(system->items, *stack);
        if (!item || item->self.slot != stack->slot || stack->generation > system->last_generation ||
            held[stack->slot])
            return state_fail(reader, "inventory %d holds an item that does not exist or is held twice",
                              inventory->self.slot);
        held[stack->slot] = true;
    }
    return true;
}

static bool check_items(StateReader *reader, const ItemSystem *system) {
    bool *held = memory_alloc(system->items.count, sizeof *held);
    bool ok = true;
    EACH (const Inventory, inventory, system->inventories)
        ok = ok && (!inventory->self.generation || check_inventory(reader, system, inventory, held));
    free(held);
    return ok;
}

static bool check_story(StateReader *reader, const World *world) {
    FlagKey previous = 0;
    EACH (const FlagKey, key, world->flags) {
        const FlagDef *flag = content_flag(reader->content, *key);
        char digits[24];
        snprintf(digits, sizeof digits, "%" PRId64, *key);
        if (!flag)
            return state_fail_missing(reader, "plot flag", digits);
        if (*key <= previous || flag->id >= FIRST_DEFINED_FLAG)
            return state_fail(reader, "flag %s is out of order or is not a main flag", digits);
        previous = *key;
    }
    return true;
}

static bool check_hero(StateReader *reader, const World *world) {
    const StatBlock *hero = world->level.creatures.count ? world_hero(world) : NULL;
    if (!hero || !hero->self.generation || !stat_block_is_hero(hero) || hero->own_side != SIDE_PARTY)
        return state_fail(reader, "the hero is missing");
    if (world->record.state != RUN_PLAYING)
        return true;
    if (hero->dead)
        return state_fail(reader, "the hero is dead, but the run has not ended");
    // Far-off moments would keep the rules ticking through rounds for minutes.
    if (abs(world->next_round_at - world->clock) > ROUND_TICKS ||
        abs(hero->acts_at - world->clock) > LONGEST_WAIT)
        return state_fail(reader, "the clock does not fit the next round or the hero's turn");
    const Prompt *prompt = &world->avatar.prompt;
    if ((prompt->kind == PROMPT_DIALOGUE && !prompt->voice) ||
        (prompt->kind == PROMPT_SHOP && !level_living(&world->level, prompt->speaker)) ||
        (prompt->kind == PROMPT_CONJURE && !hero->conjure.power))
        return state_fail(reader, "the open prompt has no speaker or no conjure");
    return true;
}

bool world_check(StateReader *reader, const World *world) {
    return level_check(reader, &world->level) && check_items(reader, &world->items) &&
           level_check_within(reader, &world->level, world) && check_hero(reader, world) &&
           check_story(reader, world);
}
