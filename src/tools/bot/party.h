// The bot's orders to companions.
#pragma once

#include "tools/bot/outlook.h"

// Sets companions on the hero's target, and calls back any that is badly hurt. Orders take no time.
Behaviour bot_give_orders;
