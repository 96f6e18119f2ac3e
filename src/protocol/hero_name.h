// A hero's name as it is shown.
#pragma once

#include "content/content.h"
#include "protocol/message.h"

// One that the data gives a class is translated, and one that the player made up is not.
Message msg_hero_name(const Content *content, const char *name);
