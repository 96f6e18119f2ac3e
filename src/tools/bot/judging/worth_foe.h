// Which foe is best hurt first.
#pragma once

#include "tools/bot/outlook.h"

// Progress toward a kill counts as well as damage, so the bot finishes weak and dangerous foes first.
Worth worth_of_damage_to_foe(Outlook *outlook, const ActorView *foe, double damage);
