// Commands that a killed game left in its journal, and that other rules or data have since overtaken.
#pragma once

#include "game/journal.h"

// Plays them on `game` as things now are, and returns how many it kept. If one is refused or would end the
// run, it keeps only those up to the last moment at which nothing was hunting the hero. `trial` is a copy of
// `game` to find that out on; with NULL none is kept.
int salvage_commands(Game *game, Game *trial, const CommandVec *commands);
