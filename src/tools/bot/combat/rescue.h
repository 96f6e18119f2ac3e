// When to leave the nearest foe, and make for a captive, a prize or a ritual.
#pragma once

#include "tools/bot/outlook.h"

// One whose time is running out, and that the hero can still reach. NULL if there is none, or the hero has
// troubles enough.
const ActorView *rescue_needed(const Outlook *outlook);
