// Getting about between fights.
#pragma once

#include "bot/outlook.h"

Behaviour bot_rest;
// Tries the levers and shrines that it knows of. Loot and chests are left to exploring.
Behaviour bot_touch;
// Explores, then descends. Where the game sees no safe way on, it finds one of its own.
Behaviour bot_press_on;
