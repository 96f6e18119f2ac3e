#include "tools/bot/judging/worth_foe.h"

#include "tools/bot/judging/worth_direct.h"

static const double PRICE_OF_SUPPORTER = 3; // in blows

// Whether another foe gains something each round from this one being alive or near.
static bool supports_another(const Outlook *outlook, const ActorView *foe) {
    EACH (const ActorView, other, outlook->foes) {
        EffectList effects =
            traits_hook(&content_monster(outlook->content, other->monster)->traits, HOOK_ROUND);
        if (other->monster != foe->monster && (effects_mention(effects, SYMBOL_CREATURES, foe->monster) ||
                                               effects_mention(effects, SYMBOL_NEAR, foe->monster)))
            return true;
    }
    return false;
}

Worth worth_of_damage_to_foe(Outlook *outlook, const ActorView *foe, double damage) {
    if (damage <= 0)
        return 0;
    double blow = outlook->stakes.blow;
    Worth kill_worth = 0.3 * blow - 1.5 * worth_of_output(outlook, foe) +
                       (supports_another(outlook, foe) ? PRICE_OF_SUPPORTER * blow : 0);
    if (content_monster(outlook->content, foe->monster)->stake == STAKE_STOP)
        kill_worth += BLOWS_IN_A_STAKE * blow;
    return damage + kill_worth * damage / int_max(1, foe->hp + foe->barrier);
}
