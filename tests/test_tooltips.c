#include "game/scenario.h"
#include "support/fixtures.h"

#include <string.h>

#define RECORDS                                                                                              \
    "[status]\nid=t_dazed\nname=Dazed\nmodify=hit,-20\non_round=damage,poison,2\n"                           \
    "[power]\nid=900\nkey=t_blast\nname=Blast\nkind=spell\nschool=evocation\ncost=mana,20\n"                 \
    "conjure=14\ncooldown=4\ntarget=area\nrange=6\nradius=1\neffect=damage,fire,2d6+m\n"                     \
    "effect=status,t_dazed,3,chance=25\nempowered_radius=2\nsigil_text=wider\n"                              \
    "[power]\nid=901\nkey=t_finish\nname=Finish\neffect=damage,ice,target.hp/2,if=target.has(t_dazed)\n"     \
    "[item]\nid=t_vest\nname=Vest\nslot=body\nfatigue=10\nmodify=defense,5\nresist=fire,20\n"                \
    "grants=t_finish\n"                                                                                      \
    "[item]\nid=t_mail\nname=Mail\nslot=body\nfatigue=25\nmodify=defense,12\nprice=80\n"                     \
    "[monster]\nid=t_dummy\nname=Dummy\nai=still\nmax_hp=40\ndefense=25\nhit=60\nresist=ice,50\n"            \
    "power=t_blast\n"                                                                                        \
    "[scenario]\nrow=\"#########\"\nrow=\"#*@..a#b#\"\nrow=\"#########\"\nspawn=a,t_dummy\n"                 \
    "spawn=b,t_dummy\nknow=t_blast\nhero=m,7\ngive=t_vest,1\ndo=equip t_vest\n"

static const Point SIGIL = {1, 1}, FLOOR = {3, 1}, DUMMY = {5, 1}, HIDDEN_DUMMY = {7, 1};

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
    Tooltip tooltip;
} Stage;

static int set_stage(void **state) {
    Stage *stage = memory_alloc(1, sizeof *stage);
    stage->content = fixture_content(RECORDS);
    stage->run = scenario_start(stage->content, 1);
    Diagnostics failures = {0};
    while (scenario_step(stage->run, &failures))
        continue;
    fixture_expect_no_errors(&failures);
    stage->game = scenario_game(stage->run);
    *state = stage;
    return 0;
}

static int clear_stage(void **state) {
    Stage *stage = *state;
    scenario_free(stage->run);
    content_free(stage->content);
    free(stage);
    return 0;
}

static const char *fact(const Tooltip *tooltip, const char *label) {
    EACH (const TooltipFact, each, tooltip->facts)
        if (strcmp(each->label, label) == 0)
            return each->value;
    return "";
}

static void assert_says(const Tooltip *tooltip, const char *sentence) {
    EACH (const Line, line, tooltip->lines)
        if (strcmp(line->text, sentence) == 0)
            return;
    EACH (const Line, line, tooltip->lines)
        print_error("  %s\n", line->text);
    fail_msg("no line says '%s'", sentence);
}

static void a_power_states_the_numbers_of_its_plan(void **state) {
    Stage *stage = *state;
    PowerRef blast = fixture_find(stage->content, KIND_POWER, "t_blast");
    Plan plan;
    game_plan(stage->game, (Command){COMMAND_USE, DUMMY, blast}, &plan);
    assert_int_equal(plan.cost, 22);
    assert_int_equal(plan.conjure_ticks, 70);
    assert_int_equal(plan.victims.items[0].damage.low, 9);
    assert_int_equal(plan.victims.items[0].damage.high, 19);

    game_power_tooltip(stage->game, blast, &stage->tooltip);
    assert_string_equal(stage->tooltip.subtitle, "Evocation spell");
    assert_string_equal(fact(&stage->tooltip, "Mana"), "22");
    assert_string_equal(fact(&stage->tooltip, "Range"), "6");
    assert_string_equal(fact(&stage->tooltip, "Area"), "3×3");
    assert_string_equal(fact(&stage->tooltip, "Cooldown"), "4");
    assert_says(&stage->tooltip, "Winds up for 1.4 rounds.");
    assert_says(&stage->tooltip, "9–19 fire damage.");
    assert_says(&stage->tooltip, "25% chance: Dazed for 3 rounds.");
    assert_says(&stage->tooltip, "Dazed: -20 hit; each round, 2 poison damage.");
    assert_says(&stage->tooltip, "On a sigil: wider.");
}

static void every_power_of_the_base_game_states_its_cost(void **state) {
    Stage *stage = *state;
    int priced = 0;
    for (PowerRef power = 1; power <= content_count(stage->content, KIND_POWER); power++) {
        Plan plan;
        game_plan(stage->game, (Command){COMMAND_USE, DUMMY, power}, &plan);
        game_power_tooltip(stage->game, power, &stage->tooltip);
        if (plan.cost == 0)
            continue;
        assert_int_equal(strtol(stage->tooltip.facts.items[0].value, NULL, 10), plan.cost);
        priced++;
    }
    assert_true(priced > 1);
}

static void a_sigil_changes_the_numbers(void **state) {
    Stage *stage = *state;
    assert_true(game_cell_tooltip(stage->game, SIGIL, &stage->tooltip));
    assert_string_equal(fact(&stage->tooltip, "Charges"), "3");
    assert_int_equal(game_submit(stage->game, (Command){COMMAND_MOVE, {-1, 0}}), REFUSAL_NONE);
    game_power_tooltip(stage->game, fixture_find(stage->content, KIND_POWER, "t_blast"), &stage->tooltip);
    assert_string_equal(fact(&stage->tooltip, "Area"), "5×5");
    assert_says(&stage->tooltip, "Empowered: wider.");
}

static void what_depends_on_the_target_is_not_guessed(void **state) {
    Stage *stage = *state;
    game_power_tooltip(stage->game, fixture_find(stage->content, KIND_POWER, "t_finish"), &stage->tooltip);
    assert_says(&stage->tooltip, "Ice damage equal to half of the target's health if the target is Dazed.");
}

static void an_item_shows_every_difference(void **state) {
    Stage *stage = *state;
    game_item_tooltip(stage->game, fixture_find(stage->content, KIND_ITEM, "t_mail"), &stage->tooltip);
    assert_string_equal(fact(&stage->tooltip, "Price"), "80");
    assert_says(&stage->tooltip, "Compared with Vest.");
    assert_says(&stage->tooltip, "+12 defense (+7).");
    assert_says(&stage->tooltip, "+25% fatigue (+15%).");
    assert_says(&stage->tooltip, "-20% fire resistance without Vest.");
    assert_says(&stage->tooltip, "Lost: Grants Finish.");
}

static void a_creature_shows_the_odds_both_ways(void **state) {
    Stage *stage = *state;
    assert_true(game_cell_tooltip(stage->game, DUMMY, &stage->tooltip));
    assert_string_equal(fact(&stage->tooltip, "Health"), "40/40");
    assert_string_equal(fact(&stage->tooltip, "You hit"), "80%");
    assert_string_equal(fact(&stage->tooltip, "Hits you"), "93%");
    assert_says(&stage->tooltip, "+50% ice resistance.");
    assert_says(&stage->tooltip, "Blast: 1–9 fire damage, 25% chance: Dazed for 3 rounds.");
}

static void nothing_is_told_of_the_unseen_or_the_plain(void **state) {
    Stage *stage = *state;
    assert_false(game_cell_tooltip(stage->game, HIDDEN_DUMMY, &stage->tooltip));
    assert_false(game_cell_tooltip(stage->game, (Point){-1, 500}, &stage->tooltip));
    assert_false(game_cell_tooltip(stage->game, FLOOR, &stage->tooltip));
}

static void every_record_has_a_tooltip_and_none_changes_the_game(void **state) {
    static const struct {
        DefKind kind;
        void (*write)(const Game *, DefRef, Tooltip *);
    } writers[] = {{KIND_POWER, game_power_tooltip},
                   {KIND_ITEM, game_item_tooltip},
                   {KIND_STATUS, game_status_tooltip},
                   {KIND_DISCIPLINE, game_discipline_tooltip}};
    Stage *stage = *state;
    uint64_t before = game_hash(stage->game);
    for (int i = 0; i < COUNT_OF(writers); i++)
        for (DefRef ref = 1; ref <= content_count(stage->content, writers[i].kind); ref++) {
            writers[i].write(stage->game, ref, &stage->tooltip);
            assert_string_equal(stage->tooltip.title,
                                content_head(stage->content, writers[i].kind, ref)->name);
            assert_in_range(stage->tooltip.lines.count, 0, TOOLTIP_LINES - 1);
        }
    assert_int_equal(game_hash(stage->game), before);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_stage, clear_stage)

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(a_power_states_the_numbers_of_its_plan),
        STAGED(every_power_of_the_base_game_states_its_cost),
        STAGED(a_sigil_changes_the_numbers),
        STAGED(what_depends_on_the_target_is_not_guessed),
        STAGED(an_item_shows_every_difference),
        STAGED(a_creature_shows_the_odds_both_ways),
        STAGED(nothing_is_told_of_the_unseen_or_the_plain),
        STAGED(every_record_has_a_tooltip_and_none_changes_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
