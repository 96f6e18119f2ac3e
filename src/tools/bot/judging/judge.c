#include "tools/bot/judging/judge.h"

#include "tools/bot/combat/danger.h"
#include "tools/bot/combat/ground.h"
#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/worth_area.h"
#include "tools/bot/judging/worth_foe.h"
#include "tools/bot/route.h"

enum { BLOWS_FOR_A_CHIP_TO_TELL = 4 };
static const double SHARE_OF_SIGIL_WASTED = 0.6, SHARE_OF_LATE_REPEAT = 0.4;
// In blows.
static const double PRICE_OF_INTERRUPT = 0.6, PRICE_OF_UNAVOIDABLE = 2.5, PRICE_OF_RITUAL = 6,
                    PRICE_OF_HARMING_FRIEND = 100, PRICE_OF_HELD_INTERRUPT = 0.4, PRICE_OF_PAINT = 3;

typedef struct {
    Outlook *outlook;
    Command use;
    const Plan *plan;
    const PowerDef *power;
    Guess guess;
} JudgedPlan;

static bool stops_conjure(const JudgedPlan *judged, const Victim *victim, const ActorView *foe) {
    return foe->conjuring && (victim->interrupts || victim->kill == KILL_SURE) &&
           judged->outlook->scene->clock + plan_lands_in(judged->plan) <= foe->lands_at;
}

// What a painted attack would have done, and the sigil for breaking it, are counted in combat/answer.c.
static Worth worth_of_interrupting(const Outlook *outlook, const ActorView *foe) {
    const PowerDef *power = game_power_now(outlook->game, foe->id, foe->conjuring);
    if (content_monster(outlook->content, foe->monster)->stake == STAKE_STOP) // it only starts again
        return PRICE_OF_RITUAL * outlook->stakes.blow /
               int_max(1, rounds_until(foe->lands_at, outlook->scene->clock) - 1);
    bool is_unavoidable = danger_follows_target(power) || power->target == TARGET_SELF;
    bool is_support = !(power->affects & WHO_HOSTILE);
    return (is_unavoidable || is_support ? PRICE_OF_UNAVOIDABLE : PRICE_OF_INTERRUPT) * outlook->stakes.blow +
           (is_support ? worth_of_sigil(outlook, 1) : 0);
}

// A chip is a share of a later break, if the foe will live to wind up again.
static Worth worth_of_chipping(const JudgedPlan *judged, const Victim *victim, const ActorView *foe) {
    const Outlook *outlook = judged->outlook;
    if (victim->fail_reason != FAIL_POISE || foe->hp < BLOWS_FOR_A_CHIP_TO_TELL * outlook->stakes.blow)
        return 0;
    double share = (double)int_min(int_max(1, judged->power->interrupt), foe->poise) / (foe->poise + 1);
    return share * (worth_of_interrupting(outlook, foe) + worth_of_sigil(outlook, 1));
}

static Worth worth_of_shoving(const JudgedPlan *judged, const Victim *victim, const ActorView *foe) {
    Outlook *outlook = judged->outlook;
    int gap =
        point_steps(victim->ends_at, judged->plan->origin) - point_steps(victim->at, judged->plan->origin);
    Worth worth = route_flags(outlook, victim->ends_at) & CELL_HARMFUL ? 0.8 * outlook->stakes.blow : 0;
    if (outlook->memory->style.reach == 1)
        return worth - 0.2 * outlook->stakes.blow * gap * !bestiary_is_coming(outlook, foe);
    return bestiary_is_coming(outlook, foe) ? worth - 0.6 * worth_of_output(outlook, foe) * gap : worth;
}

static bool is_enclosed(const Plan *plan, Point at) {
    EACH (const PlanCell, cell, plan->cells)
        if (point_equal(cell->at, at))
            return true;
    return false;
}

// The worth of the power's other effects on a victim. Statuses count unless the plan shows that none takes
// hold.
static Worth worth_of_side_effects(const JudgedPlan *judged, const Victim *victim, const ActorView *actor) {
    ActorView after = *actor;
    after.hp = int_max(1, actor->hp - victim->damage.low);
    Guess guess = judged->guess;
    guess.target = &after;
    Worth worth = 0;
    if (judged->plan->stroke.count && !is_enclosed(judged->plan, victim->at))
        return 0;
    EACH (const Effect, effect, judged->power->effects) {
        bool has_no_effect = effect->kind == EFFECT_STATUS ? !victim->gains.count : victim->kill == KILL_SURE;
        if (effect->to == TO_SELF || (!has_no_effect && victim->kill != KILL_SURE))
            worth += worth_on_victim(&guess, (EffectList){effect, 1}, &after);
    }
    return worth;
}

static Worth worth_against_foe(const JudgedPlan *judged, const Victim *victim, const ActorView *foe) {
    Outlook *outlook = judged->outlook;
    double damage =
        (worth_of_harm(outlook, foe, victim->damage.low) + worth_of_harm(outlook, foe, victim->damage.high)) /
        2;
    Worth worth = worth_of_damage_to_foe(outlook, foe, damage) - victim->healing.high +
                  worth_of_side_effects(judged, victim, foe) + worth_of_chipping(judged, victim, foe);
    if (stops_conjure(judged, victim, foe))
        worth += worth_of_interrupting(outlook, foe);
    if (victim->kill != KILL_SURE && !point_equal(victim->ends_at, victim->at))
        worth += worth_of_shoving(judged, victim, foe);
    bool may_leave = victim->acts_first && judged->use.target != foe->id && !foe->conjuring &&
                     bestiary_is_coming(outlook, foe) && point_steps(foe->at, judged->plan->origin) > 1;
    return worth * victim->hit_chance / (may_leave ? 250 : 100);
}

static Worth worth_for_friend(const JudgedPlan *judged, const Victim *victim, const ActorView *actor) {
    Outlook *outlook = judged->outlook;
    bool is_lost = victim->kill != KILL_NO && actor->side == SIDE_PARTY;
    if (is_lost || (actor->side == SIDE_NEUTRAL && victim->damage.high > 0))
        return -PRICE_OF_HARMING_FRIEND * outlook->stakes.blow;
    Worth point =
        worth_is_hero(outlook, actor) ? worth_of_point(outlook, POOL_HEALTH) : outlook->stakes.urgency / 3;
    return victim->healing.low * point + 1.5 * worth_of_harm(outlook, actor, victim->damage.high) +
           worth_of_side_effects(judged, victim, actor);
}

// Statuses that a reaction's power gives, and levers that the blow turns.
static Worth worth_of_cells(const JudgedPlan *judged) {
    Outlook *outlook = judged->outlook;
    bool strikes = effects_priced_as(judged->power->effects, WORTH_DAMAGE);
    Worth worth = 0;
    for (int i = 0; judged->power->flight_effects.count && i < judged->plan->path.count; i++) {
        Guess there = judged->guess;
        there.cell = judged->plan->path.items[i];
        worth += worth_on_place(&there, judged->power->flight_effects);
    }
    EACH (const PlanCell, cell, judged->plan->cells) {
        const TerrainDef *prop =
            content_terrain(outlook->content, scene_cell(outlook->scene, cell->at)->prop);
        PowerRef set_off = content_reaction(outlook->content, cell->reaction)->power;
        Guess there = judged->guess;
        there.cell = cell->at;
        if (set_off && prop->placeable)
            worth += worth_of_blast(&there, content_power(outlook->content, set_off));
        else if (strikes && prop->placeable && prop->opens_to)
            worth += ground_worth_of_opening(outlook, cell->at);
    }
    return worth;
}

// An aim at a creature follows it, and one that is closing in would bring the blast with it.
static bool may_backfire(const JudgedPlan *judged) {
    const PowerDef *power = judged->power;
    int approach = int_divide_up(plan_lands_in(judged->plan), ROUND_TICKS);
    return judged->use.target && judged->use.target != judged->outlook->self.id &&
           power->target == TARGET_AREA && power->shape == SHAPE_BALL && power->radius > 0 &&
           (power->affects & WHO_SELF) &&
           point_steps(judged->plan->centre, judged->plan->origin) - approach <= power->radius;
}

// A leap may land in paint, or among foes who could not have reached the hero yet.
static Worth price_of_leaping(const JudgedPlan *judged) {
    Outlook *outlook = judged->outlook;
    const Plan *plan = judged->plan;
    if (!effects_have_fact(judged->power->effects, FACT_MOVES_USER) || plan->has_second)
        return 0;
    Point near_side = point_add(plan->centre, point_toward(plan->centre, plan->origin));
    Point end = judged->use.target ? near_side : plan->centre;
    Worth price = route_flags(outlook, end) & CELL_PAINTED ? PRICE_OF_PAINT * outlook->stakes.blow : 0;
    EACH (const ActorView, foe, outlook->foes)
        if (foe != outlook->foes.items && point_steps(foe->at, end) <= 2 &&
            point_steps(foe->at, plan->origin) > 2)
            price -= 2 * worth_of_output(outlook, foe);
    return price;
}

static bool should_hold_interrupt(const JudgedPlan *judged) {
    if (judged->power->interrupt && judged->power->cooldown > 2)
        EACH (const ActorView, foe, judged->outlook->foes)
            if (bestiary_entry(judged->outlook, foe->monster)->interruptible)
                return true;
    return false;
}

// A sigil is best kept for a blow, unless it will fade first.
static Worth price_of_sigil(const JudgedPlan *judged) {
    const Outlook *outlook = judged->outlook;
    const CellView *cell = scene_cell(outlook->scene, outlook->hero.at);
    bool will_fade = cell->fades_at && cell->fades_at <= outlook->scene->clock + plan_takes(judged->plan);
    bool is_open_stroke = judged->plan->stroke.count && !judged->plan->cells.count;
    if (!judged->plan->empowered || is_open_stroke || will_fade || cell->charges > 1)
        return 0;
    EACH (const Victim, victim, judged->plan->victims)
        if (victim->relation == WHO_HOSTILE && victim->damage.high > outlook->stakes.blow / 2)
            return 0;
    return SHARE_OF_SIGIL_WASTED * worth_of_sigil(outlook, 1);
}

static Worth price_of(const JudgedPlan *judged, int count, bool interrupts) {
    const Outlook *outlook = judged->outlook;
    double blows = !interrupts && should_hold_interrupt(judged) ? PRICE_OF_HELD_INTERRUPT : 0;
    if (count >= 0)
        blows += (outlook->stakes.hard ? 0.6 : 3.0) / int_max(1, count);
    return blows * outlook->stakes.blow + price_of_leaping(judged) + price_of_sigil(judged) +
           judged->plan->cost * worth_of_point(outlook, judged->plan->pool);
}

static Worth worth_of_burying(const JudgedPlan *judged) {
    Guess guess = judged->guess;
    guess.spread = 0;
    return worth_of_hazard(&guess, judged->power->buried, judged->power);
}

// The plan has counted the damage and healing of on_cast, as it has those of the power's own effects.
static Worth worth_of_casting(const JudgedPlan *judged) {
    const Outlook *outlook = judged->outlook;
    Worth worth =
        worth_of_effects(&judged->guess, traits_hook(&judged->power->traits, HOOK_CAST), &outlook->self);
    EACH (const GlyphRef, glyph, judged->power->glyphs)
        worth += worth_of_effects(&judged->guess,
                                  traits_hook(&content_glyph(outlook->content, *glyph)->traits, HOOK_CAST),
                                  &outlook->self);
    return worth;
}

Worth judge_plan(Outlook *outlook, Command use, const Plan *plan, int count) {
    JudgedPlan judged = {outlook, use, plan, outlook_form(outlook, use.power),
                         guess_for(outlook, &outlook->self, scene_actor_at(outlook->scene, plan->centre))};
    judged.guess.cell = plan->centre;
    judged.guess.spread = judged.power->radius;
    judged.guess.in_plan = true;
    if (may_backfire(&judged))
        return 0;
    if (judged.power->buried)
        return worth_of_burying(&judged) - price_of(&judged, count, false);
    Worth worth = 0;
    bool interrupts = false;
    EACH (const Victim, victim, plan->victims) {
        const ActorView *actor = scene_actor(outlook->scene, victim->actor);
        if (!actor)
            continue;
        bool is_foe = actor->side == SIDE_HOSTILE;
        worth += (is_foe ? worth_against_foe : worth_for_friend)(&judged, victim, actor);
        interrupts |= is_foe && stops_conjure(&judged, victim, actor);
    }
    if (plan->cells.count || !plan->stroke.count)
        worth += worth_on_place(&judged.guess, judged.power->effects) + worth_of_cells(&judged);
    const Effect *repeat = effects_priced_as(judged.power->effects, WORTH_REPEAT);
    if (repeat && repeat->number)
        worth *= 1 + SHARE_OF_LATE_REPEAT;
    return worth + worth_of_casting(&judged) - price_of(&judged, count, interrupts);
}
