// The names that formulas use, in words.
#pragma once

#include "text/tooltips/perspective.h"

typedef struct {
    Message one, many; // "foe within 3 cells", "foes within 3 cells"
} Counted;

// Both are empty if the name counts nothing.
Counted symbol_counted(const Perspective *perspective, Symbol symbol);
// For `by`, where the cells need no counting: "Water within 1 cell".
Message symbol_nearby_ground(const Perspective *perspective, Symbol symbol);
// A formula that is one name, and no state, as a quantity: "the target's health".
Message symbol_quantity(const Perspective *perspective, const Formula *name);
// Whether a name is true or false of someone, and that state: "asleep".
bool symbol_has_state(Symbol symbol);
// Whether it is also only ever 0 or 1.
bool symbol_is_truth(Symbol symbol);
Message symbol_state(const Perspective *perspective, Symbol symbol);
