#include "rules/powers/powers.h"

#include "rules/combat/combat.h"
#include "rules/combat/stats.h"
#include "rules/combat/witnesses.h"
#include "rules/limits.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/powers/planner.h"
#include "rules/powers/release_aim.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"
#include "rules/story/deeds.h"
#include "rules/timeline.h"

// A stroke that closes nothing has no use for a sigil, and leaves it for the one that does.
static bool uses_sigil(const World *world, const StatBlock *user, const Release *release) {
    if (power_has_empowering_glyph(world, user, release->power))
        return false;
    if (!release->empowered || !release_power(world, release)->stroke.hazard)
        return release->empowered;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    Plan area;
    area_fill(&viewer, release, release->aim.cell, &area);
    return area.cells.count > 0;
}

void powers_start_cooldown(const World *world, StatBlock *user, PowerRef ref, const PowerDef *power) {
    if (power->cooldown && power->cooldown_in_turns)
        stat_block_cool_for_turns(user, ref, power->cooldown, world->clock);
    else if (power->cooldown)
        stat_block_spend_charge(user, ref, power->charges, power->cooldown * ROUND_TICKS, world->clock);
}

// Returns whether it used up a consumable.
static bool pay(World *world, StatBlock *user, const PowerDef *power, const Plan *plan, bool spends_charge) {
    user->pools[plan->pool] -= plan->cost;
    if (user->conjure.repeats)
        return false;
    powers_start_cooldown(world, user, plan->power, power);
    if (spends_charge) {
        level_spend_charge(&world->level, world->content, user->at);
        report_rules_cue(world, CUE_SIGIL, user->at);
        NARRATE_SEEN(world, user, INK_SIGIL,
                     stat_block_is_hero(user)
                         ? MSG("You draw on the sigil.")
                         : MSG("{who:capital} draws on the sigil.", MSG_WHO(world, user)));
    }
    Item *consumable = known_powers_consumable(world, user, plan->power);
    if (consumable && content_item(world->content, consumable->def)->charges)
        consumable->make.spent++;
    else if (consumable)
        inventory_remove(&world->items, user->inventory, consumable, 1);
    return consumable != NULL;
}

static ActorId recipient_of(const StatBlock *user, const PowerDef *power, const Release *release) {
    if (power->target == TARGET_ENTITY)
        return release->aim.target.generation;
    bool is_party_wide = (power->affects & ~(unsigned)WHO_SELF) == WHO_PARTY;
    return is_party_wide ? 0 : stat_block_id(user);
}

static void spend_time(World *world, StatBlock *user, const PowerDef *power, const Plan *plan, Aim aim) {
    int casts = user->conjure.repeats + 1;
    conjure_clear(world, user);
    if (power->use == USE_CHANNEL && (!power->channel_rounds || casts < power->channel_rounds))
        user->conjure = (Conjure){plan->power, aim, casts, plan->empowered};
    timeline_spend(world, user, user->conjure.power ? ROUND_TICKS : plan->delay_ticks);
    if (!power->delay && stat_block_is_hero(user))
        timeline_act_again(world, user);
}

static void report_use(World *world, EventKind kind, const StatBlock *user, const Plan *plan,
                       bool is_empowered) {
    if (!perception_shows(world, user))
        return;
    Point at = perception_in_view(world, plan->aim) ? plan->aim
                                                    : point_add(user->at, point_toward(user->at, plan->aim));
    report_event(world, &(Event){kind, .actor = stat_block_id(user), .from = user->at, .at = at,
                                 .power = plan->power, .amount = is_empowered});
}

static void note_use(const World *world, StatBlock *user, PowerRef power) {
    user->last_power = power;
    if (power == user->last_ability || power == known_powers_own_attack(world, user) ||
        power == known_powers_plain_attack(world, user))
        return;
    user->prior_power = user->last_ability;
    user->last_ability = power;
}

void powers_let_go(World *world, const StatBlock *user, const Release *release, int cost,
                   bool spends_charge) {
    jobs_push(&world->jobs, &(Job){JOB_RELEASE, .creature = user->self, .release = *release});
    Occasion occasion = {release->aim.target, cost, release};
    jobs_push_hook_for(&world->jobs, user, HOOK_CAST, occasion);
    witnesses_tell(world, HOOK_FOE_CAST, user, (Occasion){user->self, cost, release});
    if (spends_charge)
        jobs_push_hook_for(&world->jobs, user, HOOK_SIGIL, occasion);
}

void powers_cast(World *world, StatBlock *user, const Plan *plan, const Release *release, Aim aim) {
    const PowerDef *power = release_power(world, release);
    bool is_empowered = uses_sigil(world, user, release);
    bool spends_charge = is_empowered && !user->conjure.repeats;
    bool from_consumable = pay(world, user, power, plan, spends_charge);
    spend_time(world, user, power, plan, aim);
    stat_block_face(world->content, user, plan->aim);
    if (!from_consumable && power->use != USE_SUSTAINED)
        note_use(world, user, plan->power);
    if (release->form.overlays_left_out)
        limits_report(world, MSG("Too many overlays change one power, so the last are left out."));
    report_use(world, EVENT_CAST, user, plan, is_empowered);
    sustain_end_rivals(world, user, power);
    if (power->use == USE_SUSTAINED) {
        NARRATE_DEED(world, user, MSG_PATTERN("You sustain {power}."),
                     MSG_PATTERN("{who:capital} sustains {power}."), msg_name(INK_SUSTAINED, &power->head));
        sustain_start(world, user,
                      (Sustained){plan->power, plan->empowered, from_consumable, plan->upkeep_pool,
                                  plan->upkeep, recipient_of(user, power, release),
                                  .fatigue = power->varying[NUMBER_FATIGUE] ? power->fatigue : 0});
    }
    report_actor(world, user, MOVE_WALK);
    deeds_note_by_hero(
        world, (Feat){from_consumable ? FEAT_CONSUME : FEAT_CAST, user->self, NULL, plan->cost, release});
    powers_let_go(world, user, release, plan->cost, spends_charge);
}

static void begin_conjure(World *world, StatBlock *user, const Plan *plan, const PowerForm *form, Aim aim) {
    user->conjure = (Conjure){plan->power, aim, .empowered = plan->empowered, .form = *form};
    stat_block_face(world->content, user, plan->aim);
    timeline_spend(world, user, plan->draw_ticks + plan->conjure_ticks);
    if (!scene_actor(&world->shown, stat_block_id(user)))
        report_actor(world, user, MOVE_WALK); // conjuring gives the invisible away
    if (plan->conjure_ticks)
        report_use(world, EVENT_CONJURE, user, plan, plan->empowered);
    report_actor(world, user, MOVE_WALK);
    if (plan->conjure_ticks && side_is_foes(user->side) && perception_in_view(world, user->at)) {
        report_alarm(world, ALARM_TELEGRAPH);
        report_rules_cue(world, CUE_TELEGRAPH, user->at);
        NARRATE_DEED(world, user, MSG_PATTERN("You begin {power}!"),
                     MSG_PATTERN("{who:capital} begins {power}!"),
                     msg_name(INK_BAD, &content_power(world->content, plan->power)->head));
    } else if (side_is_foes(user->side) &&
               content_power(world->content, plan->power)->handler == HANDLER_TIMED) {
        NARRATE_SEEN(world, user, 0,
                     MSG("{who:capital} prepares {power}!", MSG_WHO(world, user),
                         msg_name(INK_BAD, &content_power(world->content, plan->power)->head)));
    }
}

// The hero is refused only for what the player can see, since a refusal is free and would give the rest away.
static Viewer viewer_for(const World *world, const StatBlock *user) {
    return viewer_of(world, stat_block_is_hero(user) ? VIEW_PLAYER : VIEW_ALL);
}

Refusal powers_activate(World *world, StatBlock *user, PowerRef power, Aim aim) {
    Viewer viewer = viewer_for(world, user);
    Plan plan;
    Release release = planner_prepare(&viewer, &(PlanRequest){user, power, aim}, &plan);
    if (plan.refusal)
        return plan.refusal;
    if (plan.awaits_second)
        return REFUSAL_NO_TARGET;
    if (plan.dismisses) {
        sustain_dismiss(world, user, power);
        return REFUSAL_NONE;
    }
    const PowerDef *def = release_power(world, &release);
    aim = release_kept_aim(world, &release, aim);
    if (planner_changes_grip(world, user, def))
        user->drawn = !user->drawn;
    if (plan.draw_ticks + plan.conjure_ticks > 0)
        begin_conjure(world, user, &plan, &release.form, aim);
    else
        powers_cast(world, user, &plan, &release, aim);
    return REFUSAL_NONE;
}

// The planner lets a power that takes a direction, or no aim, be used with nobody in its area.
static bool falls_short(const Viewer *viewer, const PowerDef *power, Point from, Point at) {
    if (point_equal(from, at))
        return false;
    if (power->target == TARGET_DIRECTION)
        return !planner_reaches(viewer, power, from, at);
    return !power_is_aimed(power) && power->radius && !point_within(from, at, power->radius);
}

void powers_unleash(World *world, StatBlock *user, PowerRef power, Aim aim) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    Plan plan;
    Release release = planner_prepare(&viewer, &(PlanRequest){user, power, aim}, &plan);
    const PowerDef *def = release_power(world, &release);
    if (plan.refusal || plan.awaits_second || def->use == USE_SUSTAINED || def->cooldown < 1 ||
        falls_short(&viewer, def, user->at, aim.cell))
        return;
    bool spends_charge = uses_sigil(world, user, &release);
    pay(world, user, def, &plan, spends_charge);
    report_use(world, EVENT_CAST, user, &plan, spends_charge);
    report_actor(world, user, MOVE_WALK);
    jobs_push(&world->jobs, &(Job){JOB_RELEASE, .release = release});
    jobs_push_hook_for(&world->jobs, user, HOOK_CAST, (Occasion){release.aim.target, plan.cost, &release});
}

// Ends a conjure that can no longer be cast. The hero has lost the time already and may act at once.
static void fizzle(World *world, StatBlock *user) {
    Message name = msg_name(INK_QUIET, &content_power(world->content, user->conjure.power)->head);
    if (user->conjure.repeats)
        NARRATE_DEED(world, user, MSG_PATTERN("Your {power} ends."),
                     MSG_PATTERN("{who:capital}'s {power} ends."), name);
    else
        NARRATE_DEED(world, user, MSG_PATTERN("Your {power} comes to nothing."),
                     MSG_PATTERN("{who:capital}'s {power} comes to nothing."), name);
    conjure_forfeit(world, user);
    if (!stat_block_is_hero(user))
        timeline_spend_delay(world, user, world_rules(world)->stagger_delay);
    report_actor(world, user, MOVE_WALK);
}

void powers_finish_conjure(World *world, StatBlock *user) {
    Viewer viewer = viewer_for(world, user);
    Conjure conjure = user->conjure;
    Plan plan;
    Release release =
        planner_prepare(&viewer, &(PlanRequest){user, conjure.power, conjure.aim, .is_casting = true}, &plan);
    if (plan.refusal || plan.dismisses)
        fizzle(world, user);
    else
        powers_cast(world, user, &plan, &release, conjure.aim);
}
