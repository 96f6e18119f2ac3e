// Staying alive.
#pragma once

#include "bot/outlook.h"

// Drinks a healing potion when the next blows could kill, or when wounds have piled up.
Behaviour bot_drink;
// With nothing left to drink and the fight going badly, leaves by the stairs or by a teleport.
Behaviour bot_retreat;

// Drinks one if health is low, whatever is coming.
bool survive_drink_if_low(Outlook *outlook);
// Heads for stairs within that many steps, unless it has fled this floor `most_times` already.
bool survive_take_stairs(Outlook *outlook, int steps, int most_times);
// Whether a power heals whoever uses it on itself.
bool survive_heals(const PowerDef *power);
