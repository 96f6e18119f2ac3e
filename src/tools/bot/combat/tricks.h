// Exploits that the rules are meant to defeat, played by special policies to check that they do not pay. Each
// takes priority over ordinary fighting.
#pragma once

#include "tools/bot/outlook.h"

// Backs away from whoever comes close.
Behaviour bot_kite;
// Leaves by the stairs whenever it is hurt or outnumbered, rests, and comes back.
Behaviour bot_escape_by_stairs;
// Leads every foe back to the nearest charged sigil.
Behaviour bot_lure;
