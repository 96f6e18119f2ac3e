// A Message as JSON, so that a save can hold one and show it later in any language.
#pragma once

#include "protocol/message.h"

#include <cJSON.h>

cJSON *message_to_json(Message message); // the caller's to delete
// A plain string is read as verbatim text. False if the JSON is no message.
bool message_from_json(const cJSON *json, Arena *arena, Message *message);
