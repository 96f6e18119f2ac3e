// Terrain and the floors built from it.
#pragma once

#include "base/geometry.h"
#include "content/effect_def.h"
#include "content/look_def.h"

enum { MIN_FLOOR_SIDE = 12, MAX_FLOOR_SIDE = 200 };

// A cell has one ground terrain (floor, wall or blob) and may have one prop (the rest) on it.
typedef enum {
    LOOK_FLOOR,
    LOOK_WALL,  // `sprites` are faces, shown where open ground lies to the south; elsewhere the autotile
    LOOK_BLOB,  // the autotile over the theme's floor
    LOOK_DECAL, // flat on the ground or on a wall face
    LOOK_PROP,  // stands, sorted with creatures
} TerrainLook;

typedef enum { STAIRS_NONE, STAIRS_DOWN, STAIRS_UP } Stairs;

typedef struct {
    DefHead head;
    TerrainLook look;
    RefAmountList sprites; // weighted variants, picked by position; `ref` is a SpriteRef
    SpriteRef blob, inner; // the autotile
    SpriteRef top;         // of a tall prop, drawn one cell higher
    SpriteRef side_sprite; // of a door in a north-south wall
    SpriteRef flame;       // drawn unlit, `flame_lift` art pixels up
    int flame_lift;
    int frame_ms;     // of its strips
    TerrainRef under; // shows through its gaps; 0 for the theme's floor
    RefList joins;    // other ground that its autotile runs into without an edge
    bool glows;       // drawn unlit
    bool bright;      // lit like a creature, so that it reads in the dark
    Light light;
    Colour map_colour; // on the minimap; 0 for the usual floor or wall colour
    bool solid, opaque;
    bool harmful;   // walkers avoid it
    bool placeable; // powers can aim at it
    Stairs stairs;
    int step_delay;      // base delay of walking in
    int charges;         // a sigil's; 0 for any other terrain
    TerrainRef spent;    // what a sigil becomes
    TerrainRef opens_to; // what a bump makes of it
    TerrainRef seals_to; // what it is while the floor's boss fight lasts
    bool breakable;      // by siege: a prop vanishes, a wall turns to the theme's floor
    LootRef loot;        // lies inside until it is opened or broken
    EffectList on_enter; // to a walker who enters, or ends a round here
    EffectList on_open;  // to whoever opens it
    Cue cue;             // of opening, breaking or entering
} TerrainDef;

static inline bool terrain_is_prop(const TerrainDef *terrain) {
    return terrain->look >= LOOK_DECAL;
}

// legend=CHAR,KIND,ID; CHAR,KIND from `entry` to `spot`; CHAR,KIND,CHARS for `mix` and `pick`. Lines for one
// character add up, in order.
typedef enum {
    LEGEND_TERRAIN,
    LEGEND_MONSTER,
    LEGEND_ITEM,
    LEGEND_LOOT,
    LEGEND_HAZARD,
    LEGEND_ENTRY,
    LEGEND_EXIT,
    LEGEND_BOSS,
    LEGEND_SPOT, // a good place for stairs, a resident or loot
    LEGEND_MIX,  // stands for one of `choices`, drawn for each cell
    LEGEND_PICK  // the same, drawn once for the whole drawing
} LegendKind;

typedef struct {
    char symbol;
    LegendKind kind;
    DefRef ref;
    const char *choices;
} LegendEntry;
typedef LIST(LegendEntry) Legend;

// A map drawn as text. `#` is the theme's wall and `.` its floor; other characters come from `legend`, or
// failing that the theme's, or the rules'. A scenario's `@` and spawn letters are floor. Linking has checked
// that rows are equally long and every character is known.
typedef struct {
    TextList rows;
    Legend legend;
} Drawing;

// How a floor that is not drawn gets its shape.
typedef enum { LAYOUT_ROOMS, LAYOUT_COUNT } Layout;

typedef struct {
    DefHead head;
    TerrainRef floor, wall, door, stairs_down, stairs_up;
    Legend legend;
    LIST(Colour) stone; // replaces the rules' stone ramp in sprites; empty leaves it
    Colour ambient;
    Colour remembered;
    LIST(Weather) weather;
    MusicRef music;
    RefAmountList monsters; // weighted; for floors that name none
    LootRef loot;           // for floors that name none
    Layout layout;
    RefAmountList rooms, entry_rooms, arenas; // VAULT,WEIGHT; with none, rooms are plain
    int door_chance;                          // percent of passages
    // TERRAIN,PERCENT: on bare floor, in its north-west corners, and on plain wall faces
    RefAmountList scatter, corner_scatter, wall_scatter;
    RefAmountList traps;
} ThemeDef;

typedef struct {
    DefHead head;
    Drawing drawing;
} VaultDef;

typedef struct {
    int width, height;
} Size;

typedef struct {
    DefHead head;
    int depth; // after linking, floors are at depths 0, 1, 2, ... in the order of play
    FloorRef after;
    ThemeRef theme;
    Size size;
    Drawing drawing;
    RefAmountList monsters; // weighted
    int groups;             // groups of monsters
    RefList residents;      // each is placed once, on its own
    MonsterRef boss;
    RefList vaults; // each is placed once
    LootRef loot;
    int loot_rolls;
    RefAmountList items; // always somewhere on the floor
    MonsterRef hunter;   // comes for those who linger
    int hunter_rounds;
    MusicRef music, boss_music;
    bool lit;                 // the hero sees as far as walls allow
    RefAmountList approaches; // weighted vaults: one is the only way on from the first room
    int rooms;                // the most rooms that fill the space left
    int traps;
    RefList prizes; // loot tables: each is rolled once and lies in the open
} FloorDef;
