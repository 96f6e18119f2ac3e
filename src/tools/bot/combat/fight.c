#include "tools/bot/combat/fight.h"

#include "tools/bot/combat/attack.h"
#include "tools/bot/combat/ground.h"
#include "tools/bot/combat/portals.h"
#include "tools/bot/combat/rescue.h"
#include "tools/bot/combat/survive.h"
#include "tools/bot/judging/bestiary.h"
#include "tools/bot/route.h"

enum { MOST_WAITS = 7, DECISIONS_FOR_NO_ROUTE = 6, STALEMATE = 25, HESITATION_PERCENT = 30 };
static const double IDLE_RATE = 0.3;   // in blows: what a round is worth with nobody in reach
static const double RESCUE_RATE = 2.5; // and one spent on the way to a stake

// Waits for a foe to come, since whoever takes the last step into reach gives the other the first blow.
static bool let_it_come(Outlook *outlook) {
    const ActorView *foe = &outlook->foes.items[0];
    int gap = point_steps(outlook->hero.at, foe->at);
    bool coming = gap > 1 && !foe->conjuring && bestiary_is_coming(outlook, foe);
    bool well_placed = gap == 2 || ground_worth_of_holding(outlook, outlook->hero.at) > 0;
    return coming && well_placed && outlook->memory->here.waits++ < MOST_WAITS &&
           outlook_choose(outlook, (Command){COMMAND_WAIT});
}

// The way to a foe may lie through cells that have not been seen yet.
static bool close_in(Outlook *outlook, Point goal) {
    static const unsigned WAYS[] = {ROUTE_CLEAR, ROUTE_UNHARMED, ROUTE_UNHARMED & ~CELL_UNKNOWN};
    Point step = outlook->hero.at;
    for (int i = !outlook_is_skilled(outlook); i < COUNT_OF(WAYS) && point_equal(step, outlook->hero.at);
         i++) {
        step = route_next(outlook, goal, WAYS[i]);
        if (i == 0 && path_distance(&outlook->memory->distances, step) > point_steps(step, goal) + 3)
            step = outlook->hero.at; // the paint will be gone sooner
    }
    if (point_equal(step, outlook->hero.at))
        return false;
    outlook->memory->here.lost_foe = (Goal){true, goal};
    unsigned flags = route_flags(outlook, step);
    bool is_unsafe = (flags & CELL_PAINTED) || (point_equal(step, goal) && (flags & CELL_HARMFUL));
    if (is_unsafe && !(flags & CELL_OCCUPIED) && outlook_is_skilled(outlook))
        return outlook_choose(outlook, (Command){COMMAND_WAIT});
    return outlook_step(outlook, step);
}

static bool close_in_on_any(Outlook *outlook) {
    EACH (const ActorView, foe, outlook->foes) {
        if (close_in(outlook, foe->at))
            return true;
        outlook_spend_on_foe(outlook, foe->id, DECISIONS_FOR_NO_ROUTE);
    }
    return false;
}

// In an arena there is nowhere else to go, so the bot crosses harmful cells to reach a foe that will not
// come.
static bool cross_harm_to_foe(Outlook *outlook) {
    return outlook->hero.sealed && outlook->memory->here.decisions_blocked++ > MOST_WAITS &&
           route_force(outlook, outlook->foes.items[0].at);
}

// Two sides that each answer the other's last move can repeat for ever, so the bot sometimes waits a turn.
static bool hesitate(Outlook *outlook) {
    return rng_percent(&outlook->memory->rng, HESITATION_PERCENT) &&
           outlook_choose(outlook, (Command){COMMAND_WAIT});
}

bool bot_fight(Outlook *outlook) {
    if (outlook->foes.count == 0)
        return false;
    bool skilled = outlook_is_skilled(outlook);
    Attack attack = attack_best(outlook, (Predicament){0});
    bool is_aimed_at_foe = attack.rate > 0 && attack.use.target && attack.use.target != outlook->self.id;
    bool is_stalled =
        outlook_spend_on_foe(outlook, is_aimed_at_foe ? attack.use.target : outlook->foes.items[0].id, 1) >
        STALEMATE;
    Worth idle = IDLE_RATE * outlook->stakes.blow;
    const ActorView *stake = skilled && !is_stalled ? rescue_needed(outlook) : NULL;
    if (stake && attack.rate < RESCUE_RATE * outlook->stakes.blow && close_in(outlook, stake->at))
        return true;
    if (skilled && !outlook->calm && !is_stalled && ground_seek_better(outlook, real_max(attack.rate, idle)))
        return true;
    bool is_engaged = outlook_steps_to_foe(outlook, outlook->hero.at) <= 1 || !skilled;
    if ((attack.rate > idle || is_engaged) && attack_make(outlook, attack))
        return true;
    return (is_stalled && hesitate(outlook)) ||
           (skilled && (let_it_come(outlook) || portals_close_in(outlook))) || close_in_on_any(outlook) ||
           attack_make(outlook, attack) || cross_harm_to_foe(outlook) ||
           outlook_choose(outlook, (Command){COMMAND_WAIT});
}

bool bot_pursue(Outlook *outlook) {
    Goal *lost_foe = &outlook->memory->here.lost_foe;
    lost_foe->set = lost_foe->set && !survive_is_low(outlook) &&
                    point_steps(outlook->hero.at, lost_foe->at) > 1 &&
                    !scene_actor_at(outlook->scene, lost_foe->at) && close_in(outlook, lost_foe->at);
    return lost_foe->set;
}
