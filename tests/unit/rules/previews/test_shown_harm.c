// What the player is shown of harm: painted cells, hazards that walkers do not avoid, and the log.
#include "game/aiming.h"
#include "support/english.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

#include <string.h>

static const char RECORDS[] =
    "[monster]\nid=t_post\nname=Post\nai=still\nmax_hp=500\n"
    "[power]\nkey=t_knell\ntarget=none\nradius=4\nconjure=90\naffects=hostile\n"
    "effect=damage,spirit,5,if=not target.terrain(belfry_felt)\n"
    "[monster]\nid=t_ringer\nrooted=1\npower=t_knell\n"
    "[power]\nkey=t_sow\ntarget=area\nrange=9\neffect=spawn,grove_mycelium\n"
    "[monster]\nid=t_sower\nai=still\non_round=spawn,grove_mycelium\n"
    "[power]\nkey=t_chain\nrange=9\nshape=chain\njumps=3\nradius=4\naffects=hostile\n"
    "effect=damage,lightning,10\neffect=resound,3,50\n"
    "[power]\nkey=t_flail\nname=Flail\ntarget=none\nradius=1\naffects=self,friendly\neffect=damage,physical,"
    "1\n"
    "[monster]\nid=t_flailer\nname=Flailer\nai=still\nmax_hp=500\non_round=power,t_flail\n"
    "[scenario]\nrow=\"########\"\nrow=\"#F@..ab#\"\nrow=\"########\"\nlegend=F,terrain,belfry_felt\n"
    "know=t_sow\nknow=t_chain\n";
static const Point FELT = {1, 1}, HERO = {2, 1}, BETWEEN = {3, 1}, FOE = {5, 1};

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
} Case;

static Case begin(const char *foe) {
    Arena arena = {0};
    Case test = {fixture_content(text_format(&arena, "%sspawn=a,%s\nspawn=b,%s\n", RECORDS, foe, foe))};
    arena_free(&arena);
    test.run = scenario_start(test.content, content_count(test.content, KIND_SCENARIO));
    test.game = scenario_game(test.run);
    return test;
}

static void end(const Case *test) {
    scenario_free(test->run);
    content_free(test->content);
}

static void wait_turns(const Case *test, int turns) {
    for (int i = 0; i < turns; i++)
        assert_int_equal(game_submit(test->game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
}

static void use(const Case *test, const char *power, Point at) {
    Command command = game_use_at(test->game, fixture_find(test->content, KIND_POWER, power), at);
    assert_int_equal(game_submit(test->game, command), REFUSAL_NONE);
}

static const CellView *shown(const Case *test, Point at) {
    return scene_cell(game_scene(test->game), at);
}

static bool has_logged(const Case *test, const char *words) {
    for (int age = 0; scene_log_line(game_scene(test->game), age); age++)
        if (strstr(english(*scene_log_line(game_scene(test->game), age)), words))
            return true;
    return false;
}

static void ground_that_shelters_is_not_painted(void **state) {
    (void)state;
    Case test = begin("t_ringer");
    wait_turns(&test, 2);
    assert_true(shown(&test, HERO)->danger_at);
    assert_false(shown(&test, FELT)->danger_at);
    end(&test);
}

static void a_hazard_hurts_or_not_by_whose_it_is(void **state) {
    (void)state;
    Case test = begin("t_sower");
    use(&test, "t_sow", BETWEEN);
    wait_turns(&test, 1);
    assert_true(shown(&test, BETWEEN)->hazard);
    assert_false(shown(&test, BETWEEN)->hurts);
    assert_true(shown(&test, FOE)->hurts);
    end(&test);
}

static void the_echo_of_a_chain_keeps_to_its_cell_and_leaves_no_paint(void **state) {
    (void)state;
    Case test = begin("t_post");
    use(&test, "t_chain", FOE);
    assert_true(shown(&test, FOE)->danger_at);
    assert_false(shown(&test, HERO)->danger_at);
    wait_turns(&test, 4);
    assert_int_equal(scene_actor_at(game_scene(test.game), FOE)->hp, 485);
    EACH_POINT (at, scene_bounds(game_scene(test.game)))
        assert_false(shown(&test, at)->danger_at);
    end(&test);
}

static void the_log_tells_a_creature_from_its_namesake(void **state) {
    (void)state;
    Case test = begin("t_flailer");
    wait_turns(&test, 2);
    assert_true(has_logged(&test, "hits another Flailer"));
    assert_true(has_logged(&test, "The Flailer takes 1 damage (Flail)."));
    assert_false(has_logged(&test, "hits the Flailer"));
    end(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_that_shelters_is_not_painted),
        cmocka_unit_test(a_hazard_hurts_or_not_by_whose_it_is),
        cmocka_unit_test(the_echo_of_a_chain_keeps_to_its_cell_and_leaves_no_paint),
        cmocka_unit_test(the_log_tells_a_creature_from_its_namesake)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
