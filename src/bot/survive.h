// Staying alive.
#pragma once

#include "bot/outlook.h"

// Gets out of fire and of painted cells, or stops whoever painted them.
Behaviour bot_dodge;
// Heals when low, and refills the class's pool in a hard fight.
Behaviour bot_recover;
// Answers the prompt that something changed during a conjure.
Behaviour bot_review_conjure;
