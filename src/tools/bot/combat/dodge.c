#include "tools/bot/combat/dodge.h"

#include "base/sight.h"
#include "game/aiming.h"
#include "tools/bot/combat/attack.h"
#include "tools/bot/combat/danger.h"
#include "tools/bot/combat/ground.h"
#include "tools/bot/combat/prospect.h"
#include "tools/bot/combat/survive.h"
#include "tools/bot/judging/judge.h"
#include "tools/bot/route.h"

#include <float.h>

enum { LONGEST_ESCAPE = 5, MOST_DODGES = 60, ROUTE_OUT = ROUTE_ANY | CELL_SOLID | CELL_OCCUPIED };

static const double BEARABLE_BLOW = 0.4; // of the hero's health

typedef struct {
    Point at;
    int steps; // 0 if there is none
    unsigned way;
} SafeCell;

// Among safe cells equally near, the bot prefers one from which it can fight on and step away again.
static Worth worth_of_safe_cell(Outlook *outlook, Point at) {
    int gap = outlook->foes.count ? outlook_steps_to_foe(outlook, at) - outlook->memory->style.reach : 0;
    double blows = gap > 0 ? 0.5 * gap : -0.1 * gap;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        blows += route_flags(outlook, point_add(at, DIRECTIONS[i])) & (CELL_SOLID | CELL_HARMFUL) ? 0.02 : 0;
    return ground_worth_of_entering(outlook, at) + ground_worth_of_holding(outlook, at) / 2 -
           blows * outlook->stakes.blow;
}

// What follows the hero is escaped only out of its caster's sight or range. Gas or flames will do if they
// hurt less than the blow.
static bool is_safe_cell(Outlook *outlook, const Danger *danger, Point at, unsigned way) {
    const Grid *grid = route_known_grid(outlook);
    bool bears_harm = danger->lands_at && !(way & CELL_HARMFUL);
    if (!danger->tracks || !danger->caster)
        return !grid_has(grid, at, bears_harm ? ROUTE_OUT | CELL_PAINTED : ROUTE_CLEAR);
    int range = game_power_now(outlook->game, danger->caster->id, danger->caster->conjuring)->range;
    Tick paint = scene_cell(outlook->scene, at)->danger_at;
    return !grid_has(grid, at, ROUTE_UNHARMED) && (!paint || paint == danger->lands_at) &&
           (!point_within(danger->caster->at, at, range) || !sight_clear(grid, danger->caster->at, at));
}

static Command step_to(const Outlook *outlook, Point neighbour) {
    return (Command){COMMAND_MOVE, point_subtract(neighbour, outlook->hero.at)};
}

static SafeCell find_safe_cell_by(Outlook *outlook, const Danger *danger, unsigned way) {
    const DistanceMap *distances = route_survey(outlook, way, LONGEST_ESCAPE);
    SafeCell best = {.way = way};
    Worth most = -DBL_MAX;
    for (int steps = 1; steps <= LONGEST_ESCAPE && !best.steps; steps++) {
        Rect near = outlook_around(outlook, outlook->hero.at, steps);
        EACH_POINT (at, near) {
            if (path_distance(distances, at) != steps || !is_safe_cell(outlook, danger, at, way))
                continue;
            Worth worth = worth_of_safe_cell(outlook, at);
            if (steps == 1 && danger->lands_at && prospect_hangs_on_steps(outlook))
                worth += prospect_of(outlook, step_to(outlook, at), NULL).others;
            if (worth > most) {
                most = worth;
                best = (SafeCell){at, steps, way};
            }
        }
    }
    return best;
}

// The ticks that the hero can spend before setting out. A step is taken at once and paid for after, so the
// last one is free.
static Tick time_to_spare(const Outlook *outlook, const Danger *danger, SafeCell safe_cell) {
    bool wins_tie = danger->caster && danger->caster->lands_at == danger->lands_at;
    return danger->lands_at - outlook->scene->clock + wins_tie -
           (safe_cell.steps - 1) * STEP_DELAY * outlook->hero.stats[STAT_SPEED];
}

// The bot crosses harmful cells only if it is in one already, or if there is no time to go round and they
// hurt less than the attack would.
static SafeCell find_safe_cell(Outlook *outlook, const Danger *danger) {
    SafeCell safe_cell = find_safe_cell_by(outlook, danger, ROUTE_OUT | CELL_HARMFUL);
    if (safe_cell.steps && (!danger->lands_at || time_to_spare(outlook, danger, safe_cell) > 0))
        return safe_cell;
    safe_cell = find_safe_cell_by(outlook, danger, ROUTE_OUT);
    if (!safe_cell.steps)
        return safe_cell;
    Worth crossing = ground_worth_of_entering(outlook, route_next(outlook, safe_cell.at, safe_cell.way));
    Worth staying = ground_worth_of_entering(outlook, outlook->hero.at);
    bool is_dearer = danger->lands_at ? crossing * safe_cell.steps < -danger->damage * outlook->stakes.health
                                      : crossing < 2 * staying;
    return is_dearer ? (SafeCell){0} : safe_cell;
}

static bool walk_to(Outlook *outlook, SafeCell safe_cell) {
    return safe_cell.steps > 0 && outlook_step(outlook, route_next(outlook, safe_cell.at, safe_cell.way));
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

static bool answer_danger(Outlook *outlook, const Danger *danger) {
    SafeCell safe_cell = find_safe_cell(outlook, danger);
    Tick time_left = time_to_spare(outlook, danger, (SafeCell){.steps = 1});
    Tick spare = time_to_spare(outlook, danger, safe_cell);
    bool can_walk = safe_cell.steps > 0 && spare > 0 && outlook->hero.stats[STAT_ROOTED] <= 0;
    bool is_minor =
        danger->tracks && danger->damage * outlook->stakes.health < safe_cell.steps * outlook->stakes.blow;
    if (danger->tracks && (!can_walk || is_minor))
        return false;
    // Time to spare is spent only one step from safety, since more may be painted meanwhile.
    bool may_linger = can_walk && safe_cell.steps == 1;
    if (may_linger && spare > STEP_DELAY * outlook->hero.stats[STAT_SPEED] && survive_drink_if_low(outlook))
        return true;
    Predicament predicament = {true, can_walk, may_linger ? spare : 0, step_to(outlook, safe_cell.at),
                               may_linger};
    Attack attack = attack_best(outlook, predicament);
    bool is_reckless = attack.rate > 0 && can_walk && attack.takes >= predicament.spare &&
                       outlook->peril.kill && prospect_may_kill(outlook, attack.use);
    if (!is_reckless && attack_make(outlook, attack))
        return true;
    if (safe_cell.steps > 1 || !can_walk)
        if (!danger->tracks && dodge_leap(outlook, time_left, 0))
            return true;
    if (safe_cell.steps == 1)
        outlook->memory->dodged_at = danger->lands_at;
    return can_walk && walk_to(outlook, safe_cell);
}

// An archer in a corridor can be dodged for ever and never reached, so after many dodges the bot accepts a
// hit.
static bool has_dodged_too_long(Outlook *outlook) {
    return ++outlook->memory->here.dodges > MOST_DODGES && rng_percent(&outlook->memory->rng, 50);
}

// A weak homing missile is not dodged: it would only turn and come again, while its sender fires more.
static bool is_better_taken(const Outlook *outlook, const Danger *danger) {
    if (danger->caster || danger->damage > BEARABLE_BLOW * outlook->self.max_hp)
        return false;
    Rect near = outlook_around(outlook, outlook->hero.at, LONGEST_ESCAPE);
    EACH_POINT (at, near)
        if (content_power(outlook->content, scene_cell(outlook->scene, at)->missile)->homing)
            return true;
    return false;
}

bool bot_dodge(Outlook *outlook) {
    Danger danger = danger_over_hero(outlook);
    if (danger.lands_at && (is_better_taken(outlook, &danger) || has_dodged_too_long(outlook)))
        return false;
    // An attack that is still on the hero's cell after a dodge is following the hero, so another step would
    // be wasted.
    if (danger.lands_at && danger.lands_at != outlook->memory->dodged_at && answer_danger(outlook, &danger))
        return true;
    return (route_flags(outlook, outlook->hero.at) & CELL_HARMFUL) &&
           (outlook->foes.count > 0 || (outlook->hero.hunted && !outlook->memory->here.crossing_harm)) &&
           outlook->hero.stats[STAT_ROOTED] <= 0 && ground_worth_of_entering(outlook, outlook->hero.at) < 0 &&
           (walk_to(outlook, find_safe_cell(outlook, &(Danger){0})) || dodge_leap(outlook, ROUND_TICKS, 0));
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
    bool caught = danger.lands_at && danger.lands_at <= free_at + STEP_DELAY * speed / 2 && !danger.tracks &&
                  danger.lands_at != outlook->memory->dodged_at;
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
