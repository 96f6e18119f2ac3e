// Leading companions.
#pragma once

#include "tools/bot/outlook.h"

// Sets them on the hero's own target, and calls back whoever is badly hurt. Orders take no time.
Behaviour bot_give_orders;
