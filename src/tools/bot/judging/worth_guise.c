#include "tools/bot/judging/worth_guise.h"

#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/worth_direct.h"

static const double CHARMED_HERO_LOSS = 0.5; // of a blow, since other foes can still be struck

static Side side_under(Guise guise, const ActorView *giver, const ActorView *bearer) {
    if (!guise.has_side)
        return bearer->side;
    if (guise.side == SIDE_ALLY)
        return giver->side == SIDE_HOSTILE && giver->id != bearer->id ? SIDE_HOSTILE : SIDE_ALLY;
    // A rival does as much harm as good.
    return guise.side == SIDE_HOSTILE ? SIDE_HOSTILE : SIDE_NEUTRAL;
}

// A status that it bears already is weighed against what it would be without.
Worth worth_of_guise(Outlook *outlook, Guise guise, const ActorView *giver, const ActorView *bearer) {
    if (!guise_is_given(guise))
        return 0;
    bool is_hero = worth_is_hero(outlook, bearer);
    ActorView before = *bearer;
    before.form = guise.form == bearer->form ? 0 : bearer->form;
    if (guise.has_side && bearer->turned)
        before.side = bearer->side == SIDE_HOSTILE ? SIDE_ALLY : SIDE_HOSTILE;
    ActorView after = *bearer;
    after.form = guise.form ? guise.form : bearer->form;
    after.side = is_hero || bearer->turned ? bearer->side : side_under(guise, giver, bearer);
    bool is_idle = !is_hero && (after.side == SIDE_NEUTRAL || (guise.has_ai && ai_never_attacks(guise.ai)));
    Worth worth = (is_idle ? 0 : worth_of_output(outlook, &after)) - worth_of_output(outlook, &before);
    return worth - (is_hero && guise.has_side ? CHARMED_HERO_LOSS * outlook->stakes.blow : 0);
}
