// Finds the hero's routes over the remembered map. They never enter known harm, painted cells, stairs or the
// cell of a creature that is not a friend.
#pragma once

#include "world/world.h"

enum { ROUTE_BLOCKED = CELL_BARRIER | CELL_HARMFUL | CELL_STAIRS };

// Fills at most `capacity` steps from the hero toward `to` and returns how many. The last step of a whole
// route is `to`, which may be something to bump, or stairs. 0 if there is no way.
int route_find(const World *world, Point to, Point *steps, int capacity);

// The nearest place worth walking to: unseen ground, loot or a container. If there is none, says why.
Refusal route_explore_goal(const World *world, Point *goal);
bool route_is_worth_exploring(const World *world, Point at);
// The nearest ground within a few steps that does not carry. False if there is none.
bool route_still_ground(const World *world, Point *found);

// Whether routes keep out of painted cells. They do not while the hero stands in one, since the way out is
// painted too.
bool route_avoids_paint(const World *world);
