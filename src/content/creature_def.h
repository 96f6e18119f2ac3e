// Creatures and what they carry.
#pragma once

#include "content/effect_def.h"
#include "content/look_def.h"

typedef enum { AI_MELEE, AI_STILL, AI_RANGED, AI_ERRATIC, AI_OPEN } Ai;

// A [monster] or a [class].
typedef struct {
    DefHead head;
    SpriteRef sprite;
    SpriteRef portrait;
    RankRef rank;
    int stats[STAT_COUNT];
    Traits traits;
    RefList powers;
    PowerRef attack; // the plain attack; 0 for the rules'
    RefList gear;    // items, worn; a monster drops them by the rules' gear_drop_chance
    RefAmountList carries;
    RefList immune; // statuses
    RefList poses;  // in place of the pose animations `swing`, `shoot`, `cast`, in that order
    SoundRef death_sfx, alert_sfx;
    Light light;
    // Monsters only
    Ai ai;
    RefAmountList phases; // a power, and the percent of health that sets it off; falling
    RefList native;       // terrain
    bool confined;
    bool proper; // its name takes no "the"
    Side side;
    bool essential; // no power touches it
    bool seeks_sigils;
    bool dodges;      // sidesteps the hero's conjures
    int sleep_chance; // percent
    int group;        // how many are placed together
    int xp;
    int lifetime;  // rounds that it lasts when spawned by a power; 0 for no limit
    RefList drops; // items, always
    LootRef loot;
    LootRef stock; // its wares
    // Classes only
    const char *hero_name;
    ModifierList per_level;
    RefAmountList bar; // a power and its slot, from 1
} CreatureDef;

static inline bool creature_closes_in(const CreatureDef *def) {
    return def->ai == AI_MELEE || def->ai == AI_OPEN;
}

typedef struct {
    DefHead head;
    int damage_taken;   // percent
    int disable_length; // percent
    int resolve;        // disables that make it resolute; 0 for no meter
    bool boss_bar;      // its health is shown across the screen
} RankDef;

typedef struct {
    DefHead head;
    Colour colour;
} DamageTypeDef;

typedef struct {
    DefHead head;
} SchoolDef;

typedef struct {
    DefHead head;
    SpriteRef icon;
    ModifierList modifiers; // for each point
} DisciplineDef;

// A place on the body.
typedef struct {
    DefHead head;
    int change_delay; // base delay of putting something on or taking it off
    bool weapon;
} SlotDef;

// Only a melee weapon is stowed for spells.
typedef enum { GRIP_MELEE, GRIP_STAFF, GRIP_WAND, GRIP_BOW } Grip;

typedef struct {
    DefHead head;
    SpriteRef icon;
    SlotRef slot;
    int fatigue;
    Traits traits;
    RefList grants;     // powers, while worn
    PowerRef use_power; // uses up one
    PowerRef teaches;   // a tome
    DamageTypeRef damage_type;
    Grip grip;
    RefAmountList conjures; // its own time for a category, while worn
    AnimationRef conjure_gfx;
    int price;
    int gold;   // picking it up adds this much for each, and it takes no room
    bool quest; // cannot be dropped, and always fits in the bag
    bool artifact;
} ItemDef;

typedef struct {
    ItemRef item;
    int weight, least, most;
} LootEntry;

typedef struct {
    DefHead head;
    LIST(LootEntry) entries;
    RefAmountList always;
    int rolls;
    int chance; // percent, for each roll
} LootDef;
