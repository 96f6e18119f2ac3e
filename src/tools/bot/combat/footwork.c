#include "tools/bot/combat/footwork.h"

#include "tools/bot/combat/ground.h"
#include "tools/bot/combat/prospect.h"
#include "tools/bot/judging/worth_direct.h"

static const double PRICE_OF_CROWD = 0.5; // in rounds of the damage of each foe that a step brings into reach

Worth footwork_worth_of_step(Outlook *outlook, Point at) {
    if (outlook_steps_to_foe(outlook, at) > 2)
        return 0;
    Prospect step = prospect_of(outlook, (Command){COMMAND_MOVE, point_subtract(at, outlook->hero.at)}, NULL);
    Worth worth = step.others - prospect_of_staying(outlook)->others;
    if (step.is_refused || worth <= 0)
        return 0;
    bool is_engaged = outlook_steps_to_foe(outlook, outlook->hero.at) <= 1;
    EACH (const ActorView, foe, outlook->foes)
        if (is_engaged && point_steps(foe->at, at) == 1 && point_steps(foe->at, outlook->hero.at) > 1)
            worth += PRICE_OF_CROWD * worth_of_output(outlook, foe);
    return worth + ground_worth_of_entering(outlook, at);
}
