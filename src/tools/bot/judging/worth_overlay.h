// What an overlay that is always on adds to a round of fighting.
#pragma once

#include "tools/bot/judging/guess.h"

// Over all the hero's powers that it fits, each as often as it is used.
Worth worth_of_standing_overlay(Outlook *outlook, CarriedOverlay carried);
