// How the bot avoids painted attacks and harmful ground, and when it cancels a conjure.
#pragma once

#include "tools/bot/outlook.h"

// Gets out of fire and of painted cells, or stops whoever painted them.
Behaviour bot_dodge;
// Answers the prompt that something changed during a conjure, or that a channel can repeat.
Behaviour bot_review_conjure;

// Teleports to the best safe cell at least `gap` steps from every foe, if that takes under `time_left` ticks.
bool dodge_leap(Outlook *outlook, Tick time_left, int gap);
