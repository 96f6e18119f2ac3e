// Powers and what they leave behind: statuses, hazards and terrain reactions.
#pragma once

#include "base/geometry.h"
#include "content/defs/effect_def.h"
#include "content/defs/guise_def.h"
#include "content/defs/look_def.h"

enum { MAX_RANGE = 12, MAX_RADIUS = 10, MAX_JUMPS = 64 };
enum { MAX_STACKS = 999, MAX_POWER_CHARGES = 99, MAX_BOUNCES = 12, MAX_REFLECTIONS = 4 };
// Of one power's area. Every shape has fewer, so only an area that terrain conducts can reach it.
enum { MAX_AREA_CELLS = 512 };
enum { MAX_ENCLOSED = 100 }; // cells inside one shape that a stroke closes

typedef enum { HANDLER_DIRECT, HANDLER_MISSILE, HANDLER_BEAM, HANDLER_TIMED, HANDLER_COUNT } Handler;
typedef enum { USE_CAST, USE_INSTANT, USE_PASSIVE, USE_CHANNEL, USE_SUSTAINED } PowerUse;
typedef enum { POWER_SKILL, POWER_TALENT, POWER_SPELL } PowerKind;
typedef enum { TARGET_ENTITY, TARGET_AREA, TARGET_DIRECTION, TARGET_SELF, TARGET_NONE } TargetKind;
typedef enum {
    SHAPE_BALL,
    SHAPE_CONE,
    SHAPE_LINE,
    SHAPE_RING,
    SHAPE_CHAIN,
    SHAPE_DRAWN,
    SHAPE_BETWEEN,
    SHAPE_FLOOR
} Shape;
typedef enum {
    PICK_NEAREST,
    PICK_FURTHEST,
    PICK_WEAKEST,
    PICK_STRONGEST,
    PICK_MOST_HURT,
    PICK_RANDOM,
    PICK_RANDOM_CELL,
    PICK_RANDOM_FREE_CELL
} PickOrder;
typedef enum { LINES_ANY, LINES_STRAIGHT, LINES_ORTHOGONAL, LINES_DIAGONAL } AimLines;
extern const char *const AIM_LINES_NAMES[]; // ends with NULL

static inline bool aim_lines_allow(AimLines lines, Point offset) {
    bool is_orthogonal = !offset.x || !offset.y;
    bool is_diagonal = offset.x == offset.y || offset.x == -offset.y;
    return !lines || (is_orthogonal && lines != LINES_DIAGONAL) || (is_diagonal && lines != LINES_ORTHOGONAL);
}

typedef enum { DRAW_LEAVE, DRAW_WEAPON, DRAW_STOW } AutoDraw;

extern const char *const POWER_KIND_NAMES[], *const SHAPE_NAMES[]; // each ends with NULL

typedef enum {
    WHO_SELF = 0x1,
    WHO_FRIENDLY = 0x2,
    WHO_HOSTILE = 0x4,
    WHO_PLACEABLE = 0x8,
    WHO_GROUND = 0x20,
    WHO_PARTY = 0x80,
    WHO_ANY = 0xaf
} Who;

// What `value` does. Linking turns it into the power's first effects, which the rules alone read:
// damage -> `damage,weapon,VALUE`; heal -> `heal,VALUE`; mend -> `mend,VALUE` then `heal,VALUE`.
typedef enum { VALUE_UNUSED, VALUE_DAMAGE, VALUE_HEAL, VALUE_MEND } ValueUse;

typedef struct {
    Pool pool;
    Formula amount;
} Cost;

// A number or the id of a [conjure]; `base` holds the number either way.
typedef struct {
    int base;
    ConjureRef category;
} ConjureTime;

typedef enum { ANCHOR_AIM, ANCHOR_USER } Anchor;

// An area drawn in rows, as it lies when it faces north.
typedef struct {
    TextList rows;
    Anchor anchor;
    bool turns;        // to face the aim
    LIST(Point) cells; // linked: those that are hit, counted from the anchor
} DrawnArea;

// Makes a power's area a line of hazards, so that its effects fall only on the shapes which that closes.
typedef struct {
    HazardRef hazard; // 0 for a power that draws nothing
    int most;         // cells inside one shape
    int swell;        // percent of damage gained for each of them
} StrokeDef;

typedef enum { SECOND_NONE, SECOND_ENTITY, SECOND_AREA, SECOND_DIRECTION } SecondTarget;

// What a power asks for after its first aim.
typedef struct {
    SecondTarget target;
    unsigned target_type; // Who bits
    int range;
    Anchor from; // where the range is measured from: the first aim or the user
    bool needs_room;
} SecondAimDef;

// The numbers of a power that may be formulas. Saves list them in this order, so add to the end.
typedef enum {
    NUMBER_FATIGUE,
    NUMBER_CONJURE,
    NUMBER_DELAY,
    NUMBER_COOLDOWN,
    NUMBER_INTERRUPT,
    NUMBER_POISE,
    NUMBER_CHANNEL_ROUNDS,
    NUMBER_RANGE,
    NUMBER_RADIUS,
    NUMBER_ANGLE,
    NUMBER_JUMPS,
    NUMBER_FALLOFF,
    NUMBER_FLIGHT,
    NUMBER_FUSE,
    NUMBER_NOISE,
    NUMBER_COUNT
} PowerNumber;

// A [type] has the same keys as a [power] and supplies their defaults.
typedef struct PowerDef {
    DefHead head;
    int number; // the `id` in data
    DefRef type;
    Handler handler;
    PowerUse use;
    PowerKind kind;
    SchoolRef school;
    RefList classes;                  // who may learn it by level; empty for all
    RefAmount requirement;            // a discipline and points. Only a power with one is in the tree
    SpecialisationRef specialisation; // the only one that may learn it; 0 for all
    int fatigue;                      // while sustained
    Cost cost, upkeep;
    RefList groups;
    uint32_t group_bits, ends_bits; // linked: bit (GroupRef - 1) of its groups, and of those they end
    ConjureTime conjure;
    int delay;
    int cooldown;  // rounds
    int interrupt; // 0 to 3
    int poise;
    int charges; // uses that can be stored up; one returns with each cooldown
    AutoDraw auto_draw;
    int channel_rounds; // most repeats of a channel; 0 for no limit
    TargetKind target;
    unsigned target_type; // Who bits
    unsigned affects;     // Who bits
    bool auto_target;
    bool rolls; // whether it rolls to hit
    bool sigil_only;
    bool homing;
    bool pierces, returns; // of a missile
    bool in_tomes;
    bool through_walls;
    bool jumps_to_user, revisits; // of a chain
    bool hears_all;               // its hooks answer its owner's other powers too
    bool cooldown_in_turns;
    bool exact_cost;           // that neither fatigue nor a cost stat changes
    bool needs_room;           // the aimed cell must be free to stand in
    bool steered;              // a channel that can be aimed anew for each repeat
    bool needs_aim;            // linked: `needs` reads the target
    bool varies;               // linked: one of `varying` is given
    EffectList flight_effects; // in each cell that its missile enters
    int bounces;               // off walls
    HazardRef buried;          // it waits in this, and lands when that goes off
    SecondAimDef second;
    int steer_angle; // the most degrees that it turns each time; 0 for no limit
    Shape shape;
    DrawnArea drawn;
    StrokeDef stroke;
    int range, min_range;
    AimLines aim_lines;
    int radius; // of a ball or ring, or a chain's longest jump
    int angle;  // a cone's width in degrees
    int jumps;
    int falloff; // percent of damage lost for each jump, or each cell from the centre
    int flight;  // ticks a cell, at least 1
    int fuse;    // ticks before a timed power lands, at least 1
    int noise;   // cells within which its impact wakes monsters
    PickOrder pick_by;
    Formula best;    // the highest is picked first, or jumped to
    Formula picks;   // the most victims that it has
    Formula only;    // true of each victim
    Formula when;    // monsters and companions use it only while this is true
    Formula needs;   // nobody can use it unless this is true
    const char *why; // what the hero is told when it is not
    const Varying *varying[NUMBER_COUNT];
    Formula value;
    ValueUse value_use;
    EffectList effects;
    Traits traits;
    const struct PowerDef *empowered; // linked from the empowered_ keys; NULL if there are none
    RefList overlays;                 // those that have made it what it is; none in a definition
    RefList glyphs;                   // likewise
    const char *empowered_text;       // what a sigil changes, for the tooltip
    SpriteRef icon;
    Pose state;
    AnimationRef projectile;
    RefList gfx, conjure_gfx, flight_gfx; // animations; gfx is the impact
    SoundRef sfx, conjure_sfx, impact_sfx;
} PowerDef;

static inline bool power_has_area(const PowerDef *power) {
    return power->radius > 0 || power->shape != SHAPE_BALL || power->stroke.hazard;
}

static inline bool power_winds_up(const PowerDef *power) {
    return power->conjure.base > 0 || power->handler == HANDLER_TIMED;
}

static inline bool power_is_aimed(const PowerDef *power) {
    return power->target != TARGET_SELF && power->target != TARGET_NONE;
}

typedef struct {
    DefHead head;
    int time;
} ConjureDef;

typedef struct {
    DefHead head;
    RefList ends; // groups
} GroupDef;

typedef struct {
    DefHead head;
    SpriteRef icon;
    Traits traits;
    bool harmful;
    bool disable;        // it disables, so a high rank shortens it
    bool lasting;        // no dispel or cleanse ends it
    int interrupt;       // the level of interrupt that gaining it causes
    bool holds;          // ends when whoever caused it dies or is no longer adjacent
    bool taunts;         // a monster that bears it fights whoever caused it
    bool untargetable;   // by a foe's power that is aimed at a creature
    bool intangible;     // nobody else's power or hazard finds its bearer
    bool bars_all_moves; // and not only steps
    Formula bars;        // true of its bearer in each cell that it cannot go to
    Formula compels;     // true of the only powers that its bearer can use, and that a monster must
    Formula forbids;     // true of each power that its bearer cannot use
    Guise guise;
    RefList cures;  // statuses that it ends
    RefList grants; // powers
    int max_stacks;
    Colour tint; // of the creature
    AnimationRef gfx;
} StatusDef;

// Whether its chain and its `picks` take in placeable things, as they do creatures.
static inline bool power_seeks_placeables(const PowerDef *power) {
    return power->affects & WHO_PLACEABLE && power->affects != WHO_ANY;
}

static inline bool status_restrains(const StatusDef *status) {
    return status->taunts || status->untargetable || status->intangible || status->grants.count ||
           formula_given(&status->forbids) || formula_given(&status->compels) || formula_given(&status->bars);
}

// Whether an effect can move or copy it to another creature.
static inline bool status_can_pass(const StatusDef *status) {
    return !status->lasting && !status->holds;
}
static inline bool status_is_of_sort(const StatusDef *status, StatusSort sort) {
    return status_can_pass(status) && sort == (status->harmful ? STATUSES_DEBUFFS : STATUSES_BUFFS);
}

typedef enum { TRIGGER_ENTER, TRIGGER_TIMER, TRIGGER_ROUND } Trigger;

// Which moves over the edge of a patch of one hazard are refused.
typedef enum { BARS_NOTHING, BARS_ENTERING, BARS_LEAVING, BARS_CROSSING } Bars;

typedef struct {
    DefHead head;
    Trigger trigger; // a `round` hazard also catches whoever enters
    PowerRef power;
    unsigned affects; // Who bits, as seen by its owner
    int duration;     // rounds; 0 lasts for ever (a timer needs one)
    const Varying *varying_duration;
    int charges;       // 0 for no limit
    int max_per_owner; // 0 for no limit
    bool hidden;       // from its owner's foes
    bool harmful;      // walkers avoid it
    bool repeats;      // a timer starts again after going off
    int drifts, grows; // percent a round
    bool opaque;
    bool reflects;       // the missiles of those whom it affects
    bool absorbs;        // destroys those missiles
    bool in_turns;       // its duration is counted in its owner's turns
    bool grounded;       // fliers pass over it
    bool fragile;        // a foe of its owner destroys it by stepping on it
    bool sigil;          // it empowers casts, and each spends a charge
    bool placeable;      // powers can aim at it
    bool bars_all_moves; // and not only steps
    Bars bars;
    LIST(Aura) auras;
    StatusRef lasts_while; // it ends once its owner lacks this
    DamageTypeRef spreads; // each round it sets off this type's spreading reactions next to it
    MarkRef tied_to;       // it ends once its owner has no such mark on its cell
    SpriteRef sprite;
    Colour cloud;   // unless 0, its cells are drawn as one cloud
    Colour line;    // unless 0, its cells are drawn as one line, and serve as the sides of shapes
    bool glows;     // drawn unlit
    RefList avoids; // terrain that it cannot lie on
    Light light;
    ReactionRef first_reaction; // linked
} HazardDef;

// What happens when damage of a type reaches a terrain or a hazard; exactly one of the two is given.
typedef struct {
    DefHead head;   // the name is shown in previews: "Ignites"
    RefList damage; // damage types
    TerrainRef terrain;
    HazardRef hazard; // is used up
    TerrainRef becomes;
    bool removes; // the terrain goes: a prop vanishes, ground turns to the theme's floor
    HazardRef spawn;
    PowerRef power; // goes off in the cell
    int conducts;   // the power also reaches this many cells through touching terrain of this kind
    bool spreads;   // a spreading hazard next door sets it off too
    Cue cue;
    ReactionRef next; // linked: a later one of the same terrain or hazard
} ReactionDef;
