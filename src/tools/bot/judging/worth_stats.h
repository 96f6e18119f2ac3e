// The worth to the hero's side of changes to a creature's stats.
#pragma once

#include "tools/bot/outlook.h"

// For each round that `bearer` has them.
Worth worth_of_modifiers(Outlook *outlook, ModifierList modifiers, const ActorView *bearer);
