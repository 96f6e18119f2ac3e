// What standing on a cell or opening a prop is worth in a fight, and the walk to a better place.
#pragma once

#include "tools/bot/outlook.h"

// The worth of what stepping on a cell does to the hero.
Worth ground_worth_of_entering(Outlook *outlook, Point at);
// The worth of fighting from a cell: its sigil, how few foes can reach it, and what the ground does to a foe
// who follows.
Worth ground_worth_of_holding(Outlook *outlook, Point at);
// The worth of opening the prop in a cell, with a bump or a blow.
Worth ground_worth_of_opening(Outlook *outlook, Point at);

// Takes a step toward the cell or the prop that best repays the walk, when a round is worth `rate`.
bool ground_seek_better(Outlook *outlook, Worth rate);
