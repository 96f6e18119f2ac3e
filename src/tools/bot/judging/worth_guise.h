// The worth to the hero's side of the side, form and behaviour that a status gives.
#pragma once

#include "tools/bot/judging/guess.h"

// For each round that it lasts. `giver` is whoever causes the status.
Worth worth_of_guise(Outlook *outlook, Guise guise, const ActorView *giver, const ActorView *bearer);
