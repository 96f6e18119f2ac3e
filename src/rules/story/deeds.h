// Counts what happens in a run toward the deeds. Counting draws no random number and changes nothing else,
// and a scratch world counts nothing.
#pragma once

#include "world/world.h"

// Something that has just happened.
typedef struct {
    FeatKind kind;
    CreatureHandle doer;
    const StatBlock *target; // may be NULL
    int amount;
    const Release *in_hand; // may be NULL
    DamageTypeRef blow_type;
} Feat;

// Fixes what is locked for the whole run.
void deeds_begin(World *world, RefList done, bool has_locks);

void deeds_note(World *world, Feat feat);
// The same, but only if the hero did it, and to a foe if to anyone.
void deeds_note_by_hero(World *world, Feat feat);
// Takes a FEAT_DEATH before anything is cleared from its target, and notes whichever kind of kill it is too.
void deeds_note_death(World *world, Feat death);
// Starts again the counts that last no longer than that.
void deeds_end_span(World *world, DeedSpan span);

// NULL if nothing has counted toward it.
DeedCount *deeds_find(const World *world, DeedRef deed);
