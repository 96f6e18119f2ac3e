// What the foes' painted attacks will come to after a command, from the turn preview. This is how the bot
// finds shoves, parries and sidesteps that make a blow land on its own side.
#pragma once

#include "tools/bot/outlook.h"

// Whether any attack is coming that a command might change.
bool prospect_is_open(const Outlook *outlook);
// `plan` is that of a COMMAND_USE, whose own damage and statuses are left out; NULL for any other command.
Prospect prospect_of(Outlook *outlook, Command command, const Plan *plan);
// That of waiting.
const Prospect *prospect_of_staying(Outlook *outlook);

// False for a plan that plainly leaves every painted attack as it is, which spares a preview.
bool prospect_may_change(const Outlook *outlook, const PowerDef *power, const Plan *plan);
// Whether the hero's steps do something of themselves here, or may bring a near miss.
bool prospect_minds_footwork(const Outlook *outlook);
// Whether it may matter to others, or to an attack that follows, which cell the hero steps to.
bool prospect_hangs_on_steps(const Outlook *outlook);
// Whether the worst luck would kill a hero who gave the command and then stood still.
bool prospect_may_kill(Outlook *outlook, Command command);
// Whether the wind-up that the command begins will be broken.
bool prospect_is_broken(Outlook *outlook, Command command);
// What it costs the hero to take this much in one blow.
Worth prospect_price_of_blow(const Outlook *outlook, double damage);

// What it is worth to have `foe` aim `power` at the hero on the cell `at`, and then to step clear.
Worth prospect_of_bait(Outlook *outlook, const ActorView *foe, PowerRef power, Point at);
