// What the player is told when a command is refused.
#pragma once

#include "content/content.h"
#include "protocol/command.h"
#include "protocol/message.h"

// A short sentence, without a colour; empty for REFUSAL_NONE.
Message msg_refusal(Refusal refusal);

// The same for the use of a power, which may give a reason of its own.
static inline Message msg_power_refusal(Refusal refusal, const PowerDef *power) {
    return refusal == REFUSAL_NEEDS && power->why && *power->why ? msg_data(power->why)
                                                                 : msg_refusal(refusal);
}
