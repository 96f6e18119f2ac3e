#include "tools/bot/judging/worth_area.h"

#include "tools/bot/judging/bestiary.h"

static bool is_affected(const Guess *guess, unsigned affects, const ActorView *actor) {
    if (actor->id == guess->user->id)
        return affects & WHO_SELF;
    bool opposed = (actor->side == SIDE_HOSTILE) != (guess->user->side == SIDE_HOSTILE);
    return actor->side != SIDE_NEUTRAL && (affects & (opposed ? WHO_HOSTILE : WHO_FRIENDLY | WHO_PARTY));
}

static Worth worth_against(const Guess *guess, const PowerDef *power, const ActorView *victim) {
    Guess against = *guess;
    against.target = victim;
    return worth_on_victim(&against, power->effects, victim);
}

// With nobody in particular about, it is aimed at whoever it is meant for, and a wider one catches more.
static Worth worth_of_any_blast(const Guess *guess, const PowerDef *power) {
    bool is_wide = power->radius > 0 || power->shape != SHAPE_BALL;
    bool is_own = power->target == TARGET_SELF && (!is_wide || !(power->affects & WHO_HOSTILE));
    ActorView foe = guess_any_foe(guess->outlook);
    const ActorView *victim = is_own || !(power->affects & WHO_HOSTILE) ? guess->user : &foe;
    if (guess->user->side == SIDE_HOSTILE && !is_own)
        victim = guess->target ? guess->target : guess->user;
    return worth_against(guess, power, victim) * (is_wide && !is_own ? 1.4 : 1);
}

Worth worth_of_blast(const Guess *guess, const PowerDef *power) {
    Guess blast = *guess;
    blast.spread = power->radius;
    Worth worth = worth_on_place(&blast, power->effects);
    if (guess->in_general)
        return worth + worth_of_any_blast(&blast, power);
    EACH (const ActorView, actor, guess->outlook->scene->actors)
        if (point_within(guess->cell, actor->at, power->radius) && is_affected(guess, power->affects, actor))
            worth += worth_against(&blast, power, actor);
    return worth;
}

// A foe is likely to walk into what lies just ahead of it.
static double odds_of_meeting(const Guess *guess, const HazardDef *hazard, int reach,
                              const ActorView *actor) {
    Point hero = guess->outlook->hero.at;
    int gap = point_steps(actor->at, guess->cell) - reach;
    bool is_coming = actor->side == SIDE_HOSTILE && bestiary_is_coming(guess->outlook, actor) &&
                     point_steps(actor->at, hero) > 1;
    if (gap <= 0)
        return hazard->trigger == TRIGGER_ENTER && !is_coming ? 0.2 : 1;
    bool is_ahead = gap == 1 && point_steps(guess->cell, hero) < point_steps(actor->at, hero);
    return is_coming && is_ahead && !hazard->harmful ? 0.6 : 0;
}

// What goes off when it is struck, less the blow that this takes.
static Worth worth_of_charge(const Guess *guess, HazardRef ref) {
    const Content *content = guess->outlook->content;
    Guess later = *guess;
    later.in_plan = false;
    for (ReactionRef i = content_hazard(content, ref)->first_reaction; i;
         i = content_reaction(content, i)->next) {
        const ReactionDef *reaction = content_reaction(content, i);
        if (reaction->power)
            return worth_of_blast(&later, content_power(content, reaction->power)) -
                   guess->outlook->stakes.blow;
    }
    return 0;
}

// It turns about one shot of each foe that it stands before, which spares the hero and hurts the foe.
static Worth worth_of_reflector(const Guess *guess, HazardRef ref) {
    Outlook *outlook = guess->outlook;
    if (guess->in_general)
        return outlook->stakes.blow;
    if (scene_cell(outlook->scene, guess->cell)->hazard == ref)
        return 0;
    Worth worth = 0;
    Point hero = outlook->hero.at;
    EACH (const ActorView, foe, outlook->foes) {
        PowerRef attack = content_monster(outlook->content, foe->monster)->attack;
        int before = point_steps(hero, guess->cell);
        int behind = point_steps(guess->cell, foe->at);
        bool is_between = before && behind && before + behind == point_steps(hero, foe->at);
        bool surrounds_hero = before < guess->spread && behind > guess->spread;
        if (game_power_now(outlook->game, foe->id, attack)->handler == HANDLER_MISSILE &&
            (is_between || surrounds_hero))
            worth += 2 * bestiary_threat(outlook, foe);
    }
    return worth;
}

Worth worth_of_hazard(const Guess *guess, HazardRef ref, const PowerDef *power) {
    const Outlook *outlook = guess->outlook;
    const HazardDef *hazard = content_hazard(outlook->content, ref);
    if (hazard->sigil && guess->firings > 0)
        return worth_of_sigil(outlook, 1);
    if (!hazard->power && (hazard->reflects || hazard->absorbs))
        return worth_of_reflector(guess, ref);
    if (!hazard->power && hazard->placeable)
        return worth_of_charge(guess, ref);
    if ((!hazard->power && !power->buried) ||
        (!guess->in_general && scene_cell(outlook->scene, guess->cell)->hazard == ref))
        return 0;
    double rounds = hazard->duration
                        ? real_min(guess_number(guess, hazard->duration, hazard->varying_duration),
                                   outlook->stakes.rounds)
                        : outlook->stakes.rounds;
    bool repeats = hazard->trigger == TRIGGER_ROUND && !hazard->charges && !hazard->harmful;
    double times = repeats ? real_max(1, rounds * (power->radius ? 0.6 : 0.4)) : 1;
    Guess later = *guess;
    later.in_plan = false;
    if (guess->in_general)
        return 0.7 * times * worth_of_any_blast(&later, power);
    Worth worth = 0;
    EACH (const ActorView, actor, outlook->scene->actors) {
        double odds = odds_of_meeting(guess, hazard, guess->spread + power->radius, actor);
        if (odds > 0 && is_affected(guess, power->affects & hazard->affects, actor))
            worth += odds * worth_against(&later, power, actor);
    }
    return times * worth;
}

Worth worth_of_spawn(const Guess *guess, const Effect *effect) {
    if (effect->ref_kind == KIND_HAZARD)
        return worth_of_hazard(guess, effect->ref,
                               content_power(guess->outlook->content,
                                             content_hazard(guess->outlook->content, effect->ref)->power));
    Worth worth = worth_of_servant(guess->outlook, effect->ref) *
                  real_clamp(guess_number(guess, (int)effect->number, effect->varying_number),
                             effect->varying_number ? 0 : 1, 2.5);
    return guess->user->side == SIDE_HOSTILE ? -worth : worth;
}
