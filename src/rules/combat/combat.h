// Hitting, hurting and healing. Damage applies at once; deaths and hooks are queued.
#pragma once

#include "world/world.h"

// `roll` is 0 to 99.
static inline bool combat_lands(int roll, int hit, int defense) {
    return roll * (hit + defense) < 100 * hit;
}
// How many of the hundred rolls land.
static inline int combat_hit_chance(int hit, int defense) {
    return hit > 0 ? int_divide_up(100 * hit, hit + defense) : 0;
}

// One damage as it is rolled, before anything changes it.
typedef struct {
    const Caster *caster;
    DamageTypeRef type;
    int base;
    int percent; // after falloff
} Blow;

// The damage that a blow would do: every percentage applied, rounded down once, and then armour taken off.
int combat_damage_to(const World *world, const StatBlock *target, Blow blow);
// How much of `amount` a pool has room for.
int combat_room_for(const StatBlock *target, Pool pool, int amount);
// Takes barrier, then health, and leaves wounds. Changes nothing but `target`.
void combat_take_health(const World *world, StatBlock *target, int damage);
// Lowers a pool, and changes nothing but `target`. A drain that `spares` leaves 1 health. Returns whether the
// pool is now empty.
bool combat_drain(StatBlock *target, Pool pool, int amount, bool spares);
void combat_mend(StatBlock *target, int amount);

// Who or what is behind a harm, for hooks and for the death screen.
typedef struct {
    const Caster *caster;
    PowerRef power;
    StatusRef status;
    TerrainRef terrain;
    const Release *in_hand; // the power that is landing, if one is
} Cause;

static inline Why combat_why(Cause cause) {
    Reason of_no_status = cause.terrain ? REASON_TERRAIN : cause.in_hand ? REASON_POWER : REASON_NONE;
    return (Why){cause.status ? REASON_STATUS : of_no_status, cause.status};
}

// A blow is dealt in two steps, between which a creature at 0 health can be saved. The first takes the health
// and returns the damage done; the second brings death, a broken wind-up and hooks.
int combat_land_blow(World *world, StatBlock *target, DamageTypeRef type, int damage, Cause cause);
void combat_follow_blow(World *world, StatBlock *target, DamageTypeRef type, int damage, Cause cause);
void combat_kill(World *world, StatBlock *target, Cause cause);
// Kills without a blow, but leaves 1 health to a hero who had no warning.
void combat_take_life(World *world, StatBlock *target, Cause cause);
void combat_restore(World *world, StatBlock *target, Pool pool, int amount);
void combat_report_miss(World *world, const StatBlock *target, Cause cause);

// Begins every phase that the creature's health has reached.
void combat_queue_phases(const World *world, JobQueue *jobs, StatBlock *block);
// Who gets the credit for a kill. For a death by a status, that is whoever applied it.
CreatureHandle combat_killer(const StatBlock *slain, const Caster *caster, StatusRef status);
