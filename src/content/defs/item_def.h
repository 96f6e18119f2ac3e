// Items, where they are worn, and the tables that they are drawn from.
#pragma once

#include "content/defs/effect_def.h"
#include "content/defs/look_def.h"

enum { MOST_OFFERS = 4, MAX_SLOTS = 32, MAX_POUCHES = 6, MAX_POUCH_SIZE = 99 };

// A place on the body.
typedef struct {
    DefHead head;
    int change_delay; // base delay of putting something on or taking it off
    bool weapon;
    const char *noun; // for what is worn there
    Traits upgrade;   // for each level, of items that have none of their own
} SlotDef;

// Only a melee weapon is stowed for spells.
typedef enum { GRIP_MELEE, GRIP_STAFF, GRIP_WAND, GRIP_BOW } Grip;

enum { MAX_LOOKS = 64, MAX_UPGRADE = 10, MAX_CHARGES = 100 };

// The depths at which something is rolled.
typedef struct {
    int least, most;
} DepthRange;

typedef struct {
    DefHead head;
    SpriteRef icon;
    SpriteRef held;     // a weapon's picture in the hand; 0 for that of its grip
    const char *outfit; // the variant of its wearer's sprite; may be empty
    SlotRef slot;
    int fatigue;
    Traits traits;
    RefList grants;       // powers, while worn
    PowerRef use_power;   // uses up one
    PowerRef throw_power; // likewise
    int charges;          // if any, `use_power` spends one of these instead
    PowerRef attack;      // the hero's plain attack, while worn
    Traits upgrade;       // for each level
    PowerRef teaches;     // a tome
    int offers;           // a tome that gives a choice among this many
    DamageTypeRef damage_type;
    Grip grip;
    RefAmountList conjures; // its own time for a category, while worn
    AnimationRef conjure_gfx;
    EffectList on_buy; // makes it a service, which stays on the shelf
    int price;
    int price_rise;  // of a service: percent of its price, for each time that it has been bought
    PouchRef pouch;  // linked
    int drop_chance; // that a `drop` of this artifact is given
    int gold;        // picking it up adds this much for each, and it takes no room
    bool quest;      // cannot be dropped, and always fits in the bag
    bool artifact;
    bool boon; // a boon can offer it
    DepthRange depths;
    RefList suits;         // classes; empty for all
    const char *unknown;   // the family of items whose looks it has until identified
    const char *disguises; // the family that it is a look for
    RefList looks;         // linked: the items that disguise its family
    int family_index;      // linked: its place among the items of its family
} ItemDef;

// A limit on how many of some items the hero carries, between them. It names its items, and not the other
// way round, so that an item based on one of them does not inherit the limit.
typedef struct {
    DefHead head;
    RefList items;
    RefAmountList refills; // given when a boss falls, as far as they fit
    int size;
} PouchDef;

typedef enum { AFFIX_PREFIX, AFFIX_SUFFIX, AFFIX_PLACES } AffixPlace;

typedef struct {
    DefHead head;
    AffixPlace place;
    RefList slots;
    LIST(int) grips; // that a weapon must have; empty for any
    DepthRange depths;
    int weight;
    int price;
    int fatigue;
    Traits traits;
    RefList grants;
} AffixDef;

// What sets one item apart from others of its kind. Zeroed is plain.
typedef struct {
    AffixRef affixes[AFFIX_PLACES];
    int upgrade;
    int spent; // charges
} ItemMake;

// Items as a value, on their way from one inventory to another.
typedef struct {
    ItemRef def;
    int count;
    ItemMake make;
} ItemStack;

static inline ItemStack item_stack_plain(RefAmount stack) {
    return (ItemStack){stack.ref, stack.amount};
}

typedef struct {
    ItemRef item;
    int weight, least, most;
} LootEntry;

typedef struct {
    DefHead head;
    LIST(LootEntry) entries;
    RefAmountList always;
    int rolls;
    int chance;       // percent, for each roll
    RefList also;     // tables
    int affix_chance; // percent, for each place
    int suited;       // percent chance to redraw what does not suit the hero
} LootDef;
