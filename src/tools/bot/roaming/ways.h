// Choosing at a fork, and taking side ways.
#pragma once

#include "tools/bot/outlook.h"

Behaviour bot_choose_stair;
// Goes down a side way that is open and new, if the bot has seen one that it can walk to.
Behaviour bot_take_side_way;
