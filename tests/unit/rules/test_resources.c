// Resources that mods add: their limits in random play, their saves, and the mistakes that can be made.
#include "protocol/refusals.h"
#include "support/mods.h"
#include "support/skirmish.h"

static const char RECORDS[] = "[resource]\nid=t_heat\nmax=40\nstart=7\ninnate=true\nrests=false\ngain=3\n"
                              "decay=t_heat/8\non_hit=restore,t_heat,9\non_hurt=drain,t_heat,3\n"
                              "[resource]\nid=t_unused\n"
                              "[power]\nkey=t_vent\nrange=4\ncost=t_heat,12\neffect=damage,fire,t_heat\n"
                              "[power]\nkey=t_bank\nuse=sustained\ntarget=none\nupkeep=t_heat,10\n";

static Game *start_fight(const Content *content, uint64_t seed) {
    Rng rng = rng_stream(seed, "fight");
    Blueprint room = skirmish_room(content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    for (int i = 0; i < 3; i++)
        skirmish_add_monster(content, &room, fixture_find(content, KIND_MONSTER, "rat"), 4, &rng);
    Game *game = skirmish_start(content, &room, seed);
    skirmish_set_stat(game, STAT_MAX_HP, 100000);
    skirmish_teach(game, fixture_find(content, KIND_POWER, "t_vent"));
    skirmish_teach(game, fixture_find(content, KIND_POWER, "t_bank"));
    return game;
}

static void pools_keep_within_their_limits_and_survive_saving(void **state) {
    (void)state;
    Content *content = fixture_content(RECORDS);
    Pool heat = fixture_find(content, KIND_RESOURCE, "t_heat") - 1;
    Pool unused = fixture_find(content, KIND_RESOURCE, "t_unused") - 1;
    int shortages = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Rng rng = rng_stream(seed, "commands");
        Game *game = start_fight(content, seed);
        for (int turn = 0; turn < 40; turn++) {
            PowerRef power = fixture_find(content, KIND_POWER, rng_below(&rng, 4) ? "t_vent" : "t_bank");
            Refusal refusal = game_submit(game, skirmish_random_use(game, power, &rng));
            shortages += refusal_is_shortage(refusal) && refusal_pool(refusal) == heat;
            game_submit(game, (Command){COMMAND_WAIT});
            EACH_CREATURE (block, &game->world.level) {
                assert_in_range(block->pools[heat], 0, stat_block_max(block, heat));
                assert_int_equal(stat_block_max(block, heat) + stat_block_reserved(block, heat), 40);
                assert_int_equal(stat_block_max(block, unused), 0);
            }
            StatBlock before = *world_hero(&game->world);
            game = skirmish_reload(game);
            assert_memory_equal(world_hero(&game->world)->pools, before.pools, sizeof before.pools);
            assert_memory_equal(world_hero(&game->world)->stats, before.stats, sizeof before.stats);
        }
        game_free(game);
    }
    assert_true(shortages > 0);
    content_free(content);
}

static void mistakes_are_reported_at_their_place(void **state) {
    (void)state;
    static const char *const MISTAKES[][3] = {
        {"[resource]\nid=fury\n[monster]\nid=imp2\nmax_fuyr=3", ":5:1:", "did you mean 'max_fury'?"},
        {"[resource]\nid=fury\n[power]\nkey=zap\ncost=fuyr,3", ":5:6:", "did you mean 'fury'?"},
        {"[monster]\nid=imp2\nmax_mana=-1", ":3:10:", "which is negative"},
        {"[monster]\nid=imp2\nlacks=health", ":3:7:", "no creature can lack health"},
        {"[resource]\nid=gold", ":2:4:", "already a name in formulas"},
        {"[resource]\nid=focus", ":2:4:", "already the name of a stat"},
        {"[resource]\nid=health\nremove=true", "error", "must be 'health'"},
        {"[resource]\nid=a1\n[resource]\nid=a2\n[resource]\nid=a3\n[resource]\nid=a4\n[resource]\nid=a5\n"
         "[resource]\nid=a6",
         ":11:1:", "at most 10 [resource]"}};
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Modded modded = modded_load(MISTAKES[i][0], NULL);
        modded_expect(&modded, MISTAKES[i][1], MISTAKES[i][2]);
        modded_free(&modded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(pools_keep_within_their_limits_and_survive_saving),
                                       cmocka_unit_test(mistakes_are_reported_at_their_place)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
