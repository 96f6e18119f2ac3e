// Events as JSON, with content named by id.
#pragma once

#include "protocol/event.h"

#include <cJSON.h>

void cli_add_events(cJSON *array, const Content *content, EventList events);
