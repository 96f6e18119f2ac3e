#include "tools/bot/combat/pulse_sense.h"

#include "tools/bot/combat/prospect.h"

static bool comes_by(const Outlook *outlook, Tick at) {
    return outlook_is_skilled(outlook) && outlook->hero.pulse_at && outlook->hero.pulse_at <= at;
}

bool pulse_sense_spares_hero(Outlook *outlook, Tick lands_at) {
    if (!comes_by(outlook, lands_at) || outlook->peril.damage.high > 0)
        return false;
    const Prospect *staying = prospect_of_staying(outlook);
    return !staying->is_refused && !staying->struck_at;
}

bool pulse_sense_spoils(Outlook *outlook, Command use, const Plan *plan) {
    Tick wind_up = plan->draw_ticks + plan->conjure_ticks;
    return wind_up > 0 && comes_by(outlook, outlook->scene->clock + wind_up) &&
           prospect_is_broken(outlook, use);
}
