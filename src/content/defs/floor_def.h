// Terrain and the floors built from it.
#pragma once

#include "base/geometry.h"
#include "content/defs/effect_def.h"
#include "content/defs/look_def.h"
#include "content/defs/route_def.h"

enum { MIN_FLOOR_SIDE = 12, MAX_FLOOR_SIDE = 200, MOST_PULSE_ROUNDS = 99 };

enum { NINE_PIECES = 9 }; // a box's corners, sides and middle, row by row

// A cell has one ground terrain (floor, wall or blob) and may have one prop (the rest) on it.
typedef enum {
    LOOK_FLOOR,
    LOOK_WALL,  // `sprites` are faces, shown where open ground lies to the south; elsewhere the autotile
    LOOK_BLOB,  // the autotile over the theme's floor
    LOOK_DECAL, // flat on the ground or on a wall face
    LOOK_PROP,  // stands, sorted with creatures
} TerrainLook;

typedef enum { STAIRS_NONE, STAIRS_DOWN, STAIRS_UP, STAIRS_WAYSTONE } Stairs;

// How a drawing may be turned, from the freest to the strictest.
typedef enum { TURN_ANY, TURN_MIRROR, TURN_NEVER } Turn;

// How a pane lies on the map: as /, as \, or square to whatever meets it.
typedef enum { MIRROR_NONE, MIRROR_RISING, MIRROR_FALLING, MIRROR_FACING } Mirror;
enum { MAX_MIRROR_GAIN = 400 };

typedef struct {
    DefHead head;
    TerrainLook look;
    RefAmountList sprites; // weighted variants, picked by position; `ref` is a SpriteRef
    SpriteRef blob, inner; // the autotile
    SpriteRef pattern;     // repeated across the map, beneath those
    bool flows;            // the pattern drifts
    RefAmountList banks;   // as `sprites`, for its northern edge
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
    bool slippery;  // the pushed slide on
    bool reflects;  // missiles
    Mirror mirror;
    int mirror_gain;        // percent of damage, for what comes off it
    int carries;            // one more than its index in DIRECTIONS; 0 for ground that lies still
    int swings;             // eighths of a circle, clockwise
    TerrainRef reverses_to; // when the belts are reversed
    bool carried;           // a prop that belts move
    Stairs stairs;
    int step_delay; // base delay of walking in
    StatusRef aura; // had by whoever is in it
    DamageTypeRef element;
    int charges;                // a sigil's; 0 for any other terrain
    TerrainRef spent;           // what a sigil becomes
    TerrainRef opens_to;        // what a bump makes of it
    ItemRef key;                // opening it uses one up
    bool secret;                // hangs on a wall, which gives way when the hero comes next to it
    TerrainRef clue;            // lies before a secret
    bool choice;                // opening it opens and empties those like it nearby
    Turn turn;                  // of any vault that holds it
    TerrainRef seals_to;        // what it is while the floor's boss fight lasts
    ReactionRef first_reaction; // linked
    bool breakable;             // by siege: a prop vanishes, a wall turns to the theme's floor
    LootRef loot;               // lies inside until it is opened or broken
    EffectList on_enter;        // to a walker who enters, or ends a round here
    EffectList on_open;         // to whoever opens it
    Cue cue;                    // of opening, breaking or entering
    SoundRef step_sfx;
} TerrainDef;

// Whether it is a belt or part of a turntable.
static inline bool terrain_runs(const TerrainDef *terrain) {
    return terrain->carries || terrain->swings;
}

static inline Point terrain_heading(const TerrainDef *terrain) {
    return terrain->carries ? DIRECTIONS[terrain->carries - 1] : (Point){0};
}

static inline bool terrain_is_prop(const TerrainDef *terrain) {
    return terrain->look >= LOOK_DECAL;
}

// The sprite that stands for the terrain in a list or a tooltip.
static inline SpriteRef terrain_icon(const TerrainDef *terrain) {
    return terrain->sprites.count ? terrain->sprites.items[0].ref : terrain->inner;
}

static inline bool terrain_hides_loot(const TerrainDef *terrain) {
    return terrain->loot && !terrain->choice;
}

// legend=CHAR,KIND,ID; CHAR,KIND from `entry` to `spot`; CHAR,KIND,CHARS for `mix` and `pick`. Lines for one
// character add up, in order.
typedef enum {
    LEGEND_TERRAIN,
    LEGEND_MONSTER,
    LEGEND_DWELLER, // a monster, or a stand-in where the seed leaves it out
    LEGEND_LAIR,    // a dweller, which on a floor with composed packs gives way to one that it is part of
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

enum { MOST_NESTED_CHOICES = 4 };

// A map drawn as text. `#` is the theme's wall and `.` its floor; other characters come from `legend`, or
// failing that the theme's, or the rules'. A scenario's `@` and spawn letters are floor. Linking has checked
// that rows are equally long and every character is known.
typedef struct {
    TextList rows;
    Legend legend;
    bool together; // its monsters are one band
} Drawing;

// How a floor that is not drawn gets its shape.
typedef enum {
    LAYOUT_ROOMS,
    LAYOUT_CHANNELS,
    LAYOUT_CAVERNS,
    LAYOUT_HALLS,
    LAYOUT_ISLANDS,
    LAYOUT_GALLERIES,
    LAYOUT_PLATFORMS,
    LAYOUT_ROTUNDAS,
    LAYOUT_FUNNELS,
    LAYOUT_LOZENGES,
    LAYOUT_COMBS,
    LAYOUT_GEARS,
    LAYOUT_COUNT
} Layout;

// `count` blobs of about `cells` cells.
typedef struct {
    TerrainRef terrain;
    int count, cells;
    TerrainRef topping;
    int topping_percent;
} Patch;
typedef LIST(Patch) PatchList;

typedef struct {
    DefHead head;
    TerrainRef floor, wall, door, stairs_down, stairs_up;
    Legend legend;
    LIST(Colour) stone; // replaces the rules' stone ramp in sprites; empty leaves it
    Colour ambient;
    Colour remembered;
    LIST(Weather) weather;
    MusicRef music;
    SoundRef danger_sfx, ambience_sfx;
    int transpose;          // semitones
    RefAmountList monsters; // weighted; for floors that name none
    LootRef loot;           // for floors that name none
    Layout layout;
    RefAmountList rooms, entry_rooms, arenas; // VAULT,WEIGHT; with none, rooms are plain
    int door_chance;                          // percent of passages
    // TERRAIN,PERCENT: on bare floor, in its north-west corners, and on plain wall faces
    RefAmountList scatter, corner_scatter, wall_scatter;
    RefAmountList trims; // TERRAIN,PERCENT: only drawn
    RefAmountList traps;
    TerrainRef pool, bridge, pillar; // what the layout builds with
    TerrainRef centrepiece;
    RefList belts, turntable; // NINE_PIECES each, or none
    RefAmountList cargo;
    TerrainRef sigil, waystone;
    RefAmountList lamps, clutter; // weighted
    PowerRef pulse;               // goes off every `pulse_rounds` of a fight
    Formula pulse_rounds;
    Cue pulse_cue;
    StatusRef hero_aura; // had by the hero on its floors
    PatchList patches;
    int draw;                            // percent of `monsters` that a seed keeps
    RefAmountList packs, elites, twists; // weighted
    RefAmountList stakes;                // weighted monsters
    LIST(PooledUnique) uniques;
} ThemeDef;

typedef struct {
    DefHead head;
    Drawing drawing;
    Turn turn;
    TerrainRef entrance; // its one way in
    bool walled;         // whatever the layout does to walls
} VaultDef;

typedef struct {
    int width, height;
} Size;

typedef struct {
    DefHead head;
    // After linking, the floors of the usual route are at depths 0, 1, 2, ... and any other floor has the
    // depth of the one that it is `beside`.
    int depth;
    // Linked: what players and formulas call it. A floor inserted with `after` shares the number of the next
    // floor that has a `depth`, so that it moves none.
    int stated_depth;
    int loot_depth; // linked: its depth if no floor had been inserted but those that it comes `after`
    FloorRef after, beside;
    ThemeRef theme;
    RefList leads_to; // linking fills in the default
    LIST(Exit) exits; // linked: `leads_to` first, and then the ways
    int offers;       // stairs that lead to it, each with its own Promise
    int wager_chance; // percent
    Size size;
    Drawing drawing;
    RefAmountList monsters;  // weighted
    int groups;              // groups of monsters
    int elites;              // groups that an elite leads
    RefAmountList packs;     // weighted
    RefAmountList residents; // each is placed once, on its own, in a percentage of seeds
    RefList uniques;
    RefList bosses;       // each seed takes one
    RefAmountList vaults; // each is placed once, in a percentage of seeds
    LootRef loot;
    int loot_rolls;
    RefAmountList items; // always somewhere on the floor
    MonsterRef hunter;   // is sent after a hero who stays too long
    int hunter_rounds;
    MusicRef music, boss_music;
    RefAmountList approaches; // weighted vaults: one is the only way on from the first room
    int rooms;                // the most rooms that fill the space left
    int traps;
    RefList prizes;    // loot tables: each is rolled once and lies in the open
    int sigils;        // at least
    int dark;          // cells taken off everyone's sight
    int extra_members; // of each composed pack
    int stake_chance;  // percent
    FloorRef packs_of; // it also has the packs that name this floor
    bool may_twist;
    bool is_usual; // linked: it has a depth of its own, or comes `after` a floor that has
    bool wins;     // linked: slaying its boss wins the run
    bool lit;      // the hero sees as far as walls allow
    bool known;    // mapped from the start
} FloorDef;

// What sets one monster apart from its kind. Its name is a prefix.
typedef struct {
    DefHead head;
    Colour colour;
    int health, xp; // percent
    Traits traits;
    RefList powers;
} EliteDef;

// A place in a composed pack, which faces the way that the hero will come.
typedef enum { POST_MIDDLE, POST_FRONT, POST_BACK, POST_FLANK, POST_AHEAD } Post;

// So many monsters, or cells of a terrain, at a post.
typedef struct {
    DefRef ref;
    int count;
    Post post;
} Posted;
typedef LIST(Posted) PostedList;

// A pack that names floors is composed: on those it stands in formation, on its own ground, as one band.
typedef struct {
    DefHead head;
    PostedList members; // the first leads
    PostedList ground;
    RefList floors;
    int weight;
} PackDef;

static inline bool pack_is_composed_on(const PackDef *pack, FloorRef ref, const FloorDef *floor) {
    return REFS_INCLUDE(pack->floors, ref) || REFS_INCLUDE(pack->floors, floor->packs_of);
}

// What makes one floor of a theme unusual. Its name is a prefix.
typedef struct {
    DefHead head;
    SpriteRef icon;
    PatchList patches;
    RefAmountList scatter;
    int dark, groups; // added to the floor's
    int rebels;       // groups that take the hero's side
    int rivals;       // groups that each face one of the floor's own
} TwistDef;

typedef enum { NEAR_ENTRY, NEAR_EXIT, NEAR_BOSS } Nearness;

// What a floor gains when the hero enters it with a condition holding.
typedef struct {
    DefHead head;
    RefList floors;
    LIST(int) depths; // stated depths, at which it happens on any floor
    Formula when;
    int chance; // percent of seeds
    bool repeats;
    RefList dismissed, residents;
    RefAmountList items;
    MonsterRef boss;
    // Where residents and items go: the first of these that the floor has.
    Point at;
    MonsterRef beside;
    Nearness near;
    EffectList effects;
} ChangeDef;
