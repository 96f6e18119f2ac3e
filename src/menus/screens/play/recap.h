// The last turns played again on the map, beside an account of the damage.
#pragma once

#include "game/recap.h"
#include "menus/core/widgets.h"
#include "render/map/renderer.h"

// The values of its INTENT_OWNs.
typedef enum { RECAP_EARLIER, RECAP_LATER, RECAP_REPLAY } RecapButton;

// The screen's state. Outside its own file, only tests read it.
typedef struct {
    Playback *playback; // its own, so that the game's stays where it is
    int step;
    bool runs_on;   // to the next step by itself
    Millis busy_at; // when it last had events to show
} RecapScreen;
