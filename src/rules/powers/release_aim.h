// What becomes of a release's aim: what a wind-up keeps of it, and what it hands on to another power.
#pragma once

#include "rules/powers/power_now.h"

// What a wind-up or a channel keeps of the aim that was `asked` for and led to the release.
Aim release_kept_aim(const World *world, const Release *release, Aim asked);
// Where the second aim is now: an aim at a creature follows it. The release must have one.
Point release_second_cell(const World *world, const Release *release);
// The power that another's effect sets off at `aim`, once that one has landed at `centre`.
Release release_set_off(const World *world, const Release *release, PowerRef power, Point centre, Aim aim);
