// The price of one effect on one creature, for every BotWorth.
#pragma once

#include "tools/bot/judging/worth_direct.h"

Worth price_of_effect(const Impact *impact);
