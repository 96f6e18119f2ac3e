// Whom and where a formula is about.
#pragma once

#include "protocol/estimate.h"
#include "world/world.h"

// How far a list of effects has got, for one victim or in all.
typedef struct {
    int index, victims;
    int dealt, moved, slain, slammed, blocked;
    CreatureHandle blocker; // of the last push or pull
} Tally;

// A creature that is NULL reads as 0.
typedef struct {
    const World *world;
    const StatBlock *user, *target;
    const Caster *caster; // if given, the user's stats and pools come from here
    Point cell;
    int amount;
    const CreatureHandle *letters; // a scenario's creatures, by character code
    bool refused;                  // a scenario's last command
    const Point *struck;           // if given, the target's place when the cell holds no creature
    // If given, the map and the other creatures are read as the player knows them, with this change made to
    // the terrain, and the story's secrets read as 0.
    const TerrainChange *as_known;
    const Release *in_hand;   // the power that is landing, or that set off the hook; may be NULL
    DamageTypeRef blow_type;  // of the damage that set off the hook, or 0
    StatusRef status_in_hand; // whose coming, going or doing set off the hook, or 0
    const Tally *tally;       // may be NULL
    const CreatureHandle
        *source;         // who applied the status that it belongs to; if NULL, the user's summoner stands in
    const Point *centre; // of the area; if NULL, the aim of the power in hand
    const Point *aim, *second; // where the power was aimed; if NULL, they are found from the rest
    bool is_regeneration;      // the healing that a hook comes before
    bool is_in_place;          // the formula is part of a worked-out mark, and so cannot name another
    bool is_in_cost;           // that `power_stat` is reading, and so cannot ask for another
    Reason reason;             // why the hook is running
    // The values that an effect has reached, of the mark that its `to` names and of the one that names its
    // power or status. Each mark then stands for that value. Either may be NULL.
    const Mark *each, *each_named;
} Subjects;

// Works a formula out. Names whose values are formulas are handed one, so as not to depend on their caller.
typedef int (*Evaluator)(const Formula *formula, const Subjects *subjects);

// NULL if there is none, or it has gone.
const StatBlock *subjects_source(const Subjects *subjects);
