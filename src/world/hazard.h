// Something that acts without being a creature.
#pragma once

#include "world/stat_block.h"

typedef enum {
    HAZARD_LINGERING, // a [hazard] in a cell: a fire, a cloud, a trap
    HAZARD_MISSILE,
    HAZARD_FUSE, // a timed power waiting to land
} HazardForm;

// Whether a power is being repeated by an `echo`, and if so whether at the creature that first used it.
typedef enum { ECHO_NONE, ECHO_ATTACK, ECHO_BLESSING } EchoKind;

// A power on its way from a user to an aim, with nothing more to pay.
typedef struct {
    Caster caster;
    PowerRef power;
    bool empowered;
    bool indirect; // from a hook, a hazard or a reaction, so it sets off no on_hit
    Point origin;
    Aim aim;
    int amount;            // `amount` in its formulas; a hazard holds it here
    CreatureHandle bearer; // stands in as the user of a terrain's or a plot's power, which has no caster
    EchoKind echo;
    bool unpaid;       // set off by a creature whose death gives no reward
    bool is_repeat;    // it comes of a `recast`
    int faded;         // percent of its damage that a `resound` has lost
    PowerForm form;    // the numbers that it was cast with
    int mirror_gain;   // of the last mirror that its missile came off
    bool is_borrowed;  // it comes of a `cast` effect
    bool starts_apart; // `from=` has started it away from its user
    PowerRef root;     // the power that was used, if that set this one off
    int pierced;       // creatures that its missile has hit so far on this way
} Release;

// Whether it comes of a `resound`.
static inline bool release_is_echo(const Release *release) {
    return release->is_repeat && !release->caster.creature.generation;
}

static inline PowerRef release_root(const Release *release) {
    return release->root ? release->root : release->power;
}

// A power that goes off where it is, for a hook, a hazard or a reaction.
static inline Release release_in_place(const Caster *caster, PowerRef power, Point at) {
    return (Release){*caster, power, .indirect = true, .origin = at, .aim.cell = at};
}

// What has befallen a missile that does more than fly straight.
typedef struct {
    int bounces, reflections;
    bool returning;
    ActorId struck; // in its present cell, so that nobody is hit twice there; -1 for the cell itself
} Course;

typedef struct {
    HazardHandle self;
    HazardForm form;
    HazardRef def; // of a lingering one
    Release release;
    Point at;
    Tick due_at; // when it ends, lands or next moves; 0 for never
    int turns;   // of its owner's that have yet to start, if it counts those. It is then not yet due
    bool counts_turns;
    int charges;
    bool revealed;
    int step;       // of a missile, along the line from the release's origin
    int cells_left; // of a missile's flight
    Course course;

    int next_in_cell; // derived: slot + 1 of the next hazard here, by rising slot
} Hazard;

static inline bool hazard_is_missile_against(const Hazard *hazard, Side side) {
    return hazard->form == HAZARD_MISSILE && sides_hostile(hazard->release.caster.side, side);
}
