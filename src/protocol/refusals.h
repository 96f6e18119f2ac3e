// What the player is told when a command is refused.
#pragma once

#include "protocol/command.h"
#include "protocol/message.h"

// A short sentence, without a colour; empty for REFUSAL_NONE.
Message msg_refusal(Refusal refusal);
