#include "world/level.h"

#include "world/status_guise.h"

void level_allocate(Level *level, int width, int height) {
    level->width = width;
    level->height = height;
    level->cells = memory_alloc(width * height, sizeof *level->cells);
    level->remembered = memory_alloc(width * height, sizeof *level->remembered);
}

static void free_derived(Level *level) {
    free(level->grid.cells);
    free(level->known.cells);
    free(level->occupancy);
    VEC_FREE(level->friends);
}

void level_free(Level *level) {
    free_derived(level);
    free(level->cells);
    free(level->remembered);
    EACH (StatBlock, block, level->creatures)
        stat_block_free(block);
    VEC_FREE(level->creatures);
    VEC_FREE(level->hazards);
    VEC_FREE(level->seals);
    VEC_FREE(level->timed_terrain);
    VEC_FREE(level->changes);
    VEC_FREE(level->piles);
    VEC_FREE(level->people);
    *level = (Level){0};
}

static Occupancy *occupancy_at(const Level *level, Point at) {
    return &level->occupancy[level_cell_index(level, at)];
}

bool hazard_is_apparent(const Content *content, const Hazard *hazard) {
    return !content_hazard(content, hazard->def)->hidden || hazard->revealed ||
           side_is_heros(hazard->release.caster.side);
}

static unsigned hazard_flags(const Content *content, HazardRef ref) {
    const HazardDef *def = content_hazard(content, ref);
    return ref ? (def->harmful ? CELL_HARMFUL : 0U) | (def->opaque ? CELL_OPAQUE : 0U) : 0U;
}

void level_touch(Level *level, Point at) {
    Rect old = level->touched.width ? level->touched : (Rect){at.x, at.y, 1, 1};
    Point corner = {int_min(old.x, at.x), int_min(old.y, at.y)};
    level->touched = (Rect){corner.x, corner.y, int_max(old.x + old.width, at.x + 1) - corner.x,
                            int_max(old.y + old.height, at.y + 1) - corner.y};
}

static void note_auras(Level *level, const Content *content, TerrainRef ground, TerrainRef prop) {
    level->has_auras |= content_terrain(content, ground)->aura || content_terrain(content, prop)->aura;
}

static void update_flags(Level *level, const Content *content, Point at) {
    unsigned flags = content_cell_flags(content, level_cell(level, at)->ground, level_cell(level, at)->prop);
    // Walkers cannot avoid a hidden trap.
    EACH_HAZARD_AT (const Hazard, hazard, level, at) {
        if (!content_hazard(content, hazard->def)->hidden || hazard->revealed)
            flags |= hazard_flags(content, hazard->def);
        level->has_auras |= content_hazard(content, hazard->def)->auras.count > 0;
        level->has_fences |= content_hazard(content, hazard->def)->bars != BARS_NOTHING;
    }
    uint8_t *stored = &level->grid.cells[level_cell_index(level, at)];
    level->sight_stale |= ((*stored ^ flags) & (CELL_OPAQUE | CELL_SOLID)) != 0;
    level->has_belts |= terrain_runs(content_terrain(content, level_cell(level, at)->ground));
    note_auras(level, content, level_cell(level, at)->ground, level_cell(level, at)->prop);
    level->revision += *stored != flags;
    level->edits++;
    level_touch(level, at);
    *stored = (uint8_t)flags;
}

void level_remember(Level *level, const Content *content, Point at, RememberedCell seen) {
    unsigned flags = CELL_UNKNOWN | CELL_SOLID | CELL_BARRIER | CELL_OPAQUE;
    if (seen.ground)
        flags = content_cell_flags(content, seen.ground, seen.prop) | hazard_flags(content, seen.hazard);
    note_auras(level, content, seen.ground, seen.prop); // for the previews that run on the remembered map
    level->edits++;
    level->remembered[level_cell_index(level, at)] = seen;
    level->known.cells[level_cell_index(level, at)] = (uint8_t)flags;
}

static void index_sides(Level *level) {
    level->friends.count = 0;
    EACH_CREATURE (block, level) {
        level->has_rivals |= block->side == SIDE_RIVAL;
        if (side_is_heros(block->side))
            VEC_PUSH(level->friends, block->self);
    }
}

// A cell's hazards are kept in slot order, so that the order is the same after loading.
static int *link_to(const Level *level, const Hazard *hazard) {
    int *link = &occupancy_at(level, hazard->at)->first_hazard;
    while (*link && *link - 1 < hazard->self.slot)
        link = &level->hazards.items[*link - 1].next_in_cell;
    return link;
}

static void link_hazard(const Level *level, Hazard *hazard) {
    int *link = link_to(level, hazard);
    hazard->next_in_cell = *link;
    *link = hazard->self.slot + 1;
}

void level_index(Level *level, const Content *content) {
    int area = level->width * level->height;
    free_derived(level);
    level->grid = (Grid){level->width, level->height, memory_alloc(area, 1)};
    level->known = (Grid){level->width, level->height, memory_alloc(area, 1)};
    level->occupancy = memory_alloc(area, sizeof *level->occupancy);
    EACH (StatBlock, block, level->creatures)
        if (block->self.generation)
            status_guise_derive(content, block);
    EACH_CREATURE (block, level)
        occupancy_at(level, block->at)->creature = block->self.slot + 1;
    EACH (Hazard, hazard, level->hazards)
        if (hazard->self.generation)
            link_hazard(level, hazard);
    EACH (const Pile, pile, level->piles)
        occupancy_at(level, pile->at)->pile = pile->inventory;
    EACH_POINT (at, level_bounds(level)) {
        update_flags(level, content, at);
        level_remember(level, content, at, *level_remembered(level, at));
    }
    index_sides(level);
    level->sight_stale = true;
}

static void set_cell(Level *level, const Content *content, Point at, TerrainRef ground, TerrainRef prop) {
    Cell *cell = &level->cells[level_cell_index(level, at)];
    int before = content_cell_charges(content, cell->ground, cell->prop);
    int after = content_cell_charges(content, ground, prop);
    *cell = (Cell){ground, prop, before == after ? cell->charges : after};
    update_flags(level, content, at);
}

void level_set_terrain(Level *level, const Content *content, Point at, TerrainRef terrain) {
    Cell cell = *level_cell(level, at);
    if (terrain_is_prop(content_terrain(content, terrain)))
        set_cell(level, content, at, cell.ground, terrain);
    else
        set_cell(level, content, at, terrain, content_terrain(content, cell.ground)->solid ? 0 : cell.prop);
}

void level_remove_terrain(Level *level, const Content *content, Point at, TerrainRef terrain) {
    if (level_cell(level, at)->prop == terrain)
        set_cell(level, content, at, level_cell(level, at)->ground, 0);
    else
        level_set_terrain(level, content, at, content_theme(content, level->theme)->floor);
}

Hazard *level_written_sigil(const Level *level, const Content *content, Point at) {
    EACH_HAZARD_AT (Hazard, hazard, level, at)
        if (content_hazard(content, hazard->def)->sigil)
            return hazard;
    return NULL;
}

int level_charges(const Level *level, const Content *content, Point at) {
    const Hazard *written = level_written_sigil(level, content, at);
    return level_cell(level, at)->charges + (written ? int_max(1, written->charges) : 0);
}

void level_spend_charge(Level *level, const Content *content, Point at) {
    Cell *cell = &level->cells[level_cell_index(level, at)];
    Hazard *written = level_written_sigil(level, content, at);
    level_touch(level, at);
    level->edits++;
    if (written) {
        if (written->charges == 1)
            level_remove_hazard(level, content, written);
        else if (written->charges)
            written->charges--;
        return;
    }
    if (--cell->charges > 0)
        return;
    TerrainRef sigil = content_terrain(content, cell->prop)->charges ? cell->prop : cell->ground;
    level_remove_terrain(level, content, at, sigil);
    if (content_terrain(content, sigil)->spent)
        level_set_terrain(level, content, at, content_terrain(content, sigil)->spent);
}

StatBlock *level_find_actor(const Level *level, ActorId id) {
    EACH_CREATURE (block, level)
        if (stat_block_id(block) == id)
            return block;
    return NULL;
}

StatBlock *level_add_creature(Level *level, const StatBlock *block, ActorId id) {
    StatBlock *added = SLOTS_TAKE(level->creatures, id);
    CreatureHandle handle = added->self;
    *added = *block;
    added->self = handle;
    occupancy_at(level, added->at)->creature = handle.slot + 1;
    if (side_is_heros(added->side) || added->side == SIDE_RIVAL)
        index_sides(level);
    return added;
}

void level_mark_dead(Level *level, StatBlock *block) {
    if (block->dead)
        return;
    block->dead = true;
    occupancy_at(level, block->at)->creature = 0;
    if (side_is_heros(block->side))
        index_sides(level);
}

void level_bring_back(Level *level, StatBlock *block, Point at) {
    block->dead = false;
    block->returns_at = 0;
    block->at = at;
    occupancy_at(level, at)->creature = block->self.slot + 1;
    index_sides(level);
}

StatBlock level_take_creature(Level *level, StatBlock *block) {
    StatBlock taken = *block;
    level_mark_dead(level, block);
    SLOTS_RELEASE(level->creatures, taken.self.slot);
    return taken;
}

void level_move_creature(Level *level, StatBlock *block, Point to) {
    StatBlock *other = level_creature_at(level, to);
    occupancy_at(level, block->at)->creature = other ? other->self.slot + 1 : 0;
    occupancy_at(level, to)->creature = block->self.slot + 1;
    if (other)
        other->at = block->at;
    block->at = to;
    level->sight_stale |= stat_block_is_hero(block) || (other && stat_block_is_hero(other));
}

void level_set_side(Level *level, StatBlock *block, Side side) {
    block->own_side = side;
    stat_block_derive_side(block);
    index_sides(level);
}

Hazard *level_find_hazard(const Level *level, Point at, HazardRef def) {
    Hazard *hazard = level_first_hazard(level, at);
    while (hazard && hazard->def != def)
        hazard = level_next_hazard(level, hazard);
    return hazard;
}

static Hazard *store_hazard(Level *level, const Hazard *hazard, int generation) {
    Hazard *added = SLOTS_TAKE(level->hazards, generation);
    HazardHandle handle = added->self;
    *added = *hazard;
    added->self = handle;
    link_hazard(level, added);
    return added;
}

Hazard *level_copy_hazard(Level *level, const Hazard *hazard) {
    return store_hazard(level, hazard, hazard->self.generation);
}

Hazard *level_add_hazard(Level *level, const Content *content, const Hazard *hazard, int generation) {
    Hazard *added = store_hazard(level, hazard, generation);
    update_flags(level, content, added->at);
    return added;
}

void level_remove_hazard(Level *level, const Content *content, Hazard *hazard) {
    Point at = hazard->at;
    *link_to(level, hazard) = hazard->next_in_cell;
    SLOTS_RELEASE(level->hazards, hazard->self.slot);
    update_flags(level, content, at);
}

void level_move_missile(Level *level, Hazard *missile, Point to) {
    *link_to(level, missile) = missile->next_in_cell;
    level_touch(level, missile->at);
    missile->at = to;
    link_hazard(level, missile);
    level_touch(level, to);
}

void level_reveal_hazard(Level *level, const Content *content, Hazard *hazard) {
    hazard->revealed = true;
    update_flags(level, content, hazard->at);
}

void level_add_pile(Level *level, Point at, InventoryHandle inventory) {
    VEC_PUSH(level->piles, (Pile){at, inventory});
    occupancy_at(level, at)->pile = inventory;
}

TerrainRef level_doorway(const Level *level, const Content *content, Point at) {
    const Cell *cell = level_cell(level, at);
    if (content_terrain(content, cell->prop)->seals_to)
        return cell->prop;
    return content_terrain(content, cell->ground)->seals_to ? cell->ground : 0;
}

bool level_has_gates(const Level *level, const Content *content) {
    Rect walls = rect_grown(level->arena, 1);
    EACH_POINT (at, walls)
        if (level_contains(level, at) && level_doorway(level, content, at))
            return true;
    return level->seals.count > 0;
}
