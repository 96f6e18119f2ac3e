#include "bot/survive.h"

#include "bot/attack.h"
#include "bot/route.h"
#include "bot/worth.h"

#include <limits.h>

enum {
    LONGEST_ESCAPE = 4,
    HEAL_BELOW_PERCENT = 55,
    DRINK_BELOW_PERCENT = 40,
    MEND_BELOW_PERCENT = 50,
    REFILL_BELOW_PERCENT = 25
};

static int steps_to_nearest_foe(const Outlook *outlook, Point from) {
    int least = MAX_RANGE;
    EACH (const ActorView, foe, outlook->foes)
        least = int_min(least, point_steps(from, foe->at));
    return least;
}

// Of two refuges equally near, the hero wants the one from which its plain attack still reaches.
static int awkwardness(const Outlook *outlook, Point at) {
    int reach = content_power(outlook->content, outlook->hero.attack)->range;
    return abs(steps_to_nearest_foe(outlook, at) - reach);
}

// The steps to the nearest safe cell, or 0 if there is none.
static int find_refuge(Outlook *outlook, Point *refuge) {
    const DistanceMap *distances =
        route_survey(outlook, ROUTE_ANY | CELL_SOLID | CELL_OCCUPIED, LONGEST_ESCAPE);
    Rect near = rect_around(outlook->hero.at, LONGEST_ESCAPE, outlook->scene->width, outlook->scene->height);
    int least = INT_MAX;
    EACH_POINT (at, near) {
        int steps = path_distance(distances, at);
        if (steps == PATH_UNREACHED || (route_flags(outlook, at) & ROUTE_CLEAR))
            continue;
        int cost = steps * 2 * MAX_RANGE + awkwardness(outlook, at);
        if (cost < least) {
            least = cost;
            *refuge = at;
        }
    }
    return least == INT_MAX ? 0 : path_distance(distances, *refuge);
}

static bool leap_with(Outlook *outlook, PowerRef power, Tick time_left) {
    int range = game_power(outlook->game, power).range;
    Command best = {0};
    int least = INT_MAX;
    EACH_POINT (at, rect_around(outlook->hero.at, range, outlook->scene->width, outlook->scene->height)) {
        if ((route_flags(outlook, at) & ROUTE_CLEAR) || awkwardness(outlook, at) >= least)
            continue;
        Command use = {COMMAND_USE, at, power};
        const Plan *plan = outlook_plan(outlook, use);
        if (plan && plan_lands_in(plan) < time_left) {
            least = awkwardness(outlook, at);
            best = use;
        }
    }
    return least < INT_MAX && outlook_choose(outlook, best);
}

static bool leap_clear(Outlook *outlook, Tick time_left) {
    EACH (const PowerRef, power, outlook->powers)
        if (effects_find(content_power(outlook->content, *power)->effects, EFFECT_TELEPORT) &&
            game_power(outlook->game, *power).refusal == REFUSAL_NONE &&
            leap_with(outlook, *power, time_left))
            return true;
    return false;
}

static bool walk_to_refuge(Outlook *outlook, Point refuge) {
    return outlook_step(outlook, route_next(outlook, refuge, ROUTE_ANY | CELL_SOLID | CELL_OCCUPIED));
}

static bool answer_telegraph(Outlook *outlook, Tick lands_at) {
    Point refuge;
    int steps = find_refuge(outlook, &refuge);
    Tick time_left = lands_at - outlook->scene->clock;
    // A step is taken at once and paid for after, so the last one is free.
    Tick spare = time_left - (steps - 1) * STEP_DELAY * outlook->hero.stats[STAT_SPEED];
    bool can_walk = steps > 0 && spare > 0 && outlook->hero.stats[STAT_ROOTED] <= 0;
    Attack attack = attack_best(outlook, can_walk ? spare : 0);
    if (attack.score > 0)
        return outlook_choose(outlook, attack.use);
    if (!can_walk)
        return leap_clear(outlook, time_left);
    if (steps == 1)
        outlook->memory->dodged_at = lands_at;
    return walk_to_refuge(outlook, refuge);
}

bool bot_dodge(Outlook *outlook) {
    Tick lands_at = scene_cell(outlook->scene, outlook->hero.at)->danger_at;
    // An attack that is still overhead after a dodge is tracking the hero, and another step would be wasted.
    if (lands_at && lands_at != outlook->memory->dodged_at)
        return answer_telegraph(outlook, lands_at);
    Point refuge;
    return outlook->foes.count > 0 && (route_flags(outlook, outlook->hero.at) & CELL_HARMFUL) &&
           find_refuge(outlook, &refuge) && walk_to_refuge(outlook, refuge);
}

static bool heals_enough(Outlook *outlook, Command use) {
    enum { LEAST_PERCENT = 8 };
    const Plan *plan = outlook_plan(outlook, use);
    if (plan)
        EACH (const Victim, victim, plan->victims)
            if (victim->relation == WHO_SELF)
                return 100 * victim->healing.high >= LEAST_PERCENT * outlook->hero.pools[POOL_HEALTH].max;
    return false;
}

static bool heal(Outlook *outlook, bool with_consumable) {
    EACH (const PowerRef, power, outlook->powers) {
        Command use = outlook_on_self(outlook, *power);
        if (effects_find(content_power(outlook->content, *power)->effects, EFFECT_HEAL) &&
            (game_power(outlook->game, *power).count >= 0) == with_consumable && heals_enough(outlook, use) &&
            outlook_choose(outlook, use))
            return true;
    }
    return false;
}

static bool refill(Outlook *outlook, Pool pool) {
    EACH (const PowerRef, power, outlook->powers) {
        const Effect *restore =
            effects_find(content_power(outlook->content, *power)->effects, EFFECT_RESTORE);
        Command use = outlook_on_self(outlook, *power);
        if (restore && restore->pool == pool && outlook_plan(outlook, use) && outlook_choose(outlook, use))
            return true;
    }
    return false;
}

bool bot_recover(Outlook *outlook) {
    const PoolView *health = &outlook->hero.pools[POOL_HEALTH];
    if (outlook->foes.count == 0 && !outlook->hero.hunted)
        return 100 * (health->max - outlook->hero.wounds) < MEND_BELOW_PERCENT * health->max &&
               heal(outlook, true);
    int percent = outlook_pool_percent(outlook, POOL_HEALTH);
    if (percent < DRINK_BELOW_PERCENT && heal(outlook, true))
        return true;
    if (!outlook->memory->skilled)
        return false;
    Pool pool = worth_main_pool(outlook);
    return (percent < HEAL_BELOW_PERCENT && heal(outlook, false)) ||
           (outlook_pool_percent(outlook, pool) < REFILL_BELOW_PERCENT && attack_is_hard_fight(outlook) &&
            refill(outlook, pool));
}

bool bot_review_conjure(Outlook *outlook) {
    PromptView prompt = game_prompt(outlook->game);
    if (prompt.kind != PROMPT_CONJURE)
        return false;
    const PowerDef *power = content_power(outlook->content, prompt.power);
    Tick danger_at = scene_cell(outlook->scene, outlook->hero.at)->danger_at;
    Tick free_at = scene_actor(outlook->scene, outlook->scene->hero)->lands_at +
                   power->delay * outlook->hero.stats[STAT_SPEED];
    bool caught =
        danger_at && danger_at <= free_at && danger_at != outlook->memory->dodged_at && !power->interrupt;
    bool pointless = outlook->foes.count == 0 && (power->use == USE_CHANNEL || power->target != TARGET_SELF);
    return outlook_choose(outlook, (Command){caught || pointless ? COMMAND_CANCEL : COMMAND_CONTINUE});
}
