// Arriving on floors, leaving them and coming back.
#pragma once

#include "dungeon/dungeon.h"
#include "game/game_state.h"

// The first level of a run, with a new hero at its entry.
void floors_begin(Game *game, FloorRef floor, const Blueprint *blueprint, ClassRef hero_class);

// Rebuilds the caches of the current level and shows it.
void floors_activate(World *world);

// Takes any stairs or waystone under the hero, with companions and close pursuers. If the floor beyond cannot
// be made, says why and stays.
void floors_take_stairs(Game *game);

// Undoes a lost run: the party comes to the waystone of the last boss slain, or else to the first floor's.
void floors_return_hero(Game *game);

// For a run whose floor the data no longer has. Takes the party to the entry of the floor that is now at that
// depth, or else of the deepest. False if that cannot be made.
bool floors_leave_removed(Game *game, int depth);

// Takes the party to the entry of a new level, and forgets every other. A floor of 0 stands alone.
void floors_jump(Game *game, FloorRef floor, const Blueprint *blueprint);
// Whether the hero stands on stairs that lead to another floor.
bool floors_lead_on(World *world);
