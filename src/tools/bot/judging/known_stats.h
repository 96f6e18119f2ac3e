// Creatures' stats, as far as a player can look them up.
#pragma once

#include "tools/bot/outlook.h"

// Only its stats are up to date.
Beast *known_stats_entry(Outlook *outlook, MonsterRef monster);
// The hero's own, or a monster's before any status.
const int *known_stats_of(Outlook *outlook, const ActorView *actor);
