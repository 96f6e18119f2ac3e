// Tells the player when the rules have had to leave something out because a limit was reached.
#pragma once

#include "world/world.h"

// Writes the message in the log, unless it is the last line there already.
void limits_report(World *world, Message message);
