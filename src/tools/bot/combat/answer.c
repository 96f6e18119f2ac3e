#include "tools/bot/combat/answer.h"

#include "tools/bot/combat/prospect.h"

// In blows.
static const double PRICE_OF_SIDESTEP = 0.8, DEAREST_BLOW_TO_STAND = 5;

typedef struct {
    Prospect prospect;
    Tick takes;
    double odds; // that it comes off
} Answer;

// What happens if the hero answers nothing.
static const Prospect *otherwise(Outlook *outlook, Predicament *predicament) {
    if (!predicament->has_sidestep)
        return prospect_of_staying(outlook);
    if (!predicament->knows_otherwise) {
        predicament->otherwise = prospect_of(outlook, predicament->sidestep, NULL);
        predicament->otherwise.others += predicament->lure;
    }
    predicament->knows_otherwise = true;
    return &predicament->otherwise;
}

static double odds_of_hitting(const Outlook *outlook, const Plan *plan) {
    int least = 100;
    EACH (const Victim, victim, plan->victims) {
        const ActorView *actor = scene_actor(outlook->scene, victim->actor);
        if (actor && actor->side == SIDE_HOSTILE && (actor->conjuring || plan->victims.count == 1))
            least = int_min(least, victim->hit_chance);
    }
    return least / 100.0;
}

static bool leaves_time_to_dodge(const Outlook *outlook, const Predicament *predicament,
                                 const Answer *answer) {
    const Prospect *prospect = &answer->prospect;
    bool is_as_before = point_equal(prospect->at, outlook->hero.at) &&
                        prospect->struck_at == scene_cell(outlook->scene, prospect->at)->danger_at;
    if (is_as_before && predicament->must_leave)
        return answer->takes < predicament->spare && prospect->has_way_out;
    return prospect->has_way_out && outlook->scene->clock + answer->takes < prospect->struck_at;
}

// A preview with the best of luck may show one attack breaking another, so the paint itself sets a least
// price.
static Worth price_of_standing(Outlook *outlook) {
    return real_max(prospect_of_staying(outlook)->harm,
                    prospect_price_of_blow(outlook, outlook->peril.damage.high));
}

static bool weigh_in_paint(Outlook *outlook, const Predicament *predicament, const Answer *answer,
                           Worth *worth) {
    const Prospect *prospect = &answer->prospect;
    Worth sidestep = PRICE_OF_SIDESTEP * outlook->stakes.blow;
    if (prospect->struck_at && leaves_time_to_dodge(outlook, predicament, answer))
        return true;
    if (prospect->struck_at && !predicament->can_walk)
        return false;
    *worth -= answer->odds * prospect->harm;
    if (!predicament->can_walk)
        *worth += answer->odds * price_of_standing(outlook);
    else if (answer->odds < 1 && answer->takes >= predicament->spare)
        *worth -= (1 - answer->odds) * price_of_standing(outlook);
    bool beats_stepping = *worth > 0 || (*worth == 0 && !prospect->struck_at);
    *worth += answer->odds * sidestep;
    return beats_stepping;
}

// Of an action that changes no painted attack.
static bool weigh_plain(Outlook *outlook, Predicament *predicament, Tick takes, Worth *worth) {
    if (!predicament->must_leave || takes < predicament->spare)
        return true;
    if (!predicament->has_sidestep || prospect_price_of_blow(outlook, outlook->peril.damage.high) >
                                          DEAREST_BLOW_TO_STAND * outlook->stakes.blow)
        return false;
    *worth += prospect_of_staying(outlook)->others - otherwise(outlook, predicament)->others -
              price_of_standing(outlook);
    bool beats_stepping = *worth > 0;
    *worth += PRICE_OF_SIDESTEP * outlook->stakes.blow;
    return beats_stepping;
}

bool answer_weigh(Outlook *outlook, Predicament *predicament, Command command, const Plan *plan,
                  Worth *worth) {
    if (!prospect_is_open(outlook))
        return true;
    Answer answer = {.takes = plan ? plan_takes(plan) : stats_step_ticks(outlook->hero.stats, STEP_DELAY),
                     .odds = plan ? odds_of_hitting(outlook, plan) : 1};
    if (plan ? !prospect_may_change(outlook, outlook_form(outlook, plan->power), plan)
             : command.kind == COMMAND_WAIT)
        return weigh_plain(outlook, predicament, answer.takes, worth);
    const Prospect *before = otherwise(outlook, predicament);
    answer.prospect = prospect_of(outlook, command, plan);
    if (answer.prospect.is_refused)
        return false;
    *worth += answer.odds * (answer.prospect.others - before->others);
    if (predicament->must_leave)
        return weigh_in_paint(outlook, predicament, &answer, worth);
    bool can_dodge = answer.prospect.struck_at && !before->struck_at &&
                     leaves_time_to_dodge(outlook, predicament, &answer);
    Worth harm = can_dodge ? PRICE_OF_SIDESTEP * outlook->stakes.blow : answer.prospect.harm;
    *worth += answer.odds * (before->harm - harm);
    return true;
}
