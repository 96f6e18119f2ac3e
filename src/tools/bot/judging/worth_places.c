#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/worth.h"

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
    if (guess->vague)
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
    later.foreseen = false;
    for (ReactionRef i = content_hazard(content, ref)->first_reaction; i;
         i = content_reaction(content, i)->next) {
        const ReactionDef *reaction = content_reaction(content, i);
        if (reaction->power)
            return worth_of_blast(&later, content_power(content, reaction->power)) -
                   guess->outlook->stakes.blow;
    }
    return 0;
}

static Worth worth_of_hazard(const Guess *guess, HazardRef ref) {
    const Outlook *outlook = guess->outlook;
    const HazardDef *hazard = content_hazard(outlook->content, ref);
    const PowerDef *power = content_power(outlook->content, hazard->power);
    if (!hazard->power && hazard->placeable)
        return worth_of_charge(guess, ref);
    if (!hazard->power || (!guess->vague && scene_cell(outlook->scene, guess->cell)->hazard == ref))
        return 0;
    double rounds =
        hazard->duration ? real_min(hazard->duration, outlook->stakes.rounds) : outlook->stakes.rounds;
    bool repeats = hazard->trigger == TRIGGER_ROUND && !hazard->charges && !hazard->harmful;
    double times = repeats ? real_max(1, rounds * (power->radius ? 0.6 : 0.4)) : 1;
    Guess later = *guess;
    later.foreseen = false;
    if (guess->vague)
        return 0.7 * times * worth_of_any_blast(&later, power);
    Worth worth = 0;
    EACH (const ActorView, actor, outlook->scene->actors) {
        double odds = odds_of_meeting(guess, hazard, guess->spread + power->radius, actor);
        if (odds > 0 && is_affected(guess, power->affects & hazard->affects, actor))
            worth += odds * worth_against(&later, power, actor);
    }
    return times * worth;
}

// It deals damage while it lasts, and takes blows meant for the hero.
static Worth worth_of_servant(Outlook *outlook, MonsterRef monster) {
    const Stakes *stakes = &outlook->stakes;
    const Beast *beast = bestiary_entry(outlook, monster);
    int lifetime = content_monster(outlook->content, monster)->lifetime;
    double rounds = real_max(0, real_min(lifetime ? lifetime : stakes->rounds, stakes->rounds - 1));
    double soaked = real_min(beast->stats[STAT_MAX_HP], stakes->incoming * rounds / 2);
    double lasts = real_min(rounds, 1 + 2 * beast->stats[STAT_MAX_HP] / stakes->incoming);
    return 0.8 * beast->threat * lasts + 0.6 * soaked * stakes->health;
}

Worth worth_of_spawn(const Guess *guess, const Effect *effect) {
    if (effect->ref_kind == KIND_HAZARD)
        return worth_of_hazard(guess, effect->ref);
    Worth worth = worth_of_servant(guess->outlook, effect->ref) * real_clamp((double)effect->number, 1, 2.5);
    return guess->user->side == SIDE_HOSTILE ? -worth : worth;
}

Worth worth_of_foe_at(Outlook *outlook, const ActorView *foe, Point at, TerrainChange change) {
    ActorView moved = *foe;
    moved.at = at;
    Guess guess = guess_for(outlook, &moved, NULL);
    guess.terrain = change;
    Worth worth = 0;
    // A status that it is given afresh each round counts for one round, whether or not it has it yet.
    EACH (const Effect, effect, content_monster(outlook->content, foe->monster)->traits.hooks[HOOK_ROUND]) {
        if (effect->kind == EFFECT_STATUS)
            worth += guess_odds(&guess, effect) * worth_of_status(&guess, effect->ref, &moved, 1);
        else
            worth += worth_on_victim(&guess, (EffectList){effect, 1}, &moved);
    }
    return worth * outlook->stakes.rounds / 2;
}

// A foe that walks can be led to a change in one place.
Worth worth_of_supposing(Outlook *outlook, TerrainChange change) {
    Worth worth = 0;
    EACH (const ActorView, foe, outlook->foes) {
        if (!bestiary_entry(outlook, foe->monster)->minds_terrain)
            continue;
        Point at = change.in_one_cell && bestiary_is_coming(outlook, foe) ? change.cell : foe->at;
        worth += worth_of_foe_at(outlook, foe, at, change) -
                 real_max(worth_of_foe_at(outlook, foe, at, (TerrainChange){0}),
                          worth_of_foe_at(outlook, foe, foe->at, (TerrainChange){0}));
    }
    return worth;
}

Worth worth_of_sigil(const Outlook *outlook, int charges) {
    const Stakes *stakes = &outlook->stakes;
    return outlook->memory->style.uses_sigils ? 0.8 * stakes->blow * real_min(charges, stakes->rounds / 2)
                                              : 0;
}
