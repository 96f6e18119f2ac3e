// Numbers that are formulas: what previews and cards say of them.
#include "game/game_state.h"
#include "protocol/refusals.h"
#include "support/card_text.h"
#include "support/english.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

#include <string.h>

// The hero knows `act`, and stands in a row of posts.
#define STAGE                                                                                                \
    "[monster]\nid=post\nai=still\nmax_hp=1000\n"                                                            \
    "[scenario]\nrow=\"##########\"\nrow=\"#@aaaaaaa#\"\nrow=\"##########\"\nspawn=a,post\nknow=act\n"       \
    "hero=level,10\n[power]\nkey=act\n"

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
    PowerRef act;
} Stage;

static Stage stage_start(const char *records) {
    Stage stage = {fixture_content(records)};
    stage.run = scenario_start(stage.content, 1);
    stage.game = scenario_game(stage.run);
    stage.act = fixture_find(stage.content, KIND_POWER, "act");
    return stage;
}

static void stage_free(Stage *stage) {
    scenario_free(stage->run);
    content_free(stage->content);
}

static void expect_on_card(const Stage *stage, const char *words) {
    CardText card = card_text(card_of_power(stage->game, stage->act));
    if (!strstr(card.text, words))
        fail_msg("no '%s' in:\n%s", words, card.text);
}

static void a_power_without_formulas_is_its_definition(void **state) {
    (void)state;
    Stage stage = stage_start(STAGE "radius=2*2\neffect=heal,level");
    assert_ptr_equal(game_power_now(stage.game, 0, stage.act), content_power(stage.content, stage.act));
    assert_int_equal(content_power(stage.content, stage.act)->radius, 4);
    stage_free(&stage);
}

static void a_card_gives_the_number_and_how_it_varies(void **state) {
    (void)state;
    Stage stage = stage_start(STAGE "radius=1+level/5\nrange=level*9\nneeds=hp<max_hp\nwhy=You are unhurt.\n"
                                    "modify=armour,level/2\neffect=heal,4,chance=level*3");
    expect_on_card(&stage, "Area=7×7 disc");
    expect_on_card(&stage, "Range=12");
    expect_on_card(&stage, "Its radius is 1, plus a fifth of your level.");
    expect_on_card(&stage, "30% chance now: 3 times your level");
    expect_on_card(&stage, "+5 damage reduction now (half of your level)");
    expect_on_card(&stage, "Can be used if");
    Refusal refusal = game_power(stage.game, stage.act).refusal;
    Arena arena = {0};
    assert_string_equal(english(msg_power_refusal(&arena, game_content(stage.game), refusal,
                                                  game_power_now(stage.game, 0, stage.act))),
                        "You are unhurt.");
    arena_free(&arena);
    stage_free(&stage);
}

// Every number changes with the clock, so it differs between the start of the wind-up and the landing.
static void a_preview_is_exact_though_the_numbers_move(void **state) {
    (void)state;
    Stage stage =
        stage_start(STAGE "handler=missile\ntarget=area\naffects=hostile\nrange=7\nconjure=10+clock%23\n"
                          "radius=clock%7-2\nfalloff=clock%31\nflight=1+clock%5\ndelay=10+clock%13\n"
                          "effect=damage,spirit,10");
    const Level *level = &stage.game->world.level;
    Rng rng = rng_stream(1, "varying");
    Plan *plan = memory_alloc(1, sizeof *plan);
    for (int cast = 0; cast < 60; cast++) {
        Command use = {COMMAND_USE, {2 + rng_below(&rng, 7), 1}, stage.act};
        game_plan(stage.game, use, plan);
        int expected[9];
        for (int x = 2; x < COUNT_OF(expected); x++)
            expected[x] = level_creature_at(level, (Point){x, 1})->pools[POOL_HEALTH];
        EACH (const Victim, victim, plan->victims)
            expected[victim->at.x] -= victim->damage.low;
        Tick ready_at = stage.game->world.clock + plan_takes(plan);
        assert_int_equal(game_submit(stage.game, use), REFUSAL_NONE);
        assert_int_equal(stage.game->world.clock, ready_at);
        for (int x = 2; x < COUNT_OF(expected); x++)
            assert_int_equal(level_creature_at(level, (Point){x, 1})->pools[POOL_HEALTH], expected[x]);
    }
    free(plan);
    stage_free(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_power_without_formulas_is_its_definition),
                                       cmocka_unit_test(a_card_gives_the_number_and_how_it_varies),
                                       cmocka_unit_test(a_preview_is_exact_though_the_numbers_move)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
