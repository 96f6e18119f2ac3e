// What the bot sells, buys and upgrades in a shop.
#pragma once

#include "tools/bot/outlook.h"

// Answers the prompt of a shop.
Behaviour bot_shop;
