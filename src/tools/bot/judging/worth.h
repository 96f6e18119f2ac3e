// What effects, statuses, traits and powers are worth to the hero's side, read from their definitions. They
// share a module because each can hold the others: an effect gives a status, whose hook has effects.
#pragma once

#include "tools/bot/judging/worth_direct.h"

// Of those effects that fall on one creature: `recipient`, unless they name another.
Worth worth_on_victim(const Guess *guess, EffectList effects, const ActorView *recipient);
// Of those that change the place.
Worth worth_on_place(const Guess *guess, EffectList effects);
// Of both, as in a hook.
Worth worth_of_effects(const Guess *guess, EffectList effects, const ActorView *recipient);

// Of a power that goes off at the guess's cell.
Worth worth_of_blast(const Guess *guess, const PowerDef *power);
// Of how the foes that mind terrain would fare after a change to it.
Worth worth_of_terrain_change(Outlook *outlook, TerrainChange change);
// Of what a foe that minds terrain would undergo at a cell.
Worth worth_of_foe_at(Outlook *outlook, const ActorView *foe, Point at, TerrainChange change);

// For each round that `bearer` has them.
Worth worth_of_traits(const Guess *guess, const Traits *traits, const ActorView *bearer);
Worth worth_of_status(const Guess *guess, StatusRef status, const ActorView *bearer, double rounds);
// For each round that the hero keeps the power up, less its upkeep.
Worth worth_of_sustaining(Outlook *outlook, const PowerDef *power);
// For each round that the hero knows the power.
Worth worth_of_knowing(Outlook *outlook, PowerRef power);
