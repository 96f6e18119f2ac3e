// Gives the names in formulas their values: for the rules, for cards, and for a player's estimates.
#pragma once

#include "protocol/estimate.h"
#include "world/world.h"

// How far a list of effects has got, for one victim or in all.
typedef struct {
    int index, victims;
    int dealt, moved, slain, slammed, blocked;
    CreatureHandle blocker; // of the last push or pull
} Tally;

// Whom and where a formula is about. A creature that is NULL reads as 0.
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
    StatusRef status_in_hand; // whose coming or going set off the hook, or 0
    const Tally *tally;       // may be NULL
    const CreatureHandle
        *source;         // who applied the status that it belongs to; if NULL, the user's summoner stands in
    const Point *centre; // of the area; if NULL, the aim of the power in hand
} Subjects;

// NULL if there is none, or it has gone.
const StatBlock *symbols_source(const Subjects *subjects);

// The subjects for a formula about `user`. `target` may be NULL.
Subjects symbols_about(const World *world, const StatBlock *user, const StatBlock *target);
// The subjects for `user` standing at `origin`. They may point into `room`.
Subjects symbols_from(const World *world, const StatBlock *user, Point origin, StatBlock *room);

int64_t symbols_read(const Subjects *subjects, Symbol symbol);
int symbols_roll(const Formula *formula, const Subjects *subjects, Rng *dice);
// Every value that a roll could give.
Interval symbols_span(const Formula *formula, const Subjects *subjects);
// For what must be known beforehand, such as a cost: any dice count as their lowest.
int symbols_value(const Formula *formula, const Subjects *subjects);
// A number that may have been given as a formula.
static inline int symbols_number(int plain, const Varying *varying, const Subjects *subjects) {
    return varying ? int_clamp(symbols_value(&varying->formula, subjects), varying->low, varying->high)
                   : plain;
}
// A condition that was left out holds.
bool symbols_hold(const Formula *condition, const Subjects *subjects);

// The rounds between two of the floor's pulses, and those left until the next: at least 1, or 0 if it has
// none.
int symbols_pulse_period(const World *world);
int symbols_pulse_in(const World *world);
