// A Site is one attempt at a floor: the blueprint so far, and what the build steps know about it.
#pragma once

#include "base/path.h"
#include "dungeon/dungeon.h"
#include "dungeon/piece.h"

// The cells that a safe walk avoids: those that bar the way, do harm or leave the floor.
enum { UNSAFE_CELLS = CELL_BARRIER | CELL_HARMFUL | CELL_STAIRS };

enum { FAILURE_SIZE = 160 };

typedef VEC(Point) PointVec;

// What the generator notes about a cell, besides its terrain.
typedef enum {
    MARK_WALL = 1 << 0,
    MARK_CLAIMED = 1 << 1,   // too near an open cell for another room
    MARK_DOORSTEP = 1 << 2,  // a passage may end here
    MARK_PASSAGE = 1 << 3,   // a passage or one of its two ends, to be kept clear
    MARK_SPOT = 1 << 4,      // drawn as a good place for stairs, a resident or loot
    MARK_TAKEN = 1 << 5,     // something has been put here
    MARK_NO_GROUPS = 1 << 6, // no group of monsters starts here
    MARK_BLOCKED = 1 << 7,   // holds a hazard, or a creature that is not there to be fought
} Mark;

typedef struct {
    Rect bounds;
    RoomKind kind;
    bool closed; // takes no more passages
    int monsters, items, sigils;
} Room;

// How elaborate a floor an attempt tries for. It falls as attempts fail.
typedef enum {
    COMPLEXITY_FULL,
    COMPLEXITY_REDUCED, // no spine, and no more rooms on the way to a boss than it needs
    COMPLEXITY_PLAIN,   // plain rooms, and no loops
} Complexity;

typedef struct {
    const Content *content;
    const FloorDef *floor;
    const ThemeDef *theme;
    Blueprint *blueprint;
    Rng *rng;
    uint64_t seed;
    bool includes_everything; // every chance comes off, for dungeon_check
    Complexity complexity;
    FloorRef floor_ref;
    const struct Style *style; // NULL on a drawn floor
    Grid grid;                 // the CellFlag bits of the terrain so far
    Grid marks;                // Mark bits
    int *room_at;              // by cell; passages and rock are room 0
    VEC(Room) rooms;           // from 1
    PointVec floor_cells;      // free to put things in, as of cell_search_refresh
    DistanceMap from_entry;    // likewise
    DistanceMap scratch;
    int bands;      // so far
    int entry_room; // where the layout wants the entry; 0 for anywhere
    bool entry_chosen, exit_chosen, boss_chosen;
    Point boss_at;
    char failure[FAILURE_SIZE];
} Site;

// Fills the blueprint with the theme's wall. `content`, `floor`, `theme`, `blueprint` and `rng` must be set.
void site_open(Site *site, Size size);
// Frees everything but the blueprint.
void site_close(Site *site);
// Records why this attempt is given up, and returns false.
__attribute__((format(printf, 2, 3))) bool site_fail(Site *site, const char *format, ...);

// Whether this floor has a vault or resident that appears in `percent` of seeds.
bool site_includes(const Site *site, const DefHead *subject, int percent);
// False for those of the theme's monsters that this seed leaves out.
bool site_keeps_monster(const Site *site, MonsterRef monster);

// Sets the cell's ground or its prop, whichever the terrain is. Terrain 0 changes nothing.
void site_paint(Site *site, Point at, TerrainRef terrain);
// Turns the cell to bare floor.
void site_dig(Site *site, Point at);
// Copies a piece to the site as a new room, with all that its legends place. Its open cells must lie on the
// site; those on the outer ring stay wall unless they are solid.
void site_stamp(Site *site, const Piece *piece, Point origin);

// Divides the newest room into squares, so that what is spread over rooms is spread over it too.
void site_divide_room(Site *site, int side);

// The result is valid until something else is added.
Placement *site_add_monster(Site *site, Point at, MonsterRef monster);
// Makes one band of the foes and stakes placed from `first` on. They sleep if the first of them does.
void site_form_band(Site *site, int first);
void site_add_item(Site *site, Point at, RefAmount stack);
void site_add_loot(Site *site, Point at, LootRef table);
void site_add_hazard(Site *site, Point at, HazardRef hazard);

static inline Rect site_bounds(const Site *site) {
    return (Rect){0, 0, site->grid.width, site->grid.height};
}
static inline Rect site_inside(const Site *site) {
    return (Rect){1, 1, site->grid.width - 2, site->grid.height - 2};
}

// From here on, `at` must be a cell on the site.
bool site_is_native(const Site *site, const CreatureDef *creature, Point at);
static inline bool site_marked(const Site *site, Point at, unsigned any_of) {
    return grid_has(&site->marks, at, any_of);
}
static inline void site_mark(Site *site, Point at, unsigned marks) {
    site->marks.cells[grid_index(&site->marks, at)] |= (uint8_t)marks;
}
static inline Room *site_room(const Site *site, Point at) {
    return &site->rooms.items[site->room_at[grid_index(&site->grid, at)]];
}
static inline TerrainRef site_ground(const Site *site, Point at) {
    return site->blueprint->ground[grid_index(&site->grid, at)];
}
static inline TerrainRef site_prop(const Site *site, Point at) {
    return site->blueprint->props[grid_index(&site->grid, at)];
}
static inline const TerrainDef *site_prop_def(const Site *site, Point at) {
    return content_terrain(site->content, site_prop(site, at));
}
static inline bool site_is_bare(const Site *site, Point at) {
    return site_ground(site, at) == site->theme->floor && !site_prop(site, at);
}
static inline const TwistDef *site_twist(const Site *site) {
    return content_twist(site->content, site->blueprint->twist);
}
