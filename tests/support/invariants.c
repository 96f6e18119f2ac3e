#include "support/invariants.h"

#include "game/game_state.h"
#include "rules/combat/stats.h"
#include "support/fixtures.h"
#include "world/serial/state_check.h"

static void check_creature(const World *world, const StatBlock *block) {
    assert_ptr_equal(level_creature_at(&world->level, block->at), block);
    assert_false(grid_has(&world->level.grid, block->at, CELL_SOLID));
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        assert_in_range(block->pools[pool], pool == POOL_HEALTH, stat_block_max(block, pool));
    StatBlock fresh = *block;
    stats_refresh(world, &fresh);
    assert_memory_equal(fresh.stats, block->stats, sizeof fresh.stats);
    assert_int_equal(fresh.hooked_count, block->hooked_count);
    for (int i = 0; i < block->hooked_count; i++) {
        const HookSource *kept = &block->hooked[i];
        assert_ptr_equal(fresh.hooked[i].traits, kept->traits);
        assert_int_equal(fresh.hooked[i].status, kept->status);
        assert_int_equal(fresh.hooked[i].power, kept->power);
        assert_int_equal(fresh.hooked[i].sustainer, kept->sustainer);
    }
    assert_int_equal(fresh.side, block->side);
    assert_int_equal(fresh.guise.form, block->guise.form);
    assert_false(block->guise_change.of_side || block->guise_change.of_form);
    bool is_listed = false;
    EACH (const CreatureHandle, handle, world->level.friends)
        is_listed |= handle->generation == stat_block_id(block);
    assert_int_equal(is_listed, side_is_heros(block->side));
}

void invariants_check(const Game *game) {
    const World *world = &game->world;
    StateReader reader = {world->content};
    if (!world_check(&reader, world))
        fail_msg("turn %d could not be loaded: %s", world->record.turn, reader.cause);
    assert_int_equal(world->jobs.waiting.count, 0);
    EACH_CREATURE (block, &world->level)
        check_creature(world, block);
    Scene built = {0};
    game_build_scene(game, &built);
    if (!scene_equal(&built, game_scene(game)))
        fail_msg("the events of turn %d do not add up to the scene", world->record.turn);
    scene_free(&built);
}
