// Items, where they are worn, and the tables that they are drawn from.
#pragma once

#include "content/effect_def.h"
#include "content/look_def.h"

enum { MOST_OFFERS = 4 };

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
    int offers;         // a tome that gives a choice among this many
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
