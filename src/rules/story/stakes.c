#include "rules/story/stakes.h"

#include "rules/ai/band.h"
#include "rules/effects/effects.h"
#include "rules/items/belongings.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/story/deeds.h"

// A stake leaves its band as it is settled, so that it is settled once.
static void settle(World *world, StatBlock *stake, bool is_won) {
    const CreatureDef *def = world_def(world, stake);
    stake->band = 0;
    stake->worthless |= !is_won;
    if (def->stake == STAKE_PROTECT)
        NARRATE(world, is_won ? INK_GOOD : INK_BAD,
                is_won ? MSG("You have saved {who}.", MSG_WHO(world, stake))
                       : MSG("You have lost {who}.", MSG_WHO(world, stake)));
    else
        NARRATE(world, is_won ? INK_GOOD : INK_BAD,
                MSG_WITH(
                    is_won ? MSG_PATTERN("You have stopped {power}.")
                           : MSG_PATTERN("Too late: {power} is complete."),
                    msg_name(is_won ? INK_GOOD : INK_BAD, &content_power(world->content, def->peril)->head)));
    if (is_won)
        deeds_note(world, (Feat){FEAT_STAKE, .target = stake});
    effects_run_list(world, is_won ? def->on_won : def->on_lost, world_hero(world), stake, 0);
}

static void dismiss(World *world, StatBlock *stake) {
    conjure_clear(world, stake);
    jobs_push(&world->jobs, &(Job){JOB_REMOVE, .creature = stake->self});
}

// A forecast holds only those in view, so it cannot tell that no guard is left.
static void win_if_unguarded(World *world, StatBlock *stake) {
    if (world->is_scratch)
        return;
    EACH_IN_BAND (guard, &world->level, stake)
        if (!world_def(world, guard)->stake && side_is_foes(guard->own_side))
            return;
    settle(world, stake, true);
    belongings_drop_all(world, stake);
    stake->worthless = true; // it has given all that it had
    dismiss(world, stake);
}

void stakes_note_death(World *world, StatBlock *dead) {
    if (!dead || !dead->band)
        return;
    Stake kind = world_def(world, dead)->stake;
    StatBlock *guarded = kind ? NULL : band_stake(world, dead);
    if (kind)
        settle(world, dead, kind == STAKE_STOP);
    else if (guarded)
        win_if_unguarded(world, guarded);
}

void stakes_forfeit(World *world, StatBlock *stake) {
    settle(world, stake, false);
    dismiss(world, stake);
}

void stakes_note_release(World *world, const Release *release) {
    StatBlock *caster = level_living(&world->level, release->caster.creature);
    if (!caster || !caster->band || world_def(world, caster)->stake != STAKE_STOP ||
        release->power != world_def(world, caster)->peril)
        return;
    stakes_forfeit(world, caster);
}

void stakes_end_round(World *world) {
    EACH_CREATURE (block, &world->level)
        if (block->band && world_def(world, block)->stake)
            win_if_unguarded(world, block);
}
