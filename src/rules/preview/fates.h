// Reads what became of each creature in a scratch world, and sums up a forecast's passes in its Plan. It goes
// by the creatures' state and the Outcomes, and knows nothing of the effects that brought them about.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

// Zeroed is empty.
typedef struct {
    VEC(struct Fate) creatures;
    int passes;       // that have ended
    uint64_t decided; // the DECIDED_ bits of the first pass
} Fates;

// Call these around each of up to three passes. Every pass must start with the same creatures.
void fates_begin(Fates *fates, const World *scratch);
void fates_end(Fates *fates, const World *scratch, const World *real);
// The luck with which to run the next pass; LUCK_FAIR, which is 0, when no more are needed.
Luck fates_next_luck(const Fates *fates);

// What the passes did to one creature. It must have been on the map when they began.
Victim fates_of(const Fates *fates, ActorId actor);
// Completes the victims that area_fill has listed, and adds whoever else is affected.
void fates_tell(const Fates *fates, const World *real, const Release *release, Tick lands_at, Plan *plan);
void fates_free(Fates *fates);
