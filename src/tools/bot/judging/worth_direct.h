// The worth to the hero's side of plain changes: health, pools, barriers, time and servants. None of these
// leads to further effects, as a status or a hazard does.
#pragma once

#include "content/defs/effect_type.h"
#include "tools/bot/judging/guess.h"

static inline bool worth_is_hero(const Outlook *outlook, const ActorView *actor) {
    return actor->id == outlook->self.id;
}

// Of taking that much health from a creature, or of giving it if negative.
Worth worth_of_harm(const Outlook *outlook, const ActorView *actor, double points);
// Of one point in one of the hero's pools.
Worth worth_of_point(const Outlook *outlook, Pool pool);
// Of what a creature does in a round.
Worth worth_of_output(Outlook *outlook, const ActorView *actor);
// Of a sigil with that many charges underfoot.
Worth worth_of_sigil(const Outlook *outlook, int charges);
// Of a summoned creature, which deals damage while it lasts and takes blows meant for the hero.
Worth worth_of_servant(Outlook *outlook, MonsterRef monster);

// One effect on one creature.
typedef struct Impact {
    const Guess *guess;
    const Effect *effect;
    const ActorView *recipient;
    double amount;
    bool on_hero;
} Impact;

Worth worth_of_damage(const Impact *impact);
// `gain` is negative for a loss.
Worth worth_of_pool_change(const Impact *impact, Pool pool, double gain);
Worth worth_of_barrier(const Impact *impact);
Worth worth_of_delay(const Impact *impact);
Worth worth_of_haste(const Impact *impact);
Worth worth_of_recharge(const Impact *impact);

enum { BLOWS_IN_A_STAKE = 8 }; // what it is worth to save a captive or to stop a ritual

// Whether it is a captive or a prize.
bool worth_is_protected(const Outlook *outlook, const ActorView *actor);
