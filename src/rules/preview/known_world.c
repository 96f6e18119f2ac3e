#include "rules/preview/known_world.h"

#include "rules/ai/awareness.h"
#include "rules/preview/threats.h"
#include "rules/preview/viewer.h"
#include "rules/timeline.h"

static bool knows_creature(const World *world, const Knowledge *knowledge, const StatBlock *block) {
    if (stat_block_is_hero(block) || block == knowledge->user ||
        (knowledge->with_painted && threats_foe_is_conjuring(world, block)))
        return true;
    return knowledge->only_in_view ? perception_shows(world, block)
                                   : point_steps(block->at, knowledge->centre) <= knowledge->reach;
}

static bool knows_hazard(const World *world, const Knowledge *knowledge, const Hazard *hazard) {
    Viewer player = viewer_of(world, VIEW_PLAYER);
    if (knowledge->with_painted && threats_foes_hazard(world, hazard))
        return true;
    return knowledge->only_in_view ? viewer_knows_hazard(&player, hazard)
                                   : point_steps(hazard->at, knowledge->centre) <= knowledge->reach;
}

// It goes through the cells within reach or the floor's list, whichever is the shorter.
static void copy_hazards(World *scratch, const World *real, const Knowledge *knowledge) {
    Rect near = level_around(&real->level, knowledge->centre, knowledge->reach);
    if (!knowledge->only_in_view && near.width * near.height < real->level.hazards.count) {
        EACH_POINT (at, near)
            EACH_HAZARD_AT (const Hazard, hazard, &real->level, at)
                scratch_add_hazard(scratch, hazard);
        return;
    }
    EACH (const Hazard, hazard, real->level.hazards)
        if (hazard->self.generation && knows_hazard(real, knowledge, hazard))
            scratch_add_hazard(scratch, hazard);
}

World *known_world_copy(const World *real, const Knowledge *knowledge, Luck luck) {
    World *scratch = scratch_begin(real, knowledge->map, luck);
    EACH (const StatBlock, block, real->level.creatures) {
        if (!block->self.generation || (block->dead && !stat_block_is_hero(block)))
            continue;
        bool is_known = knows_creature(real, knowledge, block);
        if (is_known || block->own_side == SIDE_PARTY) // what a companion sustains works from out of sight
            scratch_add_creature(scratch, real, block, is_known);
    }
    copy_hazards(scratch, real, knowledge);
    scratch->avatar.unwarned = false;
    if (knowledge->user == world_hero(real))
        world_note_warnings(real, &scratch->avatar);
    return scratch;
}

World *known_world_live(const World *real, const Knowledge *knowledge, Dice dice) {
    enum { MOST_MOMENTS = 20000 };
    World *scratch = known_world_copy(real, knowledge, dice.heros);
    ScratchNotes *notes = &scratch->notes;
    notes->is_live = notes->uses_heros_dice = true;
    notes->idle_dice = scratch_dice(real, dice.others);
    notes->moments_left = MOST_MOMENTS;
    notes->hunted_unseen = !awareness_hunted(scratch) && awareness_hunted(real);
    EACH_CREATURE (block, &scratch->level) {
        if (level_creature_at(&scratch->level, block->at) == block)
            continue;
        block->acts_at = scratch->clock + LONGEST_TICKS; // a companion out of sight
        block->conjure = (Conjure){0};
    }
    timeline_rebuild(scratch);
    return scratch;
}
