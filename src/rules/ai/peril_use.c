#include "rules/ai/peril_use.h"

#include "rules/ai/band.h"
#include "rules/ai/enemy_motion.h"
#include "rules/narration.h"
#include "rules/powers/powers.h"
#include "rules/preview/forecast.h"
#include "rules/timeline.h"

enum { LEASH = 5 }; // a guard that is farther than this beyond the peril's range does not turn back

static Aim aim_of(const World *world, const StatBlock *stake) {
    bool follows = content_power(world->content, world_def(world, stake)->peril)->target == TARGET_ENTITY;
    return (Aim){follows ? stake->self : (CreatureHandle){0}, stake->at};
}

// The hero may have met the guards at the door, and must be told what is happening behind them.
static bool begin(World *world, StatBlock *caster, const StatBlock *stake) {
    if (powers_activate(world, caster, caster->lent_power, aim_of(world, stake)) != REFUSAL_NONE)
        return false;
    if (perception_shows(world, caster))
        return true;
    Message name = msg_name(INK_BAD, &content_power(world->content, caster->lent_power)->head);
    NARRATE(world, INK_GOLD,
            caster == stake
                ? MSG("Out of sight, {who} begins {power}!", MSG_WHO(world, stake), name)
                : MSG("Out of sight, {who} is threatened with {power}!", MSG_WHO(world, stake), name));
    return true;
}

bool peril_use_begin_rite(World *world, StatBlock *stake) {
    stake->lent_power = world_def(world, stake)->peril;
    return stake->mind.awareness == AWARE_HUNTING && begin(world, stake, stake);
}

// A guard with the hero beside it has other things to think of. A missile leaves room to come between.
static bool is_free(const World *world, const StatBlock *guard, const StatBlock *stake) {
    bool is_thrown =
        content_power(world->content, world_def(world, stake)->peril)->handler == HANDLER_MISSILE;
    return point_steps(guard->at, stake->at) > is_thrown && side_is_foes(guard->side) &&
           guard->mind.awareness == AWARE_HUNTING && timeline_takes_turns(world, guard) &&
           !guard->conjure.power && !guard->stunned_until && !stat_block_is(guard, STAT_AFRAID) &&
           !stat_block_body(world->content, guard)->confined &&
           point_steps(guard->at, world_hero(world)->at) > 1;
}

// It falls to the nearest free guard, and to one at a time.
static bool falls_to(const World *world, const StatBlock *self, const StatBlock *stake) {
    PowerRef peril = world_def(world, stake)->peril;
    const StatBlock *nearest = NULL;
    EACH_IN_BAND (guard, &world->level, stake) {
        if (guard->conjure.power == peril || stat_block_cooldown_rounds(guard, peril, world->clock))
            return false;
        if (is_free(world, guard, stake) && (!nearest || point_distance_squared(guard->at, stake->at) <
                                                             point_distance_squared(nearest->at, stake->at)))
            nearest = guard;
    }
    return nearest && nearest == self &&
           point_steps(self->at, stake->at) <= content_power(world->content, peril)->range + LEASH;
}

static bool would_hit(const World *world, const StatBlock *self, const StatBlock *stake) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    Plan plan;
    forecast_plan(&viewer, &(PlanRequest){self, self->lent_power, aim_of(world, stake)}, &plan);
    if (plan.refusal)
        return false;
    EACH (const Victim, victim, plan.victims)
        if (point_equal(victim->at, stake->at))
            return true;
    return false;
}

bool peril_use_assail(World *world, StatBlock *self) {
    const StatBlock *stake = band_stake(world, self);
    if (!stake || world_def(world, stake)->stake != STAKE_PROTECT || !world_def(world, stake)->peril ||
        !falls_to(world, self, stake))
        return false;
    self->lent_power = world_def(world, stake)->peril;
    if (would_hit(world, self, stake))
        return begin(world, self, stake);
    return enemy_step_toward(world, self, stake->at);
}
