#include "base/field.h"
#include "support/card_text.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

#include <string.h>

#define RECORDS                                                                                              \
    "[status]\nid=t_dazed\nname=Dazed\nmodify=hit,-20\non_round=damage,poison,2\n"                           \
    "[power]\nid=900\nkey=t_blast\nname=Blast\nkind=spell\nschool=evocation\ncost=mana,20\n"                 \
    "conjure=14\ncooldown=4\ntarget=area\nrange=6\nradius=1\neffect=damage,fire,2d6+m\n"                     \
    "effect=status,t_dazed,3,chance=25\nempowered_radius=2\nsigil_text=wider\n"                              \
    "[power]\nid=901\nkey=t_finish\nname=Finish\neffect=damage,ice,target.hp/2,if=target.has(t_dazed)\n"     \
    "[power]\nid=902\nkey=t_jolt\neffect=damage,fire,5\neffect=push,1\neffect=status,t_dazed,3\n"            \
    "empowered_effect=heal,4,to=self\nfalloff=10\nradius=1\nempowered_falloff=30\n"                          \
    "[item]\nid=t_vest\nname=Vest\nslot=body\nfatigue=10\nmodify=defense,5\nresist=fire,20\n"                \
    "grants=t_finish\n"                                                                                      \
    "[item]\nid=t_mail\nname=Mail\nslot=body\nfatigue=25\nmodify=defense,12\nprice=80\n"                     \
    "[monster]\nid=t_dummy\nname=Dummy\nrooted=1\nsilenced=1\nmax_hp=40\ndefense=25\nhit=60\nresist=ice,"    \
    "50\n"                                                                                                   \
    "power=t_blast\n"                                                                                        \
    "[scenario]\nrow=\"#########\"\nrow=\"#*@..a#b#\"\nrow=\"#########\"\nspawn=a,t_dummy\n"                 \
    "spawn=b,t_dummy\nknow=t_blast\nhero=m,7\ngive=t_vest,1\ndo=equip t_vest\n"

static const Point SIGIL = {1, 1}, FLOOR = {3, 1}, DUMMY = {5, 1}, HIDDEN_DUMMY = {7, 1};

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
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

static void assert_lines(Card card, const char *const *lines) {
    CardText shown = card_text(card);
    for (; *lines; lines++) {
        const char *found = strstr(shown.text, *lines);
        if (!found || found == shown.text || found[-1] != '\n' || found[strlen(*lines)] != '\n')
            fail_msg("no line says '%s' in:\n%s", *lines, shown.text);
    }
}

static Card power_card(const Stage *stage, const char *key) {
    return card_of_power(stage->game, fixture_find(stage->content, KIND_POWER, key));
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
    assert_lines(power_card(stage, "t_blast"),
                 NAMES("Evocation spell", "Mana=22", "Range=6", "Area=3×3", "Cooldown=4",
                       "Winds up for 1.4 rounds.", "Deals 9–19 fire damage to everyone hit.",
                       "Puts Dazed on everyone hit for 3 rounds (25% chance).",
                       "Dazed: -20 hit. Each round: Deals 2 poison damage to the bearer.",
                       "On a sigil: wider. Area: 5×5 disc."));
}

static void a_sigil_tells_only_what_it_changes(void **state) {
    assert_lines(power_card(*state, "t_jolt"),
                 NAMES("On a sigil: Instead: Each cell from the centre takes off another 30% of the full "
                       "damage. Also: Heals you for 4, once for each creature hit."));
}

static void every_power_of_the_base_game_states_its_cost(void **state) {
    Stage *stage = *state;
    int priced = 0;
    for (PowerRef power = 1; power <= content_count(stage->content, KIND_POWER); power++) {
        Plan plan;
        game_plan(stage->game, (Command){COMMAND_USE, DUMMY, power}, &plan);
        if (plan.cost == 0)
            continue;
        Card card = card_of_power(stage->game, power);
        assert_int_equal(card.facts.items[0].value.low, plan.cost);
        card_free(&card);
        priced++;
    }
    assert_true(priced > 1);
}

static void a_sigil_changes_the_numbers(void **state) {
    Stage *stage = *state;
    card_expect_line(card_of_cell(stage->game, SIGIL), "Charges=3");
    assert_int_equal(game_submit(stage->game, (Command){COMMAND_MOVE, {-1, 0}}), REFUSAL_NONE);
    assert_lines(power_card(stage, "t_blast"), NAMES("Area=5×5 disc", "Empowered: wider."));
    card_expect_line(power_card(stage, "t_jolt"), // which the hero does not know
                     "Each cell from the centre takes off another 10% of the full damage.");
}

static void what_depends_on_the_target_is_not_guessed(void **state) {
    card_expect_line(
        power_card(*state, "t_finish"),
        "Deals ice damage to the target equal to half of the target's health if the target has Dazed.");
}

static void an_item_shows_every_difference(void **state) {
    Stage *stage = *state;
    assert_lines(card_of_item(stage->game, fixture_find(stage->content, KIND_ITEM, "t_mail")),
                 NAMES("Price=80", "Rival=Vest", "Defense: +12, better than +5.",
                       "Fatigue: +25%, worse than +10%.", "Fire resistance: –, worse than +20%.",
                       "You would no longer have this from Vest:\nGrants Finish."));
}

static void a_creature_shows_the_odds_both_ways(void **state) {
    Stage *stage = *state;
    assert_lines(card_of_cell(stage->game, DUMMY),
                 NAMES("Health=40/40", "Turn time=As yours", "You hit=80%", "Hits you=93%",
                       "+50% ice resistance.",
                       "Blast: Deals 1–9 fire damage to you. Puts Dazed on you for 3 rounds (25% chance)."));
}

static void nothing_is_told_of_the_unseen_or_the_plain(void **state) {
    Stage *stage = *state;
    const Point cells[] = {HIDDEN_DUMMY, {-1, 500}, FLOOR};
    for (int i = 0; i < COUNT_OF(cells); i++)
        assert_string_equal(card_text(card_of_cell(stage->game, cells[i])).text, "\n\n");
}

static void every_record_has_a_tooltip_and_none_changes_the_game(void **state) {
    static const struct {
        DefKind kind;
        Card (*write)(const Game *, DefRef);
    } writers[] = {{KIND_POWER, card_of_power},
                   {KIND_ITEM, card_of_item},
                   {KIND_STATUS, card_of_status},
                   {KIND_DISCIPLINE, card_of_discipline}};
    Stage *stage = *state;
    uint64_t before = game_hash(stage->game);
    for (int i = 0; i < COUNT_OF(writers); i++)
        for (DefRef ref = 1; ref <= content_count(stage->content, writers[i].kind); ref++)
            card_expect_line(writers[i].write(stage->game, ref),
                             content_head(stage->content, writers[i].kind, ref)->name);
    assert_int_equal(game_hash(stage->game), before);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_stage, clear_stage)

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(a_power_states_the_numbers_of_its_plan),
        STAGED(a_sigil_tells_only_what_it_changes),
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
