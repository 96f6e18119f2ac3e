// Selling, buying and upgrading.
#pragma once

#include "tools/bot/outlook.h"

// Answers the prompt of a shop.
Behaviour bot_shop;
