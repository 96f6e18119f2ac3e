// What the hero has no room for in a pouch. It lies where it is, to be taken or traded for, but nothing makes
// it worth a journey: exploring does not come back for it, and going deeper turns it into gold.
#pragma once

#include "world/world.h"

// Notes which of the things in view have no room, and which have again. Call it after each step of exploring.
void leftovers_look_over(World *world);
// Sells all that was seen and left on this floor for want of room, at what a shop would pay.
void leftovers_sell(World *world);
