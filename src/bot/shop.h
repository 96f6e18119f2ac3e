// Selling, buying and upgrading.
#pragma once

#include "bot/outlook.h"

// Answers the prompt of a shop.
Behaviour bot_shop;
