#include "game/resolver.h"

#include "game/conjure_prompt.h"
#include "rules/combat/status.h"
#include "rules/map/perception.h"
#include "rules/moments.h"
#include "rules/powers/powers.h"
#include "rules/preview/forecast.h"
#include "rules/preview/threats.h"
#include "rules/report.h"
#include "rules/timeline.h"

static bool target_is_gone(const World *world, const Conjure *conjure) {
    const StatBlock *target = level_living(&world->level, conjure->aim.target);
    return conjure->aim.target.generation && (!target || !perception_shows(world, target));
}

bool resolver_conjure_backfires(const World *world) {
    const StatBlock *hero = world_hero(world);
    const Conjure *conjure = &hero->conjure;
    if (world->is_scratch || !conjure->power || !power_conjured(world, hero)->radius)
        return false;
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    Plan plan;
    forecast_plan(&viewer, &(PlanRequest){hero, conjure->power, conjure->aim, .is_casting = true}, &plan);
    EACH (const Victim, victim, plan.victims)
        if (!plan.refusal && victim->relation == WHO_SELF && victim->damage.high > 0)
            return true;
    return false;
}

static bool backfire_is_unanswered(const World *world) {
    return !(world->avatar.answered & 1U << ALARM_BACKFIRE) && resolver_conjure_backfires(world);
}

// Each kind of change stops one conjure once, and only when it matters. A preview goes on regardless.
static bool offer_to_cancel(World *world) {
    static const Alarm worst_first[] = {ALARM_BACKFIRE, ALARM_DANGER, ALARM_TARGET_GONE, ALARM_NEW_FOE,
                                        ALARM_HURT};
    const StatBlock *hero = world_hero(world);
    Avatar *avatar = &world->avatar;
    if (world->is_scratch || !hero->conjure.power || hero->conjure.repeats || hero->acts_at <= world->clock ||
        hero->stunned_until)
        return false;
    threats_refresh(world);
    report_view(world); // the peril goes by the paint that is shown
    if (target_is_gone(world, &hero->conjure))
        report_alarm(world, ALARM_TARGET_GONE);
    if (threats_at(world, hero->at)->by_foes)
        report_alarm(world, ALARM_DANGER);
    if (backfire_is_unanswered(world))
        report_alarm(world, ALARM_BACKFIRE);
    Alarm worst = ALARM_NONE;
    for (int i = 0; i < COUNT_OF(worst_first); i++) {
        Alarm alarm = worst_first[i];
        if (avatar->alarms & ~avatar->answered & 1U << alarm && conjure_prompt_is_due(world, alarm)) {
            avatar->answered |= 1U << alarm;
            worst = worst ? worst : alarm;
        }
    }
    if (worst)
        avatar->prompt = (Prompt){PROMPT_CONJURE, .alarm = worst};
    return worst != ALARM_NONE;
}

// Returns whether the hero has to decide.
static bool heros_turn(World *world) {
    status_expire(world, world_hero(world));
    moments_settle(world); // a status may do something as it ends
    StatBlock *hero = world_hero(world);
    if (world->record.state != RUN_PLAYING)
        return true;
    if (hero->conjure.repeats)
        world->avatar.prompt = (Prompt){PROMPT_CONJURE, .alarm = ALARM_CHANNEL};
    if (!hero->conjure.power || hero->conjure.repeats)
        return true;
    if (backfire_is_unanswered(world)) { // by what has happened at this very tick
        world->avatar.answered |= 1U << ALARM_BACKFIRE;
        world->avatar.prompt = (Prompt){PROMPT_CONJURE, .alarm = ALARM_BACKFIRE};
        return true;
    }
    powers_finish_conjure(world, hero);
    return false;
}

static bool pass_moment(World *world, Moment moment) {
    moments_pass(world, moment);
    return moment.kind == MOMENT_HERO && heros_turn(world);
}

void resolver_run(World *world) {
    moments_settle(world);
    while (world->record.state == RUN_PLAYING && !world->avatar.prompt.kind && !world->record.bound_for &&
           !moments_are_spent(world)) {
        // Everyone who acts at one tick does so before the player is asked anything.
        Moment moment = timeline_peek(world);
        if ((moment.at > world->clock && offer_to_cancel(world)) || pass_moment(world, moment))
            break;
        moments_settle(world);
    }
    threats_repaint(world);
    if (threats_at(world, world_hero(world)->at)->by_foes)
        report_alarm(world, ALARM_DANGER);
    report_everything(world);
}
