// How the bot attacks, closes in and chases.
#pragma once

#include "tools/bot/outlook.h"

// Attacks, takes better ground, or closes in.
Behaviour bot_fight;
// Follows a foe that has gone out of sight.
Behaviour bot_pursue;
