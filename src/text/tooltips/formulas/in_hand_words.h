// Words for what formulas ask about the power in hand.
#pragma once

#include "text/tooltips/perspective.h"

// What follows "the power is", or for `deals` "the damage is".
Message in_hand_state(const Perspective *perspective, Symbol symbol);
// For `cause`: "a push".
Message in_hand_reason(Symbol symbol);
// For `power_stat`: "the cost of that power".
Message in_hand_quantity(const Perspective *perspective, Symbol symbol);
