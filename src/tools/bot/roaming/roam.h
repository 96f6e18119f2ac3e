// What the bot does between fights: resting, using props, exploring and descending.
#pragma once

#include "tools/bot/outlook.h"

Behaviour bot_rest;
// Tries the levers, shrines and pedestals that it knows of.
Behaviour bot_use_props;
// Explores, visits the camp after a boss, and descends; failing those, forces a way or searches the floor.
Behaviour bot_explore;
