// Getting about between fights.
#pragma once

#include "bot/outlook.h"

Behaviour bot_rest;
// Goes for the loot, chests and levers that it knows of.
Behaviour bot_gather;
// Explores, then descends. Where the game sees no safe way on, it finds one of its own.
Behaviour bot_press_on;
