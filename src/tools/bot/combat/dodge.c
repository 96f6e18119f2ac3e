#include "tools/bot/combat/dodge.h"

#include "game/aiming.h"
#include "tools/bot/combat/attack.h"
#include "tools/bot/combat/danger.h"
#include "tools/bot/combat/escape.h"
#include "tools/bot/combat/ground.h"
#include "tools/bot/combat/lure.h"
#include "tools/bot/combat/prospect.h"
#include "tools/bot/combat/pulse_sense.h"
#include "tools/bot/combat/survive.h"
#include "tools/bot/judging/judge.h"
#include "tools/bot/route.h"

#include <float.h>

enum { MOST_DODGES = 60 };

static const double HEAVY_BLOW = 0.4;  // of the health that the hero has
static const double PRICE_OF_LEAP = 2; // in blows

// Among safe cells equally near, the bot prefers one from which it can fight on and step away again.
static Worth worth_of_safe_cell(Outlook *outlook, Point at) {
    int gap = outlook->foes.count ? outlook_steps_to_foe(outlook, at) - outlook->memory->style.reach : 0;
    double blows = gap > 0 ? 0.5 * gap : -0.1 * gap;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        blows += route_flags(outlook, point_add(at, DIRECTIONS[i])) & (CELL_SOLID | CELL_HARMFUL) ? 0.06 : 0;
    return ground_worth_of_entering(outlook, at) + ground_worth_of_holding(outlook, at) / 2 -
           blows * outlook->stakes.blow;
}

static Command step_to(const Outlook *outlook, Point neighbour) {
    return (Command){COMMAND_MOVE, point_subtract(neighbour, outlook->hero.at)};
}

static Worth worth_of_refuge(Outlook *outlook, Point at) {
    bool changes_attacks = point_steps(at, outlook->hero.at) == 1 && prospect_hangs_on_steps(outlook);
    return worth_of_safe_cell(outlook, at) + lure_gain_at(outlook, at) +
           (changes_attacks ? prospect_of(outlook, step_to(outlook, at), NULL).others : 0);
}

static bool leap_with(Outlook *outlook, PowerRef power, Tick time_left, int gap) {
    int range = outlook_form(outlook, power)->range;
    Command best = {0};
    Worth most = -DBL_MAX;
    Rect box = outlook_around(outlook, outlook->hero.at, range);
    EACH_POINT (at, box) {
        if ((route_flags(outlook, at) & (ROUTE_CLEAR | CELL_SOLID)) ||
            outlook_steps_to_foe(outlook, at) < gap)
            continue;
        Worth worth = worth_of_safe_cell(outlook, at);
        Command use = {COMMAND_USE, at, power};
        const Plan *plan = worth > most ? outlook_plan(outlook, use) : NULL;
        if (plan && plan_lands_in(plan) < time_left) {
            most = worth;
            best = use;
        }
    }
    return best.power && outlook_choose(outlook, best);
}

bool dodge_leap(Outlook *outlook, Tick time_left, int gap) {
    EACH (const PowerRef, ref, outlook->powers) {
        const PowerDef *power = outlook_form(outlook, *ref);
        if (power->target == TARGET_AREA && effects_find(power->effects, EFFECT_TELEPORT) &&
            outlook->memory->policy != BOT_ONE_POWER &&
            game_power(outlook->game, *ref).refusal == REFUSAL_NONE &&
            leap_with(outlook, *ref, time_left, gap))
            return true;
    }
    return false;
}

// Time to spare is spent only one step from safety, and before a heavy blow only if there are two ways out,
// since more may be painted meanwhile or a foe may step in the way.
static Tick time_to_spare(const Outlook *outlook, const Danger *danger, Escape escape) {
    if (escape.steps && point_equal(escape.first, outlook->hero.at))
        return STEP_DELAY * outlook->hero.stats[STAT_SPEED] + 1;
    bool is_risky = escape.choices < 2 && danger->damage > HEAVY_BLOW * outlook->self.hp;
    return escape.steps == 1 && escape.harm == 0 && !is_risky ? danger->spare : 0;
}

static bool follow(Outlook *outlook, Escape escape) {
    if (escape.steps && point_equal(escape.first, outlook->hero.at))
        return outlook_choose(outlook, (Command){COMMAND_WAIT});
    return escape.steps && outlook_step(outlook, escape.first);
}

static bool answer_danger(Outlook *outlook, const Danger *danger) {
    Escape escape = escape_find(outlook, worth_of_refuge);
    if (!escape.steps && (danger->tracks || escape.harm == 0))
        return false;
    Predicament predicament = {true, escape.steps > 0, time_to_spare(outlook, danger, escape),
                               step_to(outlook, escape.first), escape.steps == 1};
    // Chasers need time to walk into the paint, so the hero who draws them on steps first and strikes after.
    predicament.lure = escape.steps == 1 ? real_max(0, lure_gain_at(outlook, escape.first)) : 0;
    if (predicament.lure > 0)
        predicament.spare = 0;
    if (predicament.spare > STEP_DELAY * outlook->hero.stats[STAT_SPEED] && survive_drink_if_low(outlook))
        return true;
    Attack attack = attack_best(outlook, predicament);
    bool is_reckless = attack.rate > 0 && escape.steps && attack.takes >= predicament.spare &&
                       outlook->peril.kill && prospect_may_kill(outlook, attack.use);
    if (!is_reckless && attack_make(outlook, attack))
        return true;
    bool is_dear = escape.steps > 1 || escape.harm > PRICE_OF_LEAP * outlook->stakes.blow;
    return (is_dear && !danger->tracks && dodge_leap(outlook, danger->spare, 0)) || follow(outlook, escape);
}

// An archer in a corridor can be dodged for ever and never reached, so after many dodges the bot accepts a
// hit.
static bool has_dodged_too_long(Outlook *outlook) {
    return ++outlook->memory->here.dodges > MOST_DODGES && rng_percent(&outlook->memory->rng, 50);
}

bool bot_dodge(Outlook *outlook) {
    Danger danger = danger_over_hero(outlook);
    if (danger.lands_at && !pulse_sense_spares_hero(outlook, danger.lands_at))
        return !has_dodged_too_long(outlook) && answer_danger(outlook, &danger);
    return (route_flags(outlook, outlook->hero.at) & CELL_HARMFUL) &&
           (outlook->foes.count > 0 || (outlook->hero.hunted && !outlook->memory->here.crossing_harm)) &&
           outlook->hero.stats[STAT_ROOTED] <= 0 && ground_worth_of_entering(outlook, outlook->hero.at) < 0 &&
           (follow(outlook, escape_find(outlook, worth_of_safe_cell)) || dodge_leap(outlook, ROUND_TICKS, 0));
}

// A running channel is on cooldown, but its plan still shows what the next repeat would do.
static bool is_still_worthwhile(Outlook *outlook, const PowerDef *power) {
    Command use = outlook->memory->last_use;
    if (use.power != outlook->prompt.power)
        return true;
    if (power->use != USE_CHANNEL)
        return outlook->foes.count > 0 && (!use.target || scene_actor(outlook->scene, use.target));
    outlook_plan(outlook, use);
    return outlook->memory->plan.walk.count == 0 &&
           judge_plan(outlook, use, &outlook->memory->plan, -1) > outlook->stakes.blow / 2;
}

// Turns to where the next repeat does most good. A channel that turns slowly is kept up on its way to a foe.
static Command steer_or_stop(Outlook *outlook, const PowerDef *power) {
    enum { MOST_FOES = 6 };
    Command best = {COMMAND_CANCEL};
    Worth most = 0;
    for (int i = 0; i < int_min(outlook->foes.count, MOST_FOES); i++) {
        Point at = outlook->foes.items[i].at;
        Command turn = game_steer_at(outlook->game, at);
        const Plan *plan = outlook_plan(outlook, turn);
        if (!plan)
            continue;
        Worth worth = judge_plan(outlook, turn, plan, -1);
        bool is_on_its_way = !plan->victims.count && !point_equal(plan->aim, at) &&
                             point_within(outlook->hero.at, at, power->range);
        if (worth > most || (is_on_its_way && best.kind == COMMAND_CANCEL)) {
            most = worth > most ? worth : most;
            best = turn;
        }
    }
    return best;
}

bool bot_review_conjure(Outlook *outlook) {
    if (outlook->prompt.kind != PROMPT_CONJURE)
        return false;
    const PowerDef *power = game_power_now(outlook->game, outlook->scene->hero, outlook->prompt.power);
    Danger danger = danger_over_hero(outlook);
    int speed = outlook->hero.stats[STAT_SPEED];
    Tick free_at = int_max(outlook->self.lands_at, outlook->scene->clock) + power->delay * speed;
    bool caught = danger.lands_at && danger.lands_at <= free_at + STEP_DELAY * speed / 2 && !danger.tracks;
    if (caught) { // unless finishing it answers the attack
        Prospect going_on = prospect_of(outlook, (Command){COMMAND_CONTINUE}, NULL);
        caught = going_on.is_refused || going_on.struck_at;
    }
    bool is_new = outlook->memory->cancelled_at != outlook->scene->clock;
    Command answer = {COMMAND_CANCEL};
    if (!caught || !is_new || !outlook_is_skilled(outlook))
        answer = outlook->prompt.steers                ? steer_or_stop(outlook, power)
                 : is_still_worthwhile(outlook, power) ? (Command){COMMAND_CONTINUE}
                                                       : answer;
    if (answer.kind == COMMAND_CANCEL)
        outlook->memory->cancelled_at = outlook->scene->clock;
    return outlook_choose(outlook, answer);
}
