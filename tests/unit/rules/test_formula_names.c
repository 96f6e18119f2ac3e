// Every name in formulas can be written and put into words, and a player's estimates come from the rules' own
// evaluation without giving anything away. A name with no evaluation does not compile.
#include "base/formula_step.h"
#include "content/load/formula_names.h"
#include "game/game_state.h"
#include "rules/combat/stats.h"
#include "support/fixtures.h"
#include "text/tooltips/formulas/symbol_words.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>

// The hero sees `a`, but neither the invisible `b`, nor `c` behind the wall, nor the trap.
static const char SCENE[] =
    "[monster]\nid=seen\nai=still\nmax_hp=30\np=4\nper_level=p,2\ngear=club\npower=thick\n"
    "[item]\nid=club\nslot=weapon\nmodify=p,3\n[power]\nkey=thick\nuse=passive\nmodify=resist_fire,150\n"
    "[monster]\nid=unseen\nai=still\ninvisible=1\n[hazard]\nid=secret\nhidden=true\npower=nudge\n"
    "[power]\nkey=nudge\neffect=damage,spirit,1\n[mark]\nid=spot\n"
    "[scenario]\nrow=\"##########\"\nrow=\"#@.a.b^#c#\"\nrow=\"##########\"\nlegend=^,hazard,secret\n"
    "spawn=a,seen\nspawn=b,unseen\nspawn=c,seen\nknow=nudge\nhero=m,7\n";

static void every_kind_of_name_has_a_spelling_and_a_wording(void **state) {
    (void)state;
    Content *content = fixture_content(SCENE);
    ScenarioRun *run = scenario_start(content, 1);
    const World *world = &scenario_game(run)->world;
    Arena arena = {0};
    Perspective perspective = perspective_of(&arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);
    for (SymbolKind kind = 0; kind < SYMBOL_KIND_COUNT; kind++) {
        const SymbolInfo *info = SYMBOLS;
        while (info->name && info->kind != kind)
            info++;
        if (!info->name && kind != SYMBOL_STAT && kind != SYMBOL_POOL)
            fail_msg("SymbolKind %d is not in SYMBOLS", kind);
        FormulaStep step = {OP_SYMBOL, .symbol = {(int)kind, SUBJECT_TARGET, 1}};
        if (!symbol_has_state(step.symbol) &&
            message_is_empty(
                symbol_quantity(&perspective, &(Formula){.steps = &step, .step_count = 1, .text = ""})))
            fail_msg("'%s' has no wording in text/tooltips/formulas/symbol_words.c", info->name);
    }
    arena_free(&arena);
    scenario_free(run);
    content_free(content);
}

static void an_estimate_is_the_truth_less_what_is_hidden(void **state) {
    (void)state;
    static const struct {
        const char *formula;
        int truth, estimate;
    } CASES[] = {{"m+target.hp+distance", 39, 39},
                 {"knows(nudge)+target.is(seen)+target.x", 5, 5},
                 {"target.p+target.resist_fire", 107, 107},
                 {"creatures(seen)", 2, 1},
                 {"creatures(unseen)", 1, 0},
                 {"near(unseen,9)+near(seen,9)", 3, 1},
                 {"target.allies(9)", 1, 0},
                 {"hazard(6,1)", 1, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char records[sizeof SCENE + 200];
        snprintf(records, sizeof records, "%s[power]\nkey=probe\neffect=heal,%s\n", SCENE, CASES[i].formula);
        Content *content = fixture_content(records);
        ScenarioRun *run = scenario_start(content, 1);
        const Game *game = scenario_game(run);
        const World *world = &game->world;
        const Formula *formula =
            &content_power(content, fixture_find(content, KIND_POWER, "probe"))->effects.items[0].amount;
        const ActorView *foe = scene_actor_at(game_scene(game), (Point){3, 1});
        int stats[STAT_COUNT];
        stats_of_monster(world, foe->monster, 1, stats);
        Situation situation = {
            {scene_actor_at(game_scene(game), world_hero(world)->at), world_hero(world)->stats},
            {foe, stats}};
        Subjects real = symbols_about(world, world_hero(world), level_creature_at(&world->level, foe->at));
        assert_int_equal(symbols_value(formula, &real), CASES[i].truth);
        assert_int_equal(game_estimate(game, formula, &situation).low, CASES[i].estimate);
        scenario_free(run);
        content_free(content);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_kind_of_name_has_a_spelling_and_a_wording),
                                       cmocka_unit_test(an_estimate_is_the_truth_less_what_is_hidden)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
