// Settles what a fight was about. A stake that is to be protected is lost if it dies, and one that is to be
// stopped if it casts its peril. Either is won when its guards are gone, and the second also when it dies.
#pragma once

#include "world/world.h"

// Call before the death is resolved, since a lost stake drops nothing.
void stakes_note_death(World *world, StatBlock *dead);
void stakes_note_release(World *world, const Release *release);
// Loses it, whatever its kind, and takes it off the floor.
void stakes_forfeit(World *world, StatBlock *stake);
// Finds stakes whose guards have gone by other ways than death.
void stakes_end_round(World *world);
