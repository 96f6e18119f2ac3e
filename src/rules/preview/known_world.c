#include "rules/preview/known_world.h"

#include "rules/combat/status.h"
#include "rules/preview/threats.h"
#include "rules/preview/viewer.h"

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

World *known_world_copy(const World *real, const Knowledge *knowledge, Luck luck) {
    World *scratch = scratch_begin(real, knowledge->map, luck);
    EACH (const StatBlock, block, real->level.creatures) {
        if (!block->self.generation || (block->dead && !stat_block_is_hero(block)))
            continue;
        bool is_known = knows_creature(real, knowledge, block);
        if (is_known || block->own_side == SIDE_PARTY) // what a companion sustains works from out of sight
            scratch_add_creature(scratch, real, block, is_known);
    }
    EACH (const Hazard, hazard, real->level.hazards)
        if (hazard->self.generation && knows_hazard(real, knowledge, hazard))
            scratch_add_hazard(scratch, hazard);
    scratch->avatar.unwarned = knowledge->user == world_hero(real) && world_hero_is_unwarned(real);
    return scratch;
}

void known_world_end_statuses(World *scratch, StatBlock *block, Tick by) {
    for (int i = block->statuses.count - 1; i >= 0; i--)
        if (i < block->statuses.count && block->statuses.items[i].ends_at <= by)
            status_cure(scratch, block, block->statuses.items[i].status);
}
