#include "rules/story/wagers.h"

#include "rules/effects/effects.h"
#include "rules/map/terrain.h"
#include "rules/narration.h"
#include "rules/story/deeds.h"
#include "rules/story/stakes.h"

enum { SHOWN_ROUND_STAKE = 3 }; // cells

// Going back upstairs is no way to get a rest.
WagerRef wagers_in_force(const World *world) {
    const RunRecord *record = &world->record;
    bool holds = record->wagered_on == world->level.floor ||
                 content_wager(world->content, record->wager)->unrested.count;
    return holds ? record->wager : 0;
}

static StatBlock *unsettled_stake(const World *world) {
    MonsterRef stake = content_wager(world->content, world->record.wager)->stake;
    if (stake && world->record.wagered_on == world->level.floor)
        EACH_CREATURE (block, &world->level)
            if (block->monster == stake && block->band)
                return block;
    return NULL;
}

void wagers_begin(World *world) {
    const WagerDef *wager = content_wager(world->content, world->record.wager);
    if (!world->record.wager)
        return;
    deeds_note(world, (Feat){FEAT_WAGER});
    if (*wager->head.description)
        NARRATE(world, INK_BAD, msg_data(wager->head.description));
    const StatBlock *stake = unsettled_stake(world);
    if (stake)
        terrain_reveal(world, stake->at, SHOWN_ROUND_STAKE);
    effects_run_list(world, wager->effects, world_hero(world), NULL, 0);
}

int wagers_stake_rounds(const World *world) {
    int rounds = content_wager(world->content, world->record.wager)->stake_rounds;
    return rounds && unsettled_stake(world) ? int_max(1, rounds - world->level.rounds_spent) : 0;
}

void wagers_end_round(World *world) {
    if (wagers_stake_rounds(world) == 1)
        stakes_forfeit(world, unsettled_stake(world));
}
