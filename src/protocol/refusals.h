// What the player is told when a command is refused.
#pragma once

#include "content/content.h"
#include "protocol/command.h"
#include "protocol/message.h"

// A short sentence, without a colour; empty for REFUSAL_NONE.
Message msg_refusal(Refusal refusal);

// The same for the use of a power, which may give a reason of its own or be short of a resource.
Message msg_power_refusal(Arena *arena, const Content *content, Refusal refusal, const PowerDef *power);

static inline bool refusal_is_shortage(Refusal refusal) {
    return refusal >= REFUSAL_NO_HEALTH && refusal <= REFUSAL_NO_LAST_POOL;
}
static inline Pool refusal_pool(Refusal shortage) {
    return (int)shortage - REFUSAL_NO_HEALTH;
}
