// How often a hook's condition holds in a fight, judged from what the condition reads.
#pragma once

#include "tools/bot/judging/guess.h"

// From 0 to 1. The condition must be given.
double odds_of_condition(const Guess *guess, const Formula *condition);
// The share of its firings that is left to a hook which gives its owner a status and waits for that to end.
double odds_of_being_ready(const Guess *guess, EffectList effects, double firings_a_round);
// How often the hook fires for this hero, as a multiple of the usual.
double odds_for_style(Outlook *outlook, Hook hook);
