// Creatures' stats as far as a player can look them up, cached for each kind of monster.
#pragma once

#include "tools/bot/outlook.h"

// The cached facts of a kind of monster. Only `stats` is up to date; bestiary_entry fills in the rest.
MonsterFacts *known_stats_entry(Outlook *outlook, MonsterRef monster);
// The hero's stats, or a monster's before any status.
const int *known_stats_of(Outlook *outlook, const ActorView *actor);
