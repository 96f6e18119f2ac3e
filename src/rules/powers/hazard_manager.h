// The HazardManager takes the releases and hazards that powers queue, and runs them on the clock. These add
// hazards, so no Hazard pointer survives a call.
#pragma once

#include "world/world.h"

// Starts a release. By the power's handler, it lands at once, flies, or waits on a fuse.
void hazard_manager_release(World *world, const Release *release);
// Has it land at `at` after a wait, painted until then.
void hazard_manager_land_later(World *world, const Release *release, Point at, Tick wait);

bool hazard_manager_can_place(const World *world, HazardRef def, Point at);
// Places a lingering hazard. One of the same kind in that cell is replaced; solid cells take none.
void hazard_manager_place(World *world, HazardRef def, Point at, const Caster *owner);
// The same for the caster of `maker`, whose `amount` the hazard holds.
void hazard_manager_spawn(World *world, HazardRef def, Point at, const Release *maker);
// Places `count` lingering hazards, in the nearest cells that have none of that kind.
void hazard_manager_scatter(World *world, HazardRef def, Point near, int count, const Release *maker);

void hazard_manager_run_due(World *world, HazardHandle handle);
void hazard_manager_end_round(World *world);
// One who came `by_mark` is not sent on to another, so that two portals do not pass it to and fro.
void hazard_manager_on_enter(World *world, const StatBlock *block, bool by_mark);
// The hero spots hidden traps from the next cell.
void hazard_manager_spot_traps(World *world);
// Ends the owner's hazards that last only while it has this status.
void hazard_manager_end_with(World *world, const StatBlock *owner, StatusRef status);
// One of the owner's turns starts or ends, for the hazards that count those.
void hazard_manager_count_turn(World *world, const StatBlock *owner, bool is_start);
