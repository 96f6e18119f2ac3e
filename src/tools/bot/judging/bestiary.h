// How dangerous each kind of monster is and how it fights, worked out from its definition.
#pragma once

#include "tools/bot/outlook.h"

const MonsterFacts *bestiary_entry(Outlook *outlook, MonsterRef monster);
// The damage that a creature deals in a round.
double bestiary_threat(Outlook *outlook, const ActorView *actor);
// Whether a foe is on its way to fight the hero hand to hand.
bool bestiary_is_coming(Outlook *outlook, const ActorView *foe);
