// Reading tomes: those that teach one power, and those that offer a choice.
#pragma once

#include "world/world.h"

// Uses a fixed tome up in a whole action. Any other opens PROMPT_TOME, which costs nothing.
Refusal tomes_read(World *world, Item *tome);
// The tome that PROMPT_TOME is about; NULL at any other time.
Item *tomes_open(const World *world);
// Lists the powers that the open tome offers, and returns how many. They follow from the seed and the hero
// alone, and no random number is drawn.
int tomes_offers(const World *world, PowerRef offers[MOST_OFFERS]);
// Spends one of the hero's redraws on other offers from the open tome. It takes no time.
Refusal tomes_redraw(World *world);
Refusal tomes_can_redraw(const World *world);
// Answers the prompt: a whole action that uses the tome up.
Refusal tomes_choose(World *world, int index, PowerRef given_up);
// Disciplines do not count, but no requirement may be more than one above the hero's level.
bool tomes_can_teach(const World *world, PowerRef ref);
