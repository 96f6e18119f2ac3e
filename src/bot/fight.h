// Where to stand in a fight.
#pragma once

#include "bot/outlook.h"

// Takes a sigil, attacks, waits or closes in. Makes no choice if the foes in sight are out of all reach.
Behaviour bot_fight;
// Goes to where a foe was last seen.
Behaviour bot_pursue;
