// A creature's derived numbers, always recomputed from their sources.
#pragma once

#include "protocol/views.h"
#include "rules/combat/known_powers.h"

// Enough for a creature that is at every limit: its record, kit, specialisation and elite, then its gear,
// powers, glyphs and statuses, its resources, the revisions, and what a whole party sustains.
enum {
    MAX_TRAIT_SOURCES = 4 + MAX_SLOTS * (1 + AFFIX_PLACES + MAX_UPGRADE) + MAX_KNOWN_POWERS + MOST_GLYPHS +
                        MAX_STATUSES + POOL_COUNT + MOST_REVISIONS + (1 + MOST_COMPANIONS) * MAX_SUSTAINED
};

// One thing that lends a creature modifiers and hooks.
typedef struct {
    const Traits *traits;
    StatusRef status;
    PowerRef power;
    ActorId sustainer; // who keeps `power` running, if it is sustained
    StatShare share;
    const Item *item; // for SHARE_ITEM
} TraitSource;

// Beyond `count` the contents are unspecified.
typedef struct {
    TraitSource items[MAX_TRAIT_SOURCES];
    int count;
    unsigned pool_bits; // the resources that they and the creature's record give it
} TraitList;

void stats_trait_sources(const World *world, const StatBlock *block, TraitList *sources);

typedef struct {
    HookSource items[MAX_TRAIT_SOURCES];
    int count;
} HookSources;

// Those of its sources that have any of these bits, in the same order.
void stats_hook_sources(const World *world, const StatBlock *block, HookBits bits, HookSources *found);
// The effects that a source has for a hook. An ordinary power's hit, kill and cast hooks answer only its own
// use.
EffectList stats_hook_effects(const World *world, const HookSource *source, Hook hook, PowerRef used);

// Recomputes a creature's stats. It changes no state but `block`, so it also works on a copy. A pool's
// maximum may come out too low for what is reserved; sustain_settle deals with that.
void stats_refresh(const World *world, StatBlock *block);
// False if each of its modifiers that is a formula gives what it did at the last refresh. It leaves `block`
// as it found it.
bool stats_may_have_varied(const World *world, StatBlock *block);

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
// What a modifier would add to the creature's stat now.
int stats_modifier_amount(const World *world, const StatBlock *block, const Modifier *modifier);
// The stats that a monster's definition and gear give it. One that gains by levels is raised to `level`.
void stats_of_monster(const World *world, MonsterRef monster, int level, int stats[STAT_COUNT]);
