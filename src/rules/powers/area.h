// Where a power goes and which cells and creatures it reaches. Previews and casts both come through here.
#pragma once

#include "protocol/plan.h"
#include "rules/powers/power_now.h"
#include "rules/preview/viewer.h"

// Solid and opaque, or off the map.
bool area_is_wall(const Viewer *viewer, Point at);
// A wall that no power can land on, as one can on a door.
bool area_is_impassable(const Viewer *viewer, Point at);
// Whom the release would hit in a cell; NULL for nobody.
const StatBlock *area_victim_at(const Viewer *viewer, const Release *release, Point at);
// How many steps along a line stay within range.
int area_steps_in_range(const Viewer *viewer, Point from, Point through, int range);
bool area_has_cell(const Plan *plan, Point at);

// A Victim with its actor, cell and relation, but not yet what would happen to it.
Victim area_victim(const Release *release, const StatBlock *block, int percent);
// Fills the plan's centre, cells and victims.
void area_fill(const Viewer *viewer, const Release *release, Point centre, Plan *plan);
// Fills only the stroke of a power that draws one.
void area_fill_stroke(const Viewer *viewer, const Release *release, Plan *plan);

// Whether a lingering hazard would go off for a creature in its cell.
bool area_hazard_catches(const World *world, const Hazard *hazard, const StatBlock *block);
// Whether it is among those whom the hazard `affects`, whatever sets that off.
bool area_hazard_affects(const World *world, const Hazard *hazard, const StatBlock *block);
// Whether one of the hazard's auras is for it.
bool area_aura_reaches(const World *world, const Hazard *hazard, AuraReach reach, const StatBlock *block);
// Lists those in the plan's cells whom the power hits. A chain that comes back to one lists it again only for
// `each_visit`.
void area_list_victims(const Viewer *viewer, const Release *release, bool each_visit, Plan *plan);
// Only the cells, as they would lie at the release's aim if the floor were bare.
void area_fill_open_ground(const World *world, const Release *release, Plan *plan);
