// What the player is told of a stake, and what a modder is told of a wrong one.
#include "support/card_text.h"
#include "support/english.h"
#include "support/mods.h"
#include "text/tooltips/creature.h"
#include "tools/scenario/scenario.h"

#include <string.h>

static const char RECORDS[] =
    "[power]\nkey=t_rite\nname=Slow Rite\ntarget=self\nconjure=200\neffect=heal,1\n"
    "[monster]\nid=t_idol\nname=Idol\nstake=stop\nperil=t_rite\non_won=xp,77\non_lost=damage,fire,13\n"
    "[monster]\nid=t_guard\nrooted=1\n[hint]\nid=t_stop\nnotices=stop\ndescription=Stop it.\n"
    "[scenario]\nrow=\"########\"\nrow=\"#..gggg#\"\nrow=\"#@.iggg#\"\nrow=\"#..gggg#\"\nrow=\"########\"\n"
    "together=true\nspawn=g,t_guard\nspawn=i,t_idol\n"
    "[scenario]\nrow=\"#######\"\nrow=\"#@.g#i#\"\nrow=\"#######\"\n"
    "together=true\nspawn=g,t_guard\nspawn=i,t_idol,asleep\n";

static void a_distant_rite_stays_on_a_crowded_timeline(void **state) {
    ScenarioRun *run = scenario_start(*state, 1);
    Game *game = scenario_game(run);
    assert_int_equal(game_submit(game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
    TimelineView timeline;
    game_timeline(game, NULL, &timeline);
    assert_int_equal(timeline.count, TIMELINE_ENTRIES);
    const TimelineEntry *last = &timeline.items[timeline.count - 1];
    assert_int_equal(last->power, fixture_find(*state, KIND_POWER, "t_rite"));
    assert_int_equal(last->at, scene_actor(game_scene(game), last->actor)->lands_at);
    scenario_free(run);
}

static void a_stake_has_a_hint_and_a_card_with_both_outcomes(void **state) {
    ScenarioRun *run = scenario_start(*state, 1);
    HintRef hints[MOST_HINTS];
    int count = game_hints(scenario_game(run), hints, MOST_HINTS);
    assert_true(refs_index(hints, count, fixture_find(*state, KIND_HINT, "t_stop")) >= 0);
    CardText card =
        card_text(card_of_monster(scenario_game(run), fixture_find(*state, KIND_MONSTER, "t_idol")));
    assert_non_null(strstr(card.text, "Slow Rite in 20 rounds"));
    assert_non_null(strstr(card.text, "If you succeed: Gives you 77 experience."));
    assert_non_null(strstr(card.text, "If you fail: Deals 13 fire damage to you."));
    scenario_free(run);
}

static void a_rite_that_begins_out_of_sight_is_announced(void **state) {
    ScenarioRun *run = scenario_start(*state, 2);
    for (int turn = 0; turn < 2; turn++)
        assert_int_equal(game_submit(scenario_game(run), (Command){COMMAND_WAIT}), REFUSAL_NONE);
    assert_true(log_says(scenario_game(run), "Out of sight, the Idol begins Slow Rite!"));
    scenario_free(run);
}

static void mistakes_are_named(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"[monster]\nid=t_a\nstake=protect", "a.txt:3", "needs side=ally and ai=still"},
        {"[monster]\nid=t_a\nstake=stop", "a.txt:3", "needs a 'peril'"},
        {"[monster]\nid=t_a\non_won=xp,1", "a.txt:3", "'on_won' needs stake="},
        {"[theme]\nid=crypt\nstake+=rat", "a.txt:3", "'rat' needs stake="},
        {"[monster]\nid=t_a\n[pack]\nid=t_b\nfloor=crypt_1\nmember=t_a", "a.txt:5",
         "never comes to 'crypt_1'"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Modded modded = modded_load(CASES[i][0], NULL);
        modded_expect(&modded, CASES[i][1], CASES[i][2]);
        modded_free(&modded);
    }
}

static int load(void **state) {
    *state = fixture_content(RECORDS);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_distant_rite_stays_on_a_crowded_timeline),
        cmocka_unit_test(a_stake_has_a_hint_and_a_card_with_both_outcomes),
        cmocka_unit_test(a_rite_that_begins_out_of_sight_is_announced),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, load, fixture_teardown);
}
