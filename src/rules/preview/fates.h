// Reads what became of each creature in a scratch world, and sums up a forecast's passes in its Plan. It goes
// by the creatures' state and the Outcomes, and knows nothing of the effects that brought them about.
#pragma once

#include "protocol/plan.h"
#include "world/world.h"

// Zeroed is empty.
typedef struct {
    VEC(struct Fate) creatures;
    int passes; // that have ended
} Fates;

// Call these around each of up to three passes. Every pass must start with the same creatures.
void fates_begin(Fates *fates, const World *scratch);
void fates_end(Fates *fates, const World *scratch, const World *real);
// Whether anyone has died in one pass and lived through another.
bool fates_hang_on_luck(const Fates *fates);

// Completes the victims that area_fill has listed, and adds whoever else is affected.
void fates_tell(const Fates *fates, const World *real, const Release *release, Tick lands_at, Plan *plan);
void fates_free(Fates *fates);
