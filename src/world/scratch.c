// Forecasts come by the dozen for each decision, so a scratch world keeps its buffers between them, and its
// map is copied again only where it or the real one has changed.
#include "world/scratch.h"

#include <string.h>

static void copy_items(void *to, const void *from, size_t size) {
    if (to && size)
        memcpy(to, from, size);
}

#define COPY_VEC(to, from)                                                                                   \
    ((from).count > (to).capacity ? (void)VEC_RESERVE(to, (from).count) : (void)0,                           \
     (to).count = (from).count,                                                                              \
     copy_items((to).items, (from).items, (size_t)(from).count * sizeof *(from).items))
// For a VEC that a struct's assignment has left sharing its elements.
#define UNSHARE_VEC(to, from) ((to).items = NULL, (to).capacity = 0, COPY_VEC(to, from))

static void allocate(World *scratch, const World *real) {
    scratch->content = real->content;
    level_allocate(&scratch->level, real->level.width, real->level.height);
    level_index(&scratch->level, real->content);
    world_reset_cache(scratch);
    scratch->notes.sight = scratch->cache.visible;
    free(scratch->level.known.cells);
    free(scratch->level.remembered);
    power_forms_free(scratch->cache.forms);
    scratch->cache.forms = real->cache.forms;
    scratch->is_scratch = true;
    scratch->notes.map_edits = real->level.edits - 1;
}

static void vacate(Level *level, Point at) {
    level->occupancy[level_cell_index(level, at)] = (Occupancy){0};
}

static void empty(World *scratch) {
    Level *level = &scratch->level;
    EACH (StatBlock, block, level->creatures) {
        if (!block->self.generation)
            continue;
        vacate(level, block->at);
        stat_block_free(block);
        block->self = (CreatureHandle){0};
    }
    EACH (const Hazard, hazard, level->hazards)
        vacate(level, hazard->at);
    EACH (const Pile, pile, level->piles)
        vacate(level, pile->at);
    EACH (Inventory, inventory, scratch->items.inventories)
        VEC_FREE(inventory->stacks);
    level->creatures.count = level->creatures.first_free = 0;
    level->hazards.count = level->hazards.first_free = 0;
    scratch->items.items.count = scratch->items.items.first_free = 0;
    scratch->items.inventories.count = scratch->items.inventories.first_free = 0;
    level->piles.count = level->friends.count = 0;
    EACH (const int, index, scratch->cache.threatened)
        scratch->cache.threats[*index] = (Threat){0};
    scratch->cache.schedule.count = scratch->cache.threatened.count = 0;
    scratch->jobs =
        (JobQueue){.waiting = scratch->jobs.waiting}; // the last use may have ended with some queued
    scratch->jobs.waiting.count = 0;
    ScratchNotes *notes = &scratch->notes;
    notes->outcomes.count = notes->cells.count = 0;
    notes->user = notes->power = 0;
    notes->idle_dice = (Rng){0};
    notes->is_live = notes->foes_hit = notes->hunted_unseen = false;
}

// What the player has seen, which a scratch world reads and never writes.
static void borrow_knowledge(World *scratch, const World *real) {
    scratch->cache.visible = real->cache.visible;
    scratch->level.sight_stale = false;
    scratch->level.known = real->level.known;
    scratch->level.remembered = real->level.remembered;
    scratch->shown = real->shown;
}

static void copy_cells(Level *to, const Level *from, ScratchMap map, Rect box) {
    const Grid *grid = map == SCRATCH_REMEMBERED ? &from->known : &from->grid;
    for (int y = box.y; y < box.y + box.height; y++) {
        int first = level_cell_index(from, (Point){box.x, y});
        memcpy(&to->grid.cells[first], &grid->cells[first], (size_t)box.width);
        if (map == SCRATCH_TRUE) {
            memcpy(&to->cells[first], &from->cells[first], (size_t)box.width * sizeof(Cell));
            continue;
        }
        const RememberedCell *seen = &from->remembered[first];
        for (Cell *cell = &to->cells[first], *end = cell + box.width; cell < end; cell++, seen++)
            *cell = (Cell){seen->ground, seen->prop, seen->charges};
    }
}

static void copy_level(World *scratch, const Level *from, ScratchMap map) {
    Level *to = &scratch->level;
    copy_cells(to, from, map, scratch->notes.map_edits == from->edits ? to->touched : level_bounds(from));
    scratch->notes.map_edits = from->edits;
    to->touched = (Rect){0};
    to->revision++;
    to->floor = from->floor;
    to->theme = from->theme;
    to->twist = from->twist;
    to->entry = from->entry;
    to->exit = from->exit;
    to->arena = (Rect){0}; // copied only with the boss: an arena without one opens its gates
    to->boss = from->boss;
    to->rounds_spent = from->rounds_spent;
    to->pulse_count = from->pulse_count;
    to->has_belts = from->has_belts;
    to->has_auras = from->has_auras;
    to->has_fences = from->has_fences;
    to->has_rivals = from->has_rivals;
    COPY_VEC(to->seals, from->seals);
    COPY_VEC(to->timed_terrain, from->timed_terrain);
    COPY_VEC(to->changes, from->changes);
}

static void copy_avatar(Avatar *to, const Avatar *from) {
    Avatar buffers = *to;
    COPY_VEC(buffers.raised, from->raised);
    COPY_VEC(buffers.bought, from->bought);
    COPY_VEC(buffers.slotted, from->slotted);
    COPY_VEC(buffers.identified, from->identified);
    COPY_VEC(buffers.outgrown, from->outgrown);
    COPY_VEC(buffers.lapsed, from->lapsed);
    COPY_VEC(buffers.services, from->services);
    COPY_VEC(buffers.widened, from->widened);
    COPY_VEC(buffers.prepared, from->prepared);
    *to = *from;
    to->raised = buffers.raised;
    to->bought = buffers.bought;
    to->slotted = buffers.slotted;
    to->identified = buffers.identified;
    to->outgrown = buffers.outgrown;
    to->lapsed = buffers.lapsed;
    to->services = buffers.services;
    to->widened = buffers.widened;
    to->prepared = buffers.prepared;
}

World *scratch_begin(const World *real, ScratchMap map, Luck luck) {
    World *scratch = &real->cache.scratch_worlds[map];
    if (!scratch->is_scratch)
        allocate(scratch, real);
    empty(scratch);
    borrow_knowledge(scratch, real);
    memcpy(scratch, real, offsetof(World, avatar)); // the members that own no memory
    scratch->combat = scratch->loot = scratch_dice(real, luck);
    scratch->content = real->content;
    scratch->items.last_generation = real->items.last_generation;
    scratch->cache.has_no_holds = real->cache.has_no_holds;
    memcpy(scratch->cache.unwatched, real->cache.unwatched,
           (size_t)int_min(real->level.creatures.count, MAX_CREATURES));
    copy_avatar(&scratch->avatar, &real->avatar);
    copy_level(scratch, &real->level, map);
    COPY_VEC(scratch->flags, real->flags);
    COPY_VEC(scratch->visits, real->visits);
    COPY_VEC(scratch->deeds.locked_glyphs, real->deeds.locked_glyphs);
    COPY_VEC(scratch->deeds.locked_ways, real->deeds.locked_ways);
    return scratch;
}

static InventoryHandle copy_inventory(ItemSystem *to, const ItemSystem *from, InventoryHandle handle) {
    const Inventory *original = SLOTS_FIND(from->inventories, handle);
    if (!original)
        return (InventoryHandle){0};
    Inventory *copy = SLOTS_TAKE(to->inventories, handle.generation);
    copy->capacity = original->capacity;
    COPY_VEC(copy->stacks, original->stacks);
    VEC_RESERVE(to->items, to->items.count + copy->stacks.count);
    Item *items = to->items.items;
    int slot = to->items.count;
    EACH (ItemHandle, stack, copy->stacks) {
        items[slot] = from->items.items[stack->slot];
        items[slot].self.slot = stack->slot = slot;
        slot++;
    }
    to->items.count = to->items.first_free = slot;
    return copy->self;
}

// Slots stay empty between uses, so that the gaps between a few creatures out of many cost nothing.
static void reserve_empty_slots(World *scratch, int count) {
    Level *level = &scratch->level;
    int known = int_max(scratch->notes.empty_slots, level->creatures.count);
    if (count <= known)
        return;
    VEC_RESERVE(level->creatures, count);
    memset(&level->creatures.items[known], 0, (size_t)(count - known) * sizeof(StatBlock));
    scratch->notes.empty_slots = count;
}

void scratch_add_creature(World *scratch, const World *real, const StatBlock *block, bool on_map) {
    Level *level = &scratch->level;
    reserve_empty_slots(scratch, block->self.slot + 1);
    level->creatures.count = block->self.slot;
    StatBlock *copy =
        memcpy(&level->creatures.items[level->creatures.count++], block, stat_block_size(block));
    UNSHARE_VEC(copy->gifts, block->gifts);
    UNSHARE_VEC(copy->learned, block->learned);
    UNSHARE_VEC(copy->given_up, block->given_up);
    UNSHARE_VEC(copy->glyphs, block->glyphs);
    UNSHARE_VEC(copy->marks, block->marks);
    UNSHARE_VEC(copy->cooldowns, block->cooldowns);
    copy->inventory = copy_inventory(&scratch->items, &real->items, block->inventory);
    copy->wares = (InventoryHandle){0};
    if (on_map && !block->dead)
        level->occupancy[level_cell_index(level, block->at)].creature = block->self.slot + 1;
    if (side_is_heros(block->side) && !block->dead)
        VEC_PUSH(level->friends, block->self);
    if (on_map && level_is_boss(level, block))
        level->arena = real->level.arena;
}

// The remembered map has only a cell's uppermost hazard, and smoke under that one still bends a line.
Hazard *scratch_add_hazard(World *scratch, const Hazard *hazard) {
    Level *level = &scratch->level;
    if (hazard->def && content_hazard(scratch->content, hazard->def)->opaque &&
        !grid_has(&level->grid, hazard->at, CELL_OPAQUE)) {
        level->grid.cells[level_cell_index(level, hazard->at)] |= CELL_OPAQUE;
        level_touch(level, hazard->at);
    }
    return level_copy_hazard(level, hazard);
}
