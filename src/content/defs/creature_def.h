// Creatures, and the kinds of their numbers.
#pragma once

#include "content/defs/guise_def.h"
#include "content/defs/look_def.h"
#include "content/defs/overlay_def.h"

enum { MAX_KNOWN_POWERS = 256, MAX_CLASS_DISCIPLINES = 4 };

// What the hero should do about a creature that a band guards.
typedef enum { STAKE_NONE, STAKE_PROTECT, STAKE_STOP } Stake;

// A [monster] or a [class].
typedef struct {
    DefHead head;
    SpriteRef sprite;
    SpriteRef portrait;
    RankRef rank;
    int stats[STAT_COUNT];
    Traits traits;
    // Linked: `traits` in two parts, for when a status gives one creature the form of another.
    Traits of_body;     // goes with the form
    Traits of_identity; // stays with the creature: what its coming and its death set off, and plots' triggers
    ModifierList per_level;
    RefList lacks;                 // resources
    unsigned pool_bits, lack_bits; // the pools that it has besides its traits', and `lacks`; set by linking
    RefList powers;
    LIST(HeldGlyph) glyphs;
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
    bool copies;    // a power that spawns it makes a copy of the caster
    bool seeks_sigils;
    bool dodges;      // steps out of painted cells, whoever painted them
    bool leads;       // it aims for where belts will have taken it and its foe
    bool heedless;    // it aims without a thought for its own side
    int sleep_chance; // percent
    int group;        // how many are placed together
    int xp;
    int lifetime;  // rounds that it lasts when spawned by a power; 0 for no limit
    RefList drops; // items, always
    LootRef loot;
    LootRef stock; // its wares
    bool smith;    // its shop also upgrades
    Stake stake;
    PowerRef peril; // its guards use this on what is to be protected; what is to be stopped casts it
    EffectList on_won, on_lost; // to the hero
    // Classes only
    const char *hero_name;
    int order;
    RefList disciplines; // the columns of its tree
    RefAmountList bar;   // a power and its slot, from 1
} CreatureDef;

typedef struct {
    DefHead head;
    int damage_taken;   // percent
    int disable_length; // percent
    int resolve;        // disables that make it resolute; 0 for no meter
    bool boss_bar;      // its health is shown across the screen
    int boons;          // for slaying it
    bool renowned;      // its death is announced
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
    bool common;
} DisciplineDef;
