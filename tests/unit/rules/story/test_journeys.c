// Travel and explore never walk into known harm, always end, and still let a mouse dodge.
#include "support/skirmish.h"
#include "tools/scenario/scenario.h"

static const char RECORDS[] =
    "[power]\nkey=t_stomp\ntarget=area\nrange=9\nradius=1\nconjure=90\neffect=damage,fire,9\n"
    "[monster]\nid=statue\nai=still\n"
    "[monster]\nid=stomper\npower=t_stomp\nrooted=1\n";

static Point hero_at(const Game *game) {
    return world_hero(&game->world)->at;
}

static Refusal travel_by(Game *game, int across, int down) {
    return game_submit(game, (Command){COMMAND_TRAVEL, point_add(hero_at(game), (Point){across, down})});
}

static bool is_in_danger(const Game *game) {
    return scene_cell(game_scene(game), hero_at(game))->danger_at != 0;
}

static void clicks_lead_out_of_a_telegraph_and_round_it(void **state) {
    Blueprint room = skirmish_room(*state, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    VEC_PUSH(room.placements, (Placement){KIND_MONSTER,
                                          fixture_find(*state, KIND_MONSTER, "stomper"),
                                          {room.entry.x, 1},
                                          1,
                                          AWARE_HUNTING});
    Game *game = skirmish_start(*state, &room, 1);
    game_submit(game, (Command){COMMAND_WAIT});
    assert_true(is_in_danger(game));
    assert_int_equal(travel_by(game, 2, 0), REFUSAL_NONE);
    assert_int_equal(travel_by(game, 1, 0), REFUSAL_NONE);
    assert_false(is_in_danger(game));
    assert_int_equal(travel_by(game, -4, 0), REFUSAL_NONE);
    assert_false(is_in_danger(game));
    assert_int_equal(travel_by(game, -1, 0), REFUSAL_NONE); // a click on the next cell is meant
    assert_true(is_in_danger(game));
    game_free(game);
}

static void journeys_over_cluttered_ground_end_unharmed(void **state) {
    int steps = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Rng rng = rng_stream(seed, "journeys");
        Blueprint room = skirmish_room(*state, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
        for (int i = 0; i < 2; i++)
            skirmish_clutter(*state, &room, &rng);
        Game *game = skirmish_start(*state, &room, seed);
        for (int i = 0; i < 8; i++) {
            int across = rng_between(&rng, -6, 6);
            travel_by(game, across, rng_between(&rng, -4, 4));
            game_submit(game, (Command){COMMAND_EXPLORE});
            assert_int_equal(world_hero(&game->world)->pools[POOL_HEALTH], 100);
        }
        steps += game_run(game).turn;
        game_free(game);
    }
    assert_true(steps > 1000);
}

static void a_sleeper_stops_a_walk_only_the_first_time(void **state) {
    Blueprint room = skirmish_room(*state, 30, 7);
    VEC_PUSH(
        room.placements,
        (Placement){KIND_MONSTER, fixture_find(*state, KIND_MONSTER, "statue"), {27, 1}, 1, AWARE_ASLEEP});
    Game *game = skirmish_start(*state, &room, 1);
    Point start = hero_at(game);
    travel_by(game, 7, 0);
    assert_true(hero_at(game).x < start.x + 7);
    game_submit(game, (Command){COMMAND_TRAVEL, start});
    assert_int_equal(game_scene(game)->actors.count, 1);
    travel_by(game, 7, 0);
    assert_int_equal(hero_at(game).x, start.x + 7);
    game_free(game);
}

static int load_content(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

static void a_hazard_that_has_run_out_unseen_bars_no_route(void **state) {
    (void)state;
    Content *content = fixture_content(
        "[hazard]\nid=slick\nduration=9\n[scenario]\nrow=\"########\"\nrow=\"#@....s#\"\nrow=\"#.####.#\"\n"
        "row=\"#.####.#\"\nrow=\"########\"\nlegend=s,hazard,slick\n");
    ScenarioRun *run = scenario_start(content, 1);
    Game *game = scenario_game(run);
    Point slick = {6, 1};
    assert_int_equal(travel_by(game, 0, 2), REFUSAL_NONE);
    assert_int_equal(scene_cell(game_scene(game), slick)->sight, SIGHT_REMEMBERED);
    Point steps[9];
    assert_int_equal(game_route(game, slick, steps, COUNT_OF(steps)), 0);
    for (int round = 0; round < 9; round++)
        game_submit(game, (Command){COMMAND_WAIT});
    assert_int_equal(scene_cell(game_scene(game), slick)->hazard, 0);
    assert_true(game_route(game, slick, steps, COUNT_OF(steps)) > 0);
    scenario_free(run);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(clicks_lead_out_of_a_telegraph_and_round_it),
                                       cmocka_unit_test(a_hazard_that_has_run_out_unseen_bars_no_route),
                                       cmocka_unit_test(a_sleeper_stops_a_walk_only_the_first_time),
                                       cmocka_unit_test(journeys_over_cluttered_ground_end_unharmed)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
