// What a power is worth where it goes off, and the hazards and servants that it leaves there.
#pragma once

#include "tools/bot/judging/worth.h"

// Of a power that goes off at the guess's cell.
Worth worth_of_blast(const Guess *guess, const PowerDef *power);
// Of an effect that spawns a hazard or a monster.
Worth worth_of_spawn(const Guess *guess, const Effect *effect);
// Of laying the hazard at the guess's cell, with that power in it.
Worth worth_of_hazard(const Guess *guess, HazardRef ref, const PowerDef *power);
