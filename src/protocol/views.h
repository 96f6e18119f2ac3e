// Answers to the questions that menus and the bot ask. Text pointers belong to the Content.
#pragma once

#include "content/item_make.h"
#include "protocol/scene.h"
#include "protocol/story_views.h"

enum { HERO_STATUSES = 24, TIMELINE_ENTRIES = 10 };

typedef enum { RUN_PLAYING, RUN_WON, RUN_LOST } RunState;

enum { HERO_NAME_BYTES = 64 };

// What the player settled before the run began.
typedef struct {
    DifficultyRef difficulty;   // 0 takes the usual one
    bool returns;               // to the last waystone, in place of dying
    bool daily;                 // the seed is a date
    bool unscored;              // it is a trial, and stays out of the history
    char name[HERO_NAME_BYTES]; // "" takes the class's
    KitRef kit;           // one of another class, or 0, takes the usual one. In a run it is kept in the hero
    RevisionRef revision; // the highest in force; 0 for none
} RunTerms;

typedef struct {
    RunState state;
    uint64_t seed;
    ClassRef hero_class;
    int depth, deepest, turn, kills;
    const char *killer; // a name; "" while alive
    const char *killer_id;
    PowerRef killing_power;
    RunTerms terms; // with the difficulty and name in force
    int deaths;     // that the hero has returned from
    int bosses_slain;
} RunView;

typedef struct {
    int current, max;
    int reserved; // by sustained powers, already taken off `max`
    bool rests;   // resting would fill it
} PoolView;

// Whether the hero has any room for the resource. Others are not shown.
static inline bool pool_view_exists(PoolView view) {
    return view.max + view.reserved > 0;
}

enum { VIEW_MARKS = 256 };

// A marked cell or creature.
typedef struct {
    MarkRef mark;
    Point at;
    ActorId actor; // 0 for a cell
    bool is_heros;
} MarkView;

typedef struct {
    MarkView items[VIEW_MARKS];
    int count;
} MarkViews;

// A status with its rounds left, or a running sustained power.
typedef struct {
    StatusRef status;
    PowerRef sustained;
    int rounds; // 0 if it has no end
    int stacks; // 0 if it is not of a kind that stacks
} ConditionView;

typedef struct {
    Point at;
    PoolView pools[POOL_COUNT];
    int wounds; // health that only potions, shrines and a new floor give back
    int stats[STAT_COUNT];
    int xp, level_xp, next_level_xp; // totals; next_level_xp is 0 at the top level
    int gold, discipline_points, power_points, boons;
    SpecialisationRef specialisation;
    bool may_specialise;
    int next_power_level; // 0 if no more bring a power
    int sigil_charges;    // underfoot
    WagerRef wager;       // that holds on this floor
    int stake_rounds;     // until its stake is lost; 0 if none is at risk
    int hunter_rounds;    // until the next hunter comes; -1 if none will
    Tick pulse_at;        // when the floor's pulse goes off; 0 if it is not coming
    bool keeps_wounds;    // a revision stops new floors from curing them
    RevisionRef revision;
    bool hunted;
    bool sealed; // in a boss fight
    PowerRef attack;
    HookBits hooks; // that it has, from any source
    struct {
        ConditionView items[HERO_STATUSES];
        int count;
    } conditions;
} HeroView;

// SHARE_LIMIT is what a stat's bounds add or take away.
typedef enum {
    SHARE_CLASS,
    SHARE_LEVEL,
    SHARE_DISCIPLINE,
    SHARE_SPECIALISATION,
    SHARE_POWER,
    SHARE_ITEM,
    SHARE_STATUS,
    SHARE_SUSTAINED,
    SHARE_LIMIT,
    SHARE_COUNT
} StatShare;

// One line of the character sheet. The shares add up to the total.
typedef struct {
    Stat stat;

    bool in_percent, less_is_better;
    int total;
    int shares[SHARE_COUNT];
} StatView;

// A power as the bar and the powers menu show it.
typedef struct {
    PowerRef power;
    bool known;       // or carried, for a consumable's power
    Refusal refusal;  // why it cannot fire at all just now
    Refusal to_learn; // why COMMAND_LEARN would be refused
    bool in_tree;     // this hero's class can learn it by level
    int cooldown;     // rounds left
    int count;        // of the consumable; -1 if it needs none
    int charges;      // left; -1 if it stores none
    int next_charge;  // rounds until one returns; 0 if none is missing
    bool sustained, empowered;
    int range;
} PowerView;

typedef struct {
    PowerRef power;
    bool locked;
} BarSlot;

// One stack, as far as the player knows it. content/item_make.h gives its name, stats, charges and rarity.
typedef struct {
    ItemId id;
    ItemRef item; // its look, while it is unknown
    int count;
    bool worn;
    ItemMake make;
    int price; // for one: what the shop asks for a ware, or would pay for something in the bag
    int upgrade_price;
    Refusal to_trade, to_upgrade; // why buying or selling it, and upgrading it, would be refused at a shop
} ItemView;

// `used` may be over `size`, through gifts or in a run from before there was a limit.
typedef struct {
    int used, size;
} PouchView;

// What the hero has paid for and not yet had.
typedef struct {
    RefList prepared; // powers that go off as the next arena shuts; valid until the next Command
    int redraws, chisels;
    Refusal to_redraw; // why COMMAND_REDRAW would be refused
} Provisions;

enum { BOON_CHOICES = 3 };

// A power, a glyph or an item.
typedef struct {
    DefKind kind;
    DefRef ref;
} Boon;

typedef struct {
    Boon items[BOON_CHOICES];
    int count;
} BoonOffer;

typedef struct {
    HeldGlyph items[MOST_GLYPHS]; // `power` is 0 for one that is loose
    int count;
} GlyphList;

static inline ItemStack item_view_stack(const ItemView *view) {
    return (ItemStack){view->item, view->count, view->make};
}

typedef enum {
    TIMELINE_ACTS,  // `actor` takes a turn
    TIMELINE_CASTS, // `actor` releases `power`
    TIMELINE_LANDS, // a timed hazard or a missile of `power`
    TIMELINE_ECHO,  // `power` lands again, as nobody's
    TIMELINE_PULSE, // the floor's `power` goes off
    TIMELINE_AIMED, // where the power being aimed would land
} TimelineKind;

typedef struct {
    TimelineKind kind;
    Tick at;
    ActorId actor;
    PowerRef power;
} TimelineEntry;

// The first entry is the hero, now. Only what is in sight and awake appears.
typedef struct {
    TimelineEntry items[TIMELINE_ENTRIES];
    int count;
} TimelineView;

typedef enum {
    PROMPT_NONE,
    PROMPT_DIALOGUE,
    PROMPT_SHOP,
    PROMPT_CONJURE,
    PROMPT_TOME,
    PROMPT_FORK
} PromptKind;

// A choice that the game waits for. Until it is answered, only bar and level-up commands are taken besides.
typedef struct {
    PromptKind kind;
    MonsterRef speaker;
    PowerRef power; // being conjured or channelled
    Message words;  // what the speaker says, or what changed during the conjure
    ChoiceViews choices;
    uint64_t line; // names what is said, the same in every run
    bool binding;  // it cannot be cancelled
    ItemRef tome;
    struct {
        PowerRef items[MOST_OFFERS];
        int count;
    } offers;    // of the tome
    bool steers; // `power` is a channel whose next repeat can be aimed anew
    Point aim;   // of that channel, so far
} PromptView;
