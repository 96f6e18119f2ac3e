// What the bot makes of each kind of monster.
#pragma once

#include "tools/bot/outlook.h"

const Beast *bestiary_entry(Outlook *outlook, MonsterRef monster);
// The damage that it deals in a round.
double bestiary_threat(Outlook *outlook, const ActorView *actor);
// Whether it is on its way to fight the hero hand to hand.
bool bestiary_is_coming(Outlook *outlook, const ActorView *foe);
