// Charges come back as a plain counter and timer would bring them, and the HUD is told the counts.
#include "game/game_state.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

static void charges_match_a_counter_and_a_timer(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Rng rng = rng_stream(seed, "charges");
        int most = rng_between(&rng, 1, 5);
        Tick period = rng_between(&rng, 1, 4) * ROUND_TICKS;
        StatBlock block = {0};
        Charges model = {most};
        for (Tick now = 0; now < 3000; now++) {
            if (model.next_in && !--model.next_in && ++model.left < most)
                model.next_in = period;
            if (model.left && rng_percent(&rng, 1)) {
                stat_block_spend_charge(&block, 1, most, period, now);
                model = (Charges){model.left - 1, model.next_in ? model.next_in : period};
            }
            Charges charges = stat_block_charges(&block, 1, most, now);
            assert_int_equal(charges.left, model.left);
            assert_int_equal(charges.next_in, model.next_in);
            assert_int_equal(stat_block_cooldown_rounds(&block, 1, now),
                             model.left ? 0 : rounds_until(model.next_in, 0));
        }
        stat_block_free(&block);
    }
}

static void the_hud_has_stacks_and_charges_and_no_endless_timer(void **state) {
    (void)state;
    Content *content = fixture_content(
        "[status]\nid=t_pile\nmax_stacks=5\n"
        "[power]\nkey=t_heap\ntarget=self\ncharges=3\ncooldown=9\neffect=status,t_pile,forever\n"
        "[scenario]\nrow=\"###\"\nrow=\"#@#\"\nrow=\"###\"\nknow=t_heap\n");
    ScenarioRun *run = scenario_start(content, 1);
    Game *game = scenario_game(run);
    PowerRef power = fixture_find(content, KIND_POWER, "t_heap");
    for (int uses = 1; uses <= 3; uses++) {
        assert_int_equal(game_submit(game, (Command){COMMAND_USE, .power = power}), REFUSAL_NONE);
        HeroView hero;
        game_hero(game, &hero);
        assert_int_equal(hero.conditions.items[0].stacks, uses);
        assert_int_equal(hero.conditions.items[0].rounds, 0);
        assert_int_equal(game_power(game, power).charges, 3 - uses);
        assert_int_equal(game_power(game, power).next_charge, 9 - uses);
    }
    scenario_free(run);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(charges_match_a_counter_and_a_timer),
                                       cmocka_unit_test(the_hud_has_stacks_and_charges_and_no_endless_timer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
