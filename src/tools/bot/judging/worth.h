// What effects, statuses and traits are worth to the hero's side, read from their definitions.
#pragma once

#include "tools/bot/judging/guess.h"

// worth_effects.c

// Of taking that much health from a creature, or of giving it if negative.
Worth worth_of_harm(const Outlook *outlook, const ActorView *actor, double points);
// Of one point in one of the hero's pools.
Worth worth_of_point(const Outlook *outlook, Pool pool);
// Of those effects that fall on one creature: `recipient`, unless they name another.
Worth worth_on_victim(const Guess *guess, EffectList effects, const ActorView *recipient);
// Of those that change the place.
Worth worth_on_place(const Guess *guess, EffectList effects);
// Of both, as in a hook.
Worth worth_of_effects(const Guess *guess, EffectList effects, const ActorView *recipient);

// worth_places.c

// Of a power that goes off at the guess's cell.
Worth worth_of_blast(const Guess *guess, const PowerDef *power);
Worth worth_of_spawn(const Guess *guess, const Effect *effect);
// Of how the foes that mind terrain would fare after a change to it.
Worth worth_of_supposing(Outlook *outlook, TerrainChange change);
// Of what a foe that minds terrain would undergo at a cell.
Worth worth_of_foe_at(Outlook *outlook, const ActorView *foe, Point at, TerrainChange change);
// Of a sigil with that many charges underfoot.
Worth worth_of_sigil(const Outlook *outlook, int charges);

// worth_traits.c

// Of what a creature does in a round.
Worth worth_of_output(Outlook *outlook, const ActorView *actor);
// For each round that `bearer` has them.
Worth worth_of_traits(const Guess *guess, const Traits *traits, const ActorView *bearer);
Worth worth_of_status(const Guess *guess, StatusRef status, const ActorView *bearer, double rounds);
// For each round that the hero keeps the power up, less its upkeep.
Worth worth_of_sustaining(Outlook *outlook, const PowerDef *power);
// For each round that the hero knows the power.
Worth worth_of_knowing(Outlook *outlook, PowerRef power);

static inline bool worth_is_hero(const Outlook *outlook, const ActorView *actor) {
    return actor->id == outlook->self.id;
}
