// What the bot remembers from one decision to the next. Only the bot includes this.
#pragma once

#include "base/path.h"
#include "game/turn_preview.h"
#include "tools/bot/bot.h"
#include "tools/bot/oversight.h"

// How much the bot likes something, in points of damage dealt to a foe. What harms its side is negative.
typedef double Worth;

typedef struct {
    ActorId actor;
    int approaches, talks;
    bool shopped;
} TalkRecord;

// How the fight with one foe is going, so that the bot can give up on a foe that it cannot hurt.
typedef struct {
    ActorId actor;
    int least_hp;
    int decisions_spent; // since the foe's health last reached a new low
} FoeProgress;

// What a player can work out about a kind of monster from its definition.
typedef struct {
    int version, stats_version; // of the FightingStyle that these were worked out with
    int stats[STAT_COUNT];
    double threat;      // damage a round
    int reach;          // of its plain attack
    bool closes_in;     // the monster will walk up to the hero
    bool interruptible; // it has a wind-up that an ordinary interrupt breaks
    bool minds_terrain; // what happens to it each round depends on where it stands
} MonsterFacts;

// How the hero's present powers and gear fight.
typedef struct {
    uint64_t signature;                     // of those powers and gear
    int version;                            // rises when they change
    double damage_per_point[STAT_AFFINITY]; // the damage that one point adds to an average blow
    double type_share[MAX_DAMAGE_TYPES + 1], pool_share[POOL_COUNT];
    int reach; // of the basic attack that reaches farthest
    bool uses_sigils;
    PowerRef strongest;
} FightingStyle;

typedef struct {
    ActorId foe;
    PowerRef power;
    Tick ready_at; // again, by the cooldown on its card
} SeenWindUp;

// A power as the hero would cast it, which holds for one decision.
typedef struct {
    const PowerDef *def;
    int decision;
} KnownForm;

// How often the bot has lately used a power in fights.
typedef struct {
    double uses, chances; // both fade
} Habit;

// A place that the bot has set out for.
typedef struct {
    bool set;
    Point at;
} Goal;

// What the bot remembers of the current floor. It is cleared on leaving.
typedef struct {
    FloorRef floor;
    int arrived;      // the turn
    Grid grid;        // kept up to date only by route.c
    uint8_t *visited; // cells whose lever, shrine or secret has been tried
    VEC(FoeProgress) foe_progress;
    VEC(TalkRecord) met;
    VEC(SeenWindUp) wind_ups;
    VEC(PowerRef) sustained;      // begun since the experience last rose
    Goal lost_foe;                // where a foe went out of sight
    Goal frontier;                // to explore, past foes that it has given up on
    Goal patrol;                  // to search, when there is no way on
    Goal sigil;                   // to lure foes to
    int trick_decisions;          // decisions spent on the way to a sigil or the stairs, as a trick
    Point stood;                  // where the hero was when bot_explore last ran
    bool held_in_arena;           // an arena has pulled the hero back from a gap in its wall
    bool crossing_harm;           // route_force's last step was on a way through harmful cells
    bool explored;                // or the bot has stayed long enough
    int waits;                    // turns spent taking or holding a place since the last attack
    int dodges;                   // since the last attack
    int xp, decisions_without_xp; // the experience last seen, and decisions with a foe in view since it rose
    int decisions_blocked;        // decisions with no way forward since the last attack
    VEC(Point) trips;             // see outlook_travel
} FloorMemory;

// A zeroed BotMemory is ready for use.
typedef struct {
    BotPolicy policy;
    SpecialisationRef specialisation; // preferred
    VEC(ItemRef) spurned_tomes;       // which offered nothing worth the room
    bool has_loose_glyphs;            // perhaps
    VEC(Habit) habits;                // by PowerRef
    const char *ways;                 // see bot_prefer_ways; may be NULL
    Rng rng;
    Command last, last_use;
    VEC(Command) refused;      // since the last command that was accepted
    VEC(ItemId) rejected_gear; // gear that was replaced or judged no better, and is never put on
    int answers;               // in this talk
    int shopped_depth;         // the deepest floor reached at the last visit to the camp
    int retreats;              // by the stairs, since it reached `retreat_depth`
    int retreat_depth;
    Tick cancelled_at;                          // when it last broke off a conjure
    ActorId companion_targets[MOST_COMPANIONS]; // whom each was last told to attack
    Telegraphs painted;                         // read them through outlook_telegraphs
    Oversight oversight;
    FloorMemory here;
    FightingStyle style;
    VEC(MonsterFacts) monster_facts; // by MonsterRef
    VEC(KnownForm) forms;            // by PowerRef
    int decisions;
    VEC(uint8_t) terrain_flags; // by TerrainRef
    DistanceMap distances;
    TurnPreview *preview; // owned; NULL until one is needed
    Plan plan;
} BotMemory;
