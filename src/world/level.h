// One floor as it stands: terrain, the hero's memory of it, creatures, hazards and loot.
#pragma once

#include "base/slots.h"
#include "protocol/scene.h"
#include "protocol/story_views.h"
#include "world/hazard.h"

enum { MAX_HAZARDS = 50000 };

typedef struct {
    TerrainRef ground, prop;
    int charges; // left in a sigil
} Cell;

// A cell as the hero last saw it. `ground` is 0 if never.
typedef struct {
    TerrainRef ground, prop;
    HazardRef hazard;
    ItemRef loot;
    int charges;
    Rarity rarity; // of the loot
} RememberedCell;

typedef struct {
    Point at;
    InventoryHandle inventory;
} Pile;

// A doorway that is shut for a boss fight, and what it was before.
typedef struct {
    Point at;
    TerrainRef was;
} Seal;

// Terrain that lasts a time, and what the cell goes back to.
typedef struct {
    Point at;
    TerrainRef laid, ground, prop;
    Tick ends_at;
} TimedTerrain;

// What stands in a cell. Slots are stored plus one, so that 0 is none.
typedef struct {
    int creature, first_hazard;
    InventoryHandle pile;
} Occupancy;

typedef struct {
    FloorRef floor; // 0 in a scenario
    ThemeRef theme;
    int width, height;
    Cell *cells;                // row by row
    RememberedCell *remembered; // likewise
    Point entry, exit;
    Rect arena;
    CreatureHandle boss;
    VEC(Seal) seals;
    VEC(TimedTerrain) timed_terrain; // one for a cell at most
    TwistRef twist;
    VEC(ChangeRef) changes;     // that have happened here
    SLOTS(StatBlock) creatures; // the hero, while here, is in slot 0
    SLOTS(Hazard) hazards;
    VEC(Pile) piles;
    VEC(Person) people;
    int rounds_spent; // by the hero on this floor, over all visits
    int pulse_count;  // rounds since the last pulse, less any by which the next was put off
    Tick left_at;

    // Derived by level_index, never saved.
    Grid grid;  // CellFlag bits as they are
    Grid known; // as the hero remembers them
    Occupancy *occupancy;
    VEC(CreatureHandle) friends;  // the hero, companions and allies, by rising slot
    bool has_rivals;              // whether any creature here is or was on SIDE_RIVAL
    bool has_belts;               // whether any ground here carries or swings, or did
    bool has_auras;               // whether any terrain or hazard here gives a status, or did
    bool has_fences;              // whether any hazard here bars moves, or did
    int revision;                 // rises when `grid` changes
    unsigned edits;               // changes when a cell, its flags or the memory of it may have
    bool sight_stale, view_stale; // what the hero can see may have changed; the look of a cell may have
    Rect touched;                 // holds every cell whose look has changed, unless `view_stale`
} Level;

// Sets the size and allocates `cells` and `remembered`.
void level_allocate(Level *level, int width, int height);
// Rebuilds what is derived. Every creature, hazard and pile must be on the map.
void level_index(Level *level, const Content *content);
void level_free(Level *level);

static inline int level_cell_index(const Level *level, Point at) {
    return at.y * level->width + at.x;
}
static inline Rect level_bounds(const Level *level) {
    return (Rect){0, 0, level->width, level->height};
}
static inline Rect level_around(const Level *level, Point centre, int radius) {
    return rect_around(centre, radius, level->width, level->height);
}
static inline bool level_contains(const Level *level, Point at) {
    return rect_contains(level_bounds(level), at);
}
// On the map and off its outer ring, which nothing enters or changes.
static inline bool level_inside(const Level *level, Point at) {
    return rect_contains((Rect){1, 1, level->width - 2, level->height - 2}, at);
}

// Everything below needs `at` to be on the map.
static inline const Cell *level_cell(const Level *level, Point at) {
    return &level->cells[level_cell_index(level, at)];
}
static inline const RememberedCell *level_remembered(const Level *level, Point at) {
    return &level->remembered[level_cell_index(level, at)];
}
static inline bool level_has_terrain(const Level *level, Point at, TerrainRef terrain) {
    return level_cell(level, at)->ground == terrain || level_cell(level, at)->prop == terrain;
}

// Notes that the cell may look different.
void level_touch(Level *level, Point at);
// Replaces the ground or the prop, whichever `terrain` is.
void level_set_terrain(Level *level, const Content *content, Point at, TerrainRef terrain);
// The doorway in a cell that shuts for a boss fight; 0 if there is none.
TerrainRef level_doorway(const Level *level, const Content *content, Point at);
// A boss's room that has no gates is not an arena, and shuts nobody in.
bool level_has_gates(const Level *level, const Content *content);
// A prop vanishes; ground turns to the theme's floor and loses what hung on it if it was a wall.
void level_remove_terrain(Level *level, const Content *content, Point at, TerrainRef terrain);
// The sigil that is a hazard there; NULL if there is none.
Hazard *level_written_sigil(const Level *level, const Content *content, Point at);
// Of the terrain's sigil and a written one together.
int level_charges(const Level *level, const Content *content, Point at);
// A written sigil goes first, since it would fade.
void level_spend_charge(Level *level, const Content *content, Point at);
void level_remember(Level *level, const Content *content, Point at, RememberedCell seen);

// NULL if there is none. The dead do not stand anywhere.
static inline StatBlock *level_creature_at(const Level *level, Point at) {
    int slot = level->occupancy[level_cell_index(level, at)].creature;
    return slot ? &level->creatures.items[slot - 1] : NULL;
}
// Both give NULL for a stale handle, and level_living also for a dead creature.
static inline StatBlock *level_creature(const Level *level, CreatureHandle handle) {
    return SLOTS_FIND(level->creatures, handle);
}
static inline StatBlock *level_living(const Level *level, CreatureHandle handle) {
    StatBlock *block = level_creature(level, handle);
    return block && !block->dead ? block : NULL;
}
StatBlock *level_find_actor(const Level *level, ActorId id);

static inline bool level_is_boss(const Level *level, const StatBlock *block) {
    return stat_block_id(block) == level->boss.generation;
}

// Inside the map, not solid and not occupied.
static inline bool level_is_free(const Level *level, Point at) {
    return level_inside(level, at) && !grid_has(&level->grid, at, CELL_SOLID) &&
           !level_creature_at(level, at);
}

// Takes over what `block` owns and stands it at `block->at`, which must be free. Other StatBlocks may move in
// memory.
StatBlock *level_add_creature(Level *level, const StatBlock *block, ActorId id);
// Takes a creature off the level. The caller then owns the block and its lists.
StatBlock level_take_creature(Level *level, StatBlock *block);
// Moves a creature. If another stands at `to`, the two change places.
void level_move_creature(Level *level, StatBlock *block, Point to);
void level_mark_dead(Level *level, StatBlock *block);
// Stands a banished creature in a free cell.
void level_bring_back(Level *level, StatBlock *block, Point at);
void level_set_side(Level *level, StatBlock *block, Side side);

// Visits the living. Nothing may be added meanwhile.
#define EACH_CREATURE(name, level)                                                                           \
    EACH (StatBlock, name, (level)->creatures)                                                               \
        if ((name)->self.generation && !(name)->dead)

static inline Hazard *level_first_hazard(const Level *level, Point at) {
    int slot = level->occupancy[level_cell_index(level, at)].first_hazard;
    return slot ? &level->hazards.items[slot - 1] : NULL;
}
static inline Hazard *level_next_hazard(const Level *level, const Hazard *hazard) {
    return hazard->next_in_cell ? &level->hazards.items[hazard->next_in_cell - 1] : NULL;
}
// Visits the hazards in a cell. None may be added or removed meanwhile.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a declarator
#define EACH_HAZARD_AT(Type, name, level, at)                                                                \
    for (Type *name = level_first_hazard(level, at); name; name = level_next_hazard(level, name))
// NOLINTEND(bugprone-macro-parentheses)

Hazard *level_find_hazard(const Level *level, Point at, HazardRef def);
// Adds a hazard at `hazard->at`. Other Hazards may move in memory.
Hazard *level_add_hazard(Level *level, const Content *content, const Hazard *hazard, int generation);
// The same for a hazard of another level, which `grid` allows for already.
Hazard *level_copy_hazard(Level *level, const Hazard *hazard);
void level_remove_hazard(Level *level, const Content *content, Hazard *hazard);
void level_move_missile(Level *level, Hazard *missile, Point to);
void level_reveal_hazard(Level *level, const Content *content, Hazard *hazard);
// Whether the hero would know of the hazard on seeing its cell.
bool hazard_is_apparent(const Content *content, const Hazard *hazard);

static inline InventoryHandle level_pile(const Level *level, Point at) {
    return level->occupancy[level_cell_index(level, at)].pile;
}
void level_add_pile(Level *level, Point at, InventoryHandle inventory);
