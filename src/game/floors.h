// Arriving on floors, leaving them and coming back.
#pragma once

#include "dungeon/dungeon.h"
#include "game/game_state.h"

// The first level of a run, with a new hero at its entry.
void floors_begin(Game *game, FloorRef floor, const Blueprint *blueprint, ClassRef hero_class);

// Rebuilds the caches of the current level and shows it.
void floors_activate(World *world);

// Takes any stairs or waystone under the hero, with companions and close pursuers. If the floor beyond cannot
// be made, says why and stays. At a fork it opens PROMPT_FORK instead.
void floors_take_stairs(Game *game);
Refusal floors_choose_stair(Game *game, int index);
// Makes the journey that a `travel` effect has asked for, or drops it if it `may_go` no more. False if there
// is none to make just now.
bool floors_follow_effect(Game *game, bool may_go);

// A save from before routes does not list its visits.
void floors_recall_visits(Game *game);

// Undoes a lost run: the party comes to the waystone of the last boss slain, or else to the first floor's.
void floors_return_hero(Game *game);

// For a run whose floor the data no longer has. Takes the party to the entry of the floor that is now at that
// depth, or else of the deepest. False if that cannot be made.
bool floors_leave_removed(Game *game, int depth);

// Takes the party to the entry of a new level, and forgets every other. A floor of 0 stands alone.
void floors_jump(Game *game, FloorRef floor, const Blueprint *blueprint);
// Whether the hero stands on stairs that lead to another floor.
bool floors_lead_on(World *world);
