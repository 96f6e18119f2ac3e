// The order in which effects run, and on whom. What each does comes from rules/effects/effects.c, through the
// EffectRunner, since the effects call back into this module.
//
// A power runs its once-only effects, then each victim's effects in order, then each cell's, and
// last any rush and the user's own death.
#pragma once

#include "rules/combat/combat.h"
#include "rules/combat/movement.h"
#include "rules/combat/stats.h"
#include "rules/powers/area.h"
#include "rules/symbols.h"

// The circumstances of one effect. Any creature may be NULL.
typedef struct {
    const Release *release;
    StatBlock *user, *target, *attacker;
    StatBlock *recipient;
    Point cell, centre;
    int percent;         // of damage
    int amount;          // the damage that set off a hook
    TraitSource source;  // of a hook
    TerrainRef terrain;  // whose effect this is
    const Point *struck; // the cell that a power has reached; NULL for any other effect
} EffectContext;

typedef struct EffectRunner EffectRunner;
struct EffectRunner {
    Viewer viewer;
    JobQueue *jobs;
    // The creature to act on, dead or alive; NULL for a stale handle.
    StatBlock *(*creature)(EffectRunner *runner, CreatureHandle handle);
    // The hit roll and the power's own interrupt, for the context's target.
    bool (*connect)(EffectRunner *runner, const EffectContext *context);
    // Its condition and chance are the runner's to judge.
    void (*apply)(EffectRunner *runner, const Effect *effect, const EffectContext *context);
    void (*react)(EffectRunner *runner, const PlanCell *cell, const Release *release);
};

// Turns a missile back, and returns who did so; NULL if it lands as usual.
const StatBlock *effect_walk_reflect(EffectRunner *runner, const Release *release, Point centre);
// `area` comes from area_fill.
void effect_walk_strike(EffectRunner *runner, const Release *release, const Plan *area);
void effect_walk_hook(EffectRunner *runner, const Job *job);
void effect_walk_phase(EffectRunner *runner, const Job *job);
// A terrain's or a plot's effects, which go to `user` by default. Harm done by them is nobody's doing.
void effect_walk_list(EffectRunner *runner, EffectList effects, StatBlock *user, StatBlock *target,
                      TerrainRef terrain);
// What the terrain does to a walker who stands in it.
void effect_walk_ground(EffectRunner *runner, StatBlock *block);

Subjects effect_subjects(const World *world, const EffectContext *context);
Blow effect_blow(const Effect *effect, const EffectContext *context, int amount);
// Who a `status` effect binds its recipient to.
CreatureHandle effect_status_source(const World *world, const Effect *effect, const EffectContext *context);
// Where a `push`, `pull` or `rush` of `cells` leaves the recipient. It queues any slam.
Skid effect_skid(EffectRunner *runner, const Effect *effect, const EffectContext *context, int cells);
bool effect_can_swap(const EffectContext *context);
// Where a `teleport` to the aimed cell leaves it.
Point effect_teleport_end(const EffectRunner *runner, const EffectContext *context);
// Queues what a `power` effect releases.
void effect_release_power(EffectRunner *runner, const Effect *effect, const EffectContext *context);
// The same for an `echo`.
void effect_echo(EffectRunner *runner, const EffectContext *context);
