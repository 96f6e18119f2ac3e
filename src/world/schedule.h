// A heap of coming moments. It is derived from the level and never saved. Entries are not removed when plans
// change: whoever pops one checks that it still holds.
#pragma once

#include "base/memory.h"
#include "protocol/command.h"

// In the order that they go at the same tick.
typedef enum {
    MOMENT_TURN_END,
    MOMENT_ROUND,
    MOMENT_TERRAIN, // that was laid for a time goes
    MOMENT_RETURN,  // from banishment
    MOMENT_EXPIRY,
    MOMENT_HAZARD,
    MOMENT_HERO,
    MOMENT_CREATURE,
    MOMENT_TURN_EDGE // never scheduled: one of the last two, whose turn must first start, or is lost
} MomentKind;

typedef struct {
    Tick at;
    MomentKind kind;
    int order; // breaks the remaining ties
    int slot, generation;
} Moment;

typedef VEC(Moment) Schedule;

bool moment_precedes(const Moment *a, const Moment *b);
void schedule_add(Schedule *schedule, Moment moment);
// The schedule must not be empty.
void schedule_pop(Schedule *schedule);
