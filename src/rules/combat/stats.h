// A creature's derived numbers, always recomputed from their sources.
#pragma once

#include "protocol/views.h"
#include "world/world.h"

// Enough for a creature that is at every limit: its record, specialisation and elite, then its gear, powers
// and statuses, and what a whole party sustains.
enum {
    MAX_TRAIT_SOURCES = 3 + MAX_SLOTS * (1 + AFFIX_PLACES + MAX_UPGRADE) + MAX_KNOWN_POWERS + MAX_STATUSES +
                        (1 + MOST_COMPANIONS) * MAX_SUSTAINED
};

// Beyond `count` the contents are unspecified, here and in TraitList.
typedef struct {
    PowerRef items[MAX_KNOWN_POWERS];
    int count;
} PowerList;

// One thing that lends a creature modifiers and hooks.
typedef struct {
    const Traits *traits;
    StatusRef status;
    PowerRef power;
    ActorId sustainer; // who keeps `power` running, if it is sustained
    StatShare share;
    const Item *item; // for SHARE_ITEM
} TraitSource;

typedef struct {
    TraitSource items[MAX_TRAIT_SOURCES];
    int count;
} TraitList;

// Lists a creature's powers: innate, learnt and granted by worn items.
void stats_known_powers(const World *world, const StatBlock *block, PowerList *powers);
// Lists its known powers, its plain attack, and the powers of the consumables that it carries.
void stats_usable_powers(const World *world, const StatBlock *block, PowerList *powers);
bool stats_knows(const World *world, const StatBlock *block, PowerRef power);
// The attack in a creature's definition, which it can use whatever it holds.
PowerRef stats_own_attack(const World *world, const StatBlock *block);
// The attack that a bump makes: the creature's own, or for the hero that of the worn weapon.
PowerRef stats_plain_attack(const World *world, const StatBlock *block);
// The carried stack that using this power would take one, or a charge, from; NULL if none.
Item *stats_consumable(const World *world, const StatBlock *block, PowerRef power);
int stats_uses_left(const World *world, const StatBlock *block, PowerRef power);

void stats_trait_sources(const World *world, const StatBlock *block, TraitList *sources);
// The effects that a source has for a hook. An ordinary power's hit, kill and cast hooks answer only its own
// use.
EffectList stats_hook_effects(const World *world, const TraitSource *source, Hook hook, PowerRef used);

// Recomputes a creature's stats. It changes nothing but `block`, so it also works on a copy. A pool's maximum
// may come out too low for what is reserved; sustain_settle deals with that.
void stats_refresh(const World *world, StatBlock *block);

// One term of the sum that gives a stat.
typedef struct {
    Modifier modifier;
    StatShare share;
    DefRef ref;       // the discipline, power or status that gives it, if one does
    const Item *item; // for SHARE_ITEM
} StatTerm;
typedef VEC(StatTerm) StatTerms;

// Every term that stats_refresh adds up for a creature, in order. The caller frees the list.
StatTerms stats_terms(const World *world, const StatBlock *block);
// The stats that a monster's definition and gear give it. One that gains by levels is raised to `level`.
void stats_of_monster(const World *world, MonsterRef monster, int level, int stats[STAT_COUNT]);
