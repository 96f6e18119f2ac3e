// What the bot remembers between decisions. For this folder only.
#pragma once

#include "base/path.h"
#include "tools/bot/bot.h"

// How much the bot likes something, in points of damage dealt to a foe. What harms its side is negative.
typedef double Worth;

typedef struct {
    ActorId actor;
    int approaches, talks;
    bool shopped;
} Acquaintance;

// How a fight with one foe is going.
typedef struct {
    ActorId actor;
    int least_hp;
    int futility; // decisions spent on it since it was last brought lower
} Grudge;

// What a monster's definition says of it.
typedef struct {
    int edition, stats_edition; // of the Style that it was worked out with
    int stats[STAT_COUNT];
    double threat;      // damage a round
    int reach;          // of its plain attack
    bool closes_in;     // it will come to the hero
    bool interruptible; // it has a wind-up that an ordinary interrupt breaks
    bool minds_terrain; // what happens to it each round depends on where it stands
} Beast;

// How the hero's present powers and gear fight.
typedef struct {
    uint64_t signature;             // of those powers and gear
    int edition;                    // rises when they change
    double leverage[STAT_AFFINITY]; // the damage that one point adds to an average blow
    double type_share[MAX_DAMAGE_TYPES + 1], pool_share[POOL_COUNT];
    int reach; // of the basic attack that reaches farthest
    bool uses_sigils;
    PowerRef strongest;
} Style;

// A place that the bot has set out for.
typedef struct {
    bool set;
    Point at;
} Goal;

// Forgotten on leaving the floor.
typedef struct {
    FloorRef floor;
    int arrived;      // the turn
    Grid grid;        // kept up to date only by route.c
    uint8_t *visited; // cells whose lever, shrine or secret has been tried
    VEC(Grudge) grudges;
    VEC(Acquaintance) met;
    Goal quarry;       // where a foe went out of sight
    Goal frontier;     // to explore, past foes that it has given up on
    Goal patrol;       // to search, when there is no way on
    Goal sigil;        // to lure foes to
    int errands;       // decisions spent on the way to a sigil or the stairs, as a trick
    Point stood;       // when it last pressed on
    bool penned;       // an arena has dragged it back from a breach in the wall
    bool wading;       // its last forced step was on a way through harm
    bool explored;     // or as good as
    int waits;         // turns spent taking or holding a place since the last attack
    int dodges;        // since then
    int xp, fruitless; // the experience last seen, and decisions with a foe in view since it rose
    int desperation;   // decisions since then with no way on
} FloorMemory;

// Zeroed is a blank mind.
typedef struct {
    BotPolicy policy;
    SpecialisationRef specialisation; // preferred
    Rng rng;
    Command last, last_use;
    VEC(Command) refused; // since the last command that was accepted
    VEC(ItemId) outworn;  // gear that has been replaced, and so is never put on again
    int answers;          // in this talk
    int shopped_depth;    // the deepest that it had been when it last saw the camp
    int retreats;         // by the stairs, since it reached `retreat_depth`
    int retreat_depth;
    Tick dodged_at;                    // when the attack that it last stepped clear of lands
    Tick cancelled_at;                 // when it last broke off a conjure
    ActorId quarries[MOST_COMPANIONS]; // whom each was last told to attack
    FloorMemory here;
    Style style;
    VEC(Beast) beasts;          // by MonsterRef
    VEC(uint8_t) terrain_flags; // by TerrainRef
    DistanceMap distances;
    Plan plan;
} BotMemory;
