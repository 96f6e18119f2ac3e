// What the floor offers in a fight.
#pragma once

#include "tools/bot/outlook.h"

// Of what stepping on a cell does to the hero.
Worth ground_worth_of_entering(Outlook *outlook, Point at);
// Of fighting from it: its sigil, how few can get at it, and what becomes of a foe who follows.
Worth ground_worth_of_holding(Outlook *outlook, Point at);
// Of opening the prop there, with a bump or a blow.
Worth ground_worth_of_opening(Outlook *outlook, Point at);

// Takes a step toward the cell or the prop that best repays the walk, when a round is worth `rate`.
bool ground_seek_better(Outlook *outlook, Worth rate);
