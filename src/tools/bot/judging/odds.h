// How likely an effect is to happen. A hook's condition is judged from what it reads.
#pragma once

#include "tools/bot/judging/guess.h"

// The probability that the effect happens, from 0 to 1.
double odds_of_effect(const Guess *guess, const Effect *effect);
// What one use deals to one victim, before resistance.
double odds_expected_damage(const Guess *guess, const PowerDef *power);
// The share of its firings that is left to a hook which gives its owner a status and waits for that to end.
double odds_of_being_ready(const Guess *guess, EffectList effects, double firings_a_round);
// How often the hook fires for this hero, as a multiple of the usual.
double odds_for_style(Outlook *outlook, Hook hook);
