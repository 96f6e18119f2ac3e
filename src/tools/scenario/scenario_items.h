// The parts of a scenario that are about items.
#pragma once

#include "world/world.h"

void scenario_items_pack(World *world, const ScenarioDef *def);
// Zeroed for a step that is not about an item. With no such item the id is 0, and the command is refused.
Command scenario_items_command(const World *world, const ScenarioStep *step);
