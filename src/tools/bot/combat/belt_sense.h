// Where belts will take the hero, as a player reads it from their arrows.
#pragma once

#include "tools/bot/outlook.h"

// Where a round spent standing on a cell leaves the hero.
Point belt_sense_next(const Outlook *outlook, Point at);
// Where the hero is at `when`, after standing still on a cell from `since`.
Point belt_sense_at(const Outlook *outlook, Point at, Tick since, Tick when);
bool belt_sense_is_riding(const Outlook *outlook);
