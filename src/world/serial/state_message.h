// The field type for a `KeptMessage *` in a state table.
#pragma once

#include "protocol/message.h"
#include "world/serial/state_json.h"

// It never reads as NULL and never fails: words that cannot be read are not worth losing a run for.
extern const StateCodec MESSAGE_CODEC;
#define AS_MESSAGE AS_CUSTOM(MESSAGE_CODEC)
