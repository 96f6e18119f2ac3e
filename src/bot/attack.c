#include "bot/attack.h"

#include "bot/route.h"
#include "bot/worth.h"

// Scores are in hundredths of a point of damage. Whatever is not damage is priced in percent of a "blow": a
// fixed share of the hero's health, so that the prices grow with the game's numbers.
enum {
    BLOWS_IN_HEALTH = 7,
    PRICE_KILL = 100,
    PRICE_INTERRUPT = 200,
    PRICE_DISABLE = 80,
    PRICE_AFFLICTION = 40,
    PRICE_BOON = 160,
    PRICE_ALLY = 300,
    PRICE_CELL_PUSHED = 15,
    PRICE_PUSH_INTO_HARM = 80,
    PRICE_WHOLE_POOL = 200,
    PRICE_CONSUMABLE = 50,
    PRICE_HURT_FRIEND = 10000,
    HARD_FIGHT_PERCENT = 120 // the foes' health against the hero's
};

typedef struct {
    Outlook *outlook;
    Tick deadline;
    int blow;
    bool hard;
    Attack best;
} Search;

bool attack_is_hard_fight(const Outlook *outlook) {
    int health = 0;
    EACH (const ActorView, foe, outlook->foes)
        health += foe->awareness == AWARE_HUNTING ? foe->hp : 0;
    return 100 * health >= HARD_FIGHT_PERCENT * outlook->hero.pools[POOL_HEALTH].current;
}

static bool stops_conjure(const Search *search, const Plan *plan, const Victim *victim,
                          const ActorView *foe) {
    return foe->conjuring && (victim->interrupts || victim->kill == KILL_SURE) &&
           search->outlook->scene->clock + plan_lands_in(plan) <= foe->lands_at;
}

static int price_of_control(const Search *search, const Plan *plan, const Victim *victim,
                            const ActorView *foe) {
    const Outlook *outlook = search->outlook;
    int price = stops_conjure(search, plan, victim, foe) ? PRICE_INTERRUPT : 0;
    if (victim->kill == KILL_SURE)
        return price;
    const StatusDef *status = content_status(outlook->content, victim->status);
    if (victim->status && status->harmful && !outlook_has_status(foe, victim->status))
        price += status->disable ? PRICE_DISABLE : PRICE_AFFLICTION;
    if (!point_equal(victim->ends_at, victim->at)) {
        price += route_flags(outlook, victim->ends_at) & CELL_HARMFUL ? PRICE_PUSH_INTO_HARM : 0;
        if (content_power(outlook->content, outlook->hero.attack)->range > 1)
            price += PRICE_CELL_PUSHED *
                     (point_steps(victim->ends_at, plan->origin) - point_steps(victim->at, plan->origin));
    }
    return price;
}

// The share of a kill counts beside the damage, so the bot finishes one foe before starting on the next.
static int score_foe(const Search *search, Command use, const Plan *plan, const Victim *victim) {
    const ActorView *foe = scene_actor(search->outlook->scene, victim->actor);
    int damage = (int_min(victim->damage.low, foe->hp) + int_min(victim->damage.high, foe->hp)) * 50;
    int price =
        PRICE_KILL * damage / (100 * int_max(foe->hp, 1)) + price_of_control(search, plan, victim, foe);
    int score = (damage + price * search->blow) / 100 * victim->hit_chance;
    bool may_leave = victim->acts_first && use.target != foe->id && foe->awareness == AWARE_HUNTING &&
                     !foe->conjuring && point_steps(foe->at, plan->origin) > 1;
    return may_leave ? score / 2 : score;
}

static int score_friend(const Search *search, const Victim *victim) {
    const StatusDef *status = content_status(search->outlook->content, victim->status);
    if (victim->damage.high > 0 || (victim->status && status->harmful))
        return -PRICE_HURT_FRIEND * search->blow;
    bool boon = victim->status && search->hard &&
                !outlook_has_status(scene_actor(search->outlook->scene, victim->actor), victim->status);
    return boon ? PRICE_BOON * search->blow : 0;
}

// An aim at a creature follows it, and one that is closing in would bring the blast with it.
static bool may_backfire(const Search *search, Command use, const Plan *plan) {
    const PowerDef *power = content_power(search->outlook->content, use.power);
    const PowerDef *form = plan->empowered && power->empowered ? power->empowered : power;
    int approach = int_divide_up(plan_lands_in(plan), ROUND_TICKS);
    return use.target && form->target == TARGET_AREA && form->shape == SHAPE_BALL && form->radius > 0 &&
           (form->affects & WHO_SELF) && point_steps(plan->centre, plan->origin) - approach <= form->radius;
}

static int price_of_use(const Search *search, const Plan *plan, const PowerView *view) {
    const Effect *spawn =
        effects_find(content_power(search->outlook->content, plan->power)->effects, EFFECT_SPAWN);
    int price = view->count >= 0 ? PRICE_CONSUMABLE : 0;
    if (spawn && spawn->ref_kind == KIND_MONSTER && search->hard)
        price -= PRICE_ALLY;
    const PoolView *pool = &search->outlook->hero.pools[plan->pool];
    return price + PRICE_WHOLE_POOL * plan->cost / int_max(pool->max + pool->current, 1);
}

static void consider(Search *search, const PowerView *view, Point at, ActorId target) {
    Command use = {COMMAND_USE, at, view->power, target};
    const Plan *plan = outlook_plan(search->outlook, use);
    if (!plan || may_backfire(search, use, plan))
        return;
    Attack attack = {use, -price_of_use(search, plan, view) * search->blow};
    EACH (const Victim, victim, plan->victims) {
        if (victim->relation != WHO_HOSTILE) {
            attack.score += score_friend(search, victim);
            continue;
        }
        attack.score += score_foe(search, use, plan, victim);
        attack.saves |=
            victim->hit_chance == 100 &&
            stops_conjure(search, plan, victim, scene_actor(search->outlook->scene, victim->actor));
    }
    attack.score = attack.score / int_max(plan_takes(plan), ROUND_TICKS / 2) * ROUND_TICKS;
    if (attack.score > search->best.score && (attack.saves || plan_takes(plan) < search->deadline) &&
        outlook_choose(search->outlook, use))
        search->best = attack;
}

// A blast may catch more, or spare the hero, if it is aimed beside a foe.
static void consider_beside(Search *search, const PowerView *view, const ActorView *foe) {
    for (int i = 0; i < DIRECTION_COUNT; i++)
        consider(search, view, point_add(foe->at, DIRECTIONS[i]), 0);
}

static void consider_power(Search *search, PowerRef ref) {
    enum { MOST_AIMS = 6, MOST_WIDE_AIMS = 2 };
    const Outlook *outlook = search->outlook;
    const PowerDef *power = content_power(outlook->content, ref);
    if (power->use == USE_PASSIVE || power->use == USE_SUSTAINED)
        return;
    PowerView view = game_power(outlook->game, ref);
    if (view.refusal != REFUSAL_NONE || (view.count >= 0 && !search->hard))
        return;
    if (power->target == TARGET_SELF || power->target == TARGET_NONE) {
        consider(search, &view, outlook->hero.at, outlook->scene->hero);
        return;
    }
    for (int i = 0; i < int_min(outlook->foes.count, MOST_AIMS); i++) {
        const ActorView *foe = &outlook->foes.items[i];
        if (point_within(outlook->hero.at, foe->at, view.range))
            consider(search, &view, foe->at, foe->id);
        if (power->target == TARGET_AREA && (power->radius > 0 || power->needs_room) && i < MOST_WIDE_AIMS &&
            point_within(outlook->hero.at, foe->at, view.range + 1))
            consider_beside(search, &view, foe);
    }
}

Attack attack_best(Outlook *outlook, Tick deadline) {
    Search search = {.outlook = outlook,
                     .deadline = deadline,
                     .blow = int_divide_up(outlook->hero.stats[STAT_MAX_HP], BLOWS_IN_HEALTH),
                     .hard = attack_is_hard_fight(outlook)};
    consider_power(&search, outlook->hero.attack);
    if (outlook->memory->skilled)
        EACH (const PowerRef, power, outlook->powers)
            if (*power != outlook->hero.attack)
                consider_power(&search, *power);
    return search.best;
}
