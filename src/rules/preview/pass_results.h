// Reads what became of each creature in a scratch world, and sums up a forecast's passes in its Plan. It goes
// by the creatures' state and the Outcomes, and knows nothing of the effects that brought them about.
#pragma once

#include "protocol/turn_preview.h"
#include "world/world.h"

enum { MOST_PASSES = 5 };

// Zeroed is empty.
typedef struct {
    VEC(struct CreatureResults) creatures;
    int passes;       // that have ended
    uint64_t decided; // the DECIDED_ bits of the first pass
} PassResults;

// Call these around each pass. Every pass must start with the same creatures.
void pass_results_begin(PassResults *results, const World *scratch);
void pass_results_end(PassResults *results, const World *scratch, const World *real);
// The luck with which to run the next pass; LUCK_FAIR, which is 0, when no more are needed.
Luck pass_results_next_luck(const PassResults *results);

// What the passes did to one creature. It must have been on the map when they began.
Victim pass_results_of(const PassResults *results, ActorId actor);
// Completes the victims that area_fill has listed, and adds whoever else is affected.
void pass_results_fill_plan(const PassResults *results, const World *real, const Release *release,
                            Tick lands_at, Plan *plan);
void pass_results_fill_fates(const PassResults *results, TurnPreview *preview);
void pass_results_free(PassResults *results);

// Makes a span take in one more pass's value.
static inline void pass_results_widen(Interval *span, int value, bool is_first) {
    *span = is_first ? (Interval){value, value}
                     : (Interval){int_min(span->low, value), int_max(span->high, value)};
}

static inline Odds odds_from_count(int happened, int passes) {
    return (Odds)((happened > 0) + (happened > 0 && happened == passes));
}
