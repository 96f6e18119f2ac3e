#include "tools/bot/judging/worth_terrain.h"

#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/odds.h"
#include "tools/bot/judging/worth_traits.h"

Worth worth_of_foe_at(Outlook *outlook, const ActorView *foe, Point at, TerrainChange change) {
    ActorView moved = *foe;
    moved.at = at;
    Guess guess = guess_for(outlook, &moved, NULL);
    guess.terrain = change;
    Worth worth = 0;
    // A status that it is given afresh each round counts for one round, whether or not it has it yet.
    EACH (const Effect, effect,
          traits_hook(&content_monster(outlook->content, foe->monster)->traits, HOOK_ROUND)) {
        if (effect->kind == EFFECT_STATUS)
            worth += odds_of_effect(&guess, effect) * worth_of_status(&guess, effect->ref, &moved, 1);
        else
            worth += worth_on_victim(&guess, (EffectList){effect, 1}, &moved);
    }
    return worth * outlook->stakes.rounds / 2;
}

// A foe that walks can be led to a change in one place.
Worth worth_of_terrain_change(Outlook *outlook, TerrainChange change) {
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
