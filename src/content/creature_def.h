// Creatures and what they carry.
#pragma once

#include "content/effect_def.h"
#include "content/look_def.h"

// still never acts; melee closes in; ranged keeps its distance; erratic darts in and out.
typedef enum { AI_MELEE, AI_STILL, AI_RANGED, AI_ERRATIC } Ai;

// A [monster] or a [class].
typedef struct {
    DefHead head;
    SpriteRef sprite; // [unknown_creature]
    SpriteRef portrait;
    RankRef rank; // [normal]
    // Each stat before STAT_DISCIPLINE is a key: max_hp=40. [100 in each pool, speed 5, hit 100, level 1]
    int stats[STAT_COUNT];
    Traits traits;
    RefList powers;        // power=
    PowerRef attack;       // [the rules' attack] the plain attack
    RefList gear;          // items, worn; a monster drops them by the rules' gear_drop_chance
    RefAmountList carries; // carry=ITEM,N
    RefList immune;        // statuses
    RefList poses; // pose=ANIMATION: in place of the pose animations `swing`, `shoot`, `cast`, in that order
    SoundRef death_sfx, alert_sfx;
    Light light;
    // Monsters only
    Ai ai;
    Side side;
    bool essential; // no power touches it
    bool seeks_sigils;
    bool dodges;      // sidesteps the hero's conjures
    int sleep_chance; // [50] percent
    int group;        // [1] how many are placed together
    int xp;
    int lifetime;  // rounds that it lasts when spawned by a power; 0 for no limit
    RefList drops; // drop=ITEM, always
    LootRef loot;
    LootRef stock; // its wares
    // Classes only
    const char *hero_name;  // [the class's name]
    ModifierList per_level; // per_level=STAT,N
    RefAmountList bar;      // bar=POWER,SLOT with slots 1 to 12: where that power goes once it is had
} CreatureDef;

typedef struct {
    DefHead head;
    int damage_taken;   // [100] percent
    int disable_length; // [100] percent
    bool boss_bar;      // its health is shown across the screen
} RankDef;

typedef struct {
    DefHead head;
    Colour colour; // [ffffff]
} DamageTypeDef;

typedef struct {
    DefHead head;
} SchoolDef;

typedef struct {
    DefHead head;
    SpriteRef icon;
    ModifierList modifiers; // modify=, for each point
} DisciplineDef;

// A place on the body.
typedef struct {
    DefHead head;
    int change_delay; // [10] base delay of putting something on or taking it off
    bool weapon;
} SlotDef;

// Written melee, staff, wand, bow. Only a melee weapon is stowed for spells.
typedef enum { GRIP_MELEE, GRIP_STAFF, GRIP_WAND, GRIP_BOW } Grip;

typedef struct {
    DefHead head;
    SpriteRef icon; // [unknown_item]
    SlotRef slot;
    int fatigue;
    Traits traits;
    RefList grants;     // powers, while worn
    PowerRef use_power; // uses up one
    PowerRef teaches;   // a tome
    DamageTypeRef damage_type;
    Grip grip;
    RefAmountList conjures; // conjure=CATEGORY,TIME: its own time for that category, while worn
    AnimationRef conjure_gfx;
    int price;
    int gold;   // picking it up adds this much for each, and it takes no room
    bool quest; // cannot be dropped, and always fits in the bag
    bool artifact;
} ItemDef;

// ITEM,WEIGHT[,LEAST[,MOST]] [1, 1, LEAST]
typedef struct {
    ItemRef item;
    int weight, least, most;
} LootEntry;

typedef struct {
    DefHead head;
    LIST(LootEntry) entries; // item=
    RefAmountList always;    // always=ITEM,N
    int rolls;               // [1]
    int chance;              // [100] percent, for each roll
} LootDef;
