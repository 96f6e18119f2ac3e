// Puts statuses on creatures and takes them off, with immunity, resolve and expiry.
#pragma once

#include "world/world.h"

typedef struct {
    int amount;
    Counts counts;
} StatusTime;

bool status_is_immune(const World *world, const StatBlock *block, StatusRef status);

// These four change nothing but `block`. A status does not take hold on the
// immune, nor a stun on someone who has not acted since the last, nor a disable on the resolute.
bool status_put(const World *world, StatBlock *block, StatusRef status, int rounds, CreatureHandle source);
bool status_take_off(const World *world, StatBlock *block, StatusRef status);
// Takes off every debuff or every buff, except those that are `lasting`.
void status_take_off_all(const World *world, StatBlock *block, bool harmful);
// Counts a disable against the resolve meter. Returns whether it gets through.
bool status_tests_resolve(const World *world, StatBlock *block);

// These four also refresh the creature, report the change and set off whatever follows from it.
void status_apply(World *world, StatBlock *block, StatusRef status, int rounds, CreatureHandle source);
void status_apply_for(World *world, StatBlock *block, StatusRef status, StatusTime time,
                      CreatureHandle source);
void status_cure(World *world, StatBlock *block, StatusRef status);
void status_cure_all(World *world, StatBlock *block, bool harmful);

// Adds stacks or spends them, and leaves the time alone. Spending the last one cures the status. A creature
// that lacks it is left as it is.
void status_add_stacks(World *world, StatBlock *block, StatusRef status, int stacks);

// Changes the rounds or turns left of a status that has an end. Rank shortens what is added to a disable.
void status_prolong(World *world, StatBlock *block, StatusRef status, int amount);

// Ends the statuses that have run out, and holds whose other party is gone.
void status_expire(World *world, StatBlock *block);
// Ends every hold on the floor whose other party is gone. Returns whether there were any.
bool status_release_holds(World *world);
