// What an effect is told as it runs, and the questions about that which several effects share.
#pragma once

#include "content/defs/effect_type.h"
#include "rules/combat/combat.h"
#include "rules/combat/stats.h"
#include "rules/symbols.h"

// Any of the creatures may be NULL or dead, except the recipient of an effect that has NEEDS_CREATURE.
typedef struct EffectCall {
    World *world;
    const Release *release; // the power in flight; hooks, terrain and plots make one up
    const Effect *effect;
    int amount; // the effect's formula, rolled
    int passed; // the `amount` of a power or hazard that it makes

    StatBlock *user;      // of the power, or the owner of the hook
    StatBlock *target;    // the victim in hand, or the other party to the hook
    StatBlock *attacker;  // whichever of those two struck
    StatBlock *recipient; // whom to act on
    Point cell;           // where to act
    Point centre;         // where the power landed
    const Point *from;    // the place that the effect starts from, or NULL
    const Point *struck;  // the cell that a power has reached; NULL outside a power

    int damage_percent; // the share of full damage that reaches this part of the area
    int trigger_amount; // `amount` in formulas, such as the damage that set off the hook
    HookSource source;  // the status, power or item whose hook this is
    TerrainRef terrain; // the terrain whose effect this is, or 0

    const Release *in_hand;        // the power that is landing, or that set off the hook; may be NULL
    DamageTypeRef blow_type;       // of the damage that set off the hook, or 0
    int *pending;                  // the amount that a hook comes before; otherwise NULL
    StatusRef status_in_hand;      // whose coming, going or doing set off the hook, or 0
    bool is_followed;              // by an effect that must wait for any power that this one sets off
    Tally *tally;                  // may be NULL
    const CreatureHandle *applier; // of the status whose hook this is; otherwise NULL
    const Point *aim;              // where the power landed, whatever `at` says; NULL outside a power
    bool is_regeneration;          // the healing that a hook comes before
    HookBits hook;                 // the bit of the hook that is running, or 0
    Reason reason;                 // why that is running
    const Mark *each, *each_named; // as in Subjects
    const struct EffectCall *held; // the effect that a hook comes before, or NULL
    Aim *diversion;                // where a hook sends the power that it comes before; otherwise NULL
} EffectCall;

// Whom and where the effect's formulas are about.
Subjects effect_subjects(const EffectCall *call);
// What the hooks that it sets off are told of it.
Why effect_why(const EffectCall *call);
// Who and what to blame for harm that the effect does.
Cause effect_cause(const EffectCall *call);
// A power that `user` sets off where it stands, without paying or winding up.
Release effect_release_by(const World *world, const StatBlock *user, PowerRef power);

// Whether it is a line of that hook. What answers a deed must not set off the same answer again.
bool effect_is_in_hook(const EffectCall *call, Hook hook);

// These suit EffectType.is_withheld.

// Whether it falls on the user of an echo, who copies what a power does but not what it cost its first user.
bool effect_echoes_on_user(const EffectCall *call);
// Whether the hero's side is acting on a summoned, split or risen creature, of which there is no end.
bool effect_has_worthless_target(const EffectCall *call);
// Whether such a creature set off the hook that led here, so that any reward could be farmed.
bool effect_pays_nothing(const EffectCall *call);
