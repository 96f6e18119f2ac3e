// Marks beyond what a scenario can ask: errors, previews, views, other floors, arenas and the bot.
#include "content/load/load.h"
#include "game/floors.h"
#include "game/game_state.h"
#include "rules/combat/progress.h"
#include "rules/effects/effect_types.h"
#include "rules/moments.h"
#include "rules/names/marks.h"
#include "support/fixtures.h"
#include "tools/bot/bot.h"
#include "tools/scenario/scenario.h"

#include <string.h>

static const char RECORDS[] =
    "[mark]\nid=spot\n[mark]\nid=prey\nholds=creature\n[mark]\nid=past\nkeeps=5\nrecalls=oldest\nduration=7\n"
    "[mark]\nid=t_tally\nholds=number\nper_floor=true\n[mark]\nid=t_floors\nholds=number\n"
    "[power]\nkey=t_roamer\nuse=passive\non_floor=mark,t_floors,mark(t_floors)+1\n"
    "[monster]\nid=post\nai=still\nmax_hp=500\n"
    "[power]\nkey=t_spot\ntarget=area\nrange=9\neffect=mark,spot\n"
    "[power]\nkey=t_go\ntarget=self\neffect=teleport,at=spot\n"
    "[power]\nkey=t_choose\nrange=9\neffect=mark,prey\n"
    "[power]\nkey=t_prick\ntarget=self\neffect=damage,spirit,40,to=prey\n"
    "[scenario]\nrow=\"##########\"\nrow=\"#@....a..#\"\nrow=\"##########\"\nspawn=a,post\n"
    "know=t_spot\nknow=t_go\nknow=t_choose\nknow=t_prick\n";
static const Point SPOT = {4, 1}, POST = {6, 1};

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
} Case;

static int begin(void **state) {
    Case *test = *state = memory_alloc(1, sizeof *test);
    test->content = fixture_content(RECORDS);
    test->run = scenario_start(test->content, 1);
    test->game = scenario_game(test->run);
    return 0;
}

static int end(void **state) {
    Case *test = *state;
    scenario_free(test->run);
    content_free(test->content);
    free(test);
    return 0;
}

static Command use_of(const Case *test, const char *power, Point at) {
    return (Command){COMMAND_USE, at, fixture_find(test->content, KIND_POWER, power)};
}

static void use(const Case *test, const char *power, Point at) {
    assert_int_equal(game_submit(test->game, use_of(test, power, at)), REFUSAL_NONE);
}

static int marks_drawn(const Case *test) {
    MarkViews views;
    game_marks(test->game, &views);
    return views.count;
}

static void previews_follow_marks_and_set_none(void **state) {
    const Case *test = *state;
    Plan plan;
    game_plan(test->game, use_of(test, "t_choose", POST), &plan);
    assert_int_equal(marks_drawn(test), 0);
    use(test, "t_choose", POST);
    use(test, "t_spot", SPOT);
    assert_int_equal(marks_drawn(test), 2);
    game_plan(test->game, use_of(test, "t_prick", POST), &plan);
    const Victim *last = &plan.victims.items[plan.victims.count - 1];
    assert_true(point_equal(last->at, POST));
    assert_int_equal(last->damage.low, 40);
    game_plan(test->game, use_of(test, "t_go", SPOT), &plan);
    assert_true(point_equal(plan.victims.items[0].ends_at, SPOT));
}

static void take_stairs_at(Game *game, Point at) {
    level_move_creature(&game->world.level, world_hero(&game->world), at);
    floors_take_stairs(game);
}

static void a_cell_of_another_floor_is_unset(void **state) {
    const Case *test = *state;
    Diagnostics problems = {0};
    Game *game = game_new(test->content, &(RunSetup){.seed = 1, .hero_class = 1}, &problems);
    fixture_expect_no_errors(&problems);
    World *world = &game->world;
    MarkRef spot = fixture_find(test->content, KIND_MARK, "spot");
    int number = 0;
    marks_set(world, world_hero(world), (Mark){spot, .at = SPOT});
    take_stairs_at(game, world->level.exit);
    assert_false(game_hero_mark(game, spot, &number));
    take_stairs_at(game, world->level.entry);
    assert_true(game_hero_mark(game, spot, &number));
    game_free(game);
}

static void a_new_floor_is_a_hook_and_a_fresh_start(void **state) {
    const Case *test = *state;
    Diagnostics problems = {0};
    Game *game = game_new(test->content, &(RunSetup){.seed = 1, .hero_class = 1}, &problems);
    fixture_expect_no_errors(&problems);
    World *world = &game->world;
    MarkRef tally = fixture_find(test->content, KIND_MARK, "t_tally");
    int number = 0;
    progress_grant(world, world_hero(world), fixture_find(test->content, KIND_POWER, "t_roamer"));
    marks_set(world, world_hero(world), (Mark){tally, .number = 3});
    assert_true(game_hero_mark(game, tally, &number));
    take_stairs_at(game, world->level.exit);
    moments_settle(world);
    assert_false(game_hero_mark(game, tally, &number));
    assert_true(game_hero_mark(game, fixture_find(test->content, KIND_MARK, "t_floors"), &number));
    assert_int_equal(number, 1);
    game_free(game);
}

static void no_mark_leads_out_of_a_sealed_arena(void **state) {
    const Case *test = *state;
    World *world = &test->game->world;
    use(test, "t_spot", SPOT);
    world->level.arena = (Rect){1, 1, 2, 1};
    world->level.boss = level_creature_at(&world->level, POST)->self;
    VEC_PUSH(world->level.seals, (Seal){{3, 1}, level_cell(&world->level, SPOT)->ground});
    use(test, "t_go", SPOT);
    assert_int_equal(world_hero(world)->at.x, 1);
}

static void the_bot_marks_a_foe_and_then_strikes_the_mark(void **state) {
    const Case *test = *state;
    Bot *bot = bot_new(BOT_SKILLED);
    Refusal last = REFUSAL_NONE;
    int pricks = 0;
    for (int i = 0; i < 8; i++) {
        Command command = bot_decide(bot, test->game, last);
        pricks += command.power == fixture_find(test->content, KIND_POWER, "t_prick");
        last = game_submit(test->game, command);
    }
    bot_free(bot);
    assert_true(pricks > 0);
}

// Against a plain list of all that was ever set.
static void a_history_is_its_latest_values_that_have_not_run_out(void **state) {
    enum { SETS = 2000, KEEPS = 5, LASTS = 7 * ROUND_TICKS };
    const Case *test = *state;
    World *world = &test->game->world;
    StatBlock *hero = world_hero(world);
    MarkRef past = fixture_find(test->content, KIND_MARK, "past");
    Tick set_at[SETS];
    Rng rng = {19};
    for (int i = 0; i < SETS; i++) {
        set_at[i] = world->clock;
        marks_set(world, hero, (Mark){past, .at = SPOT, .number = i});
        world->clock += rng_below(&rng, rng_percent(&rng, 10) ? 2 * LASTS : ROUND_TICKS);
        int oldest = int_max(0, i - KEEPS + 1);
        while (oldest <= i && set_at[oldest] + LASTS <= world->clock)
            oldest++;
        Mark value = {.number = i + 1};
        assert_int_equal(marks_recall(world, hero, past, SPOT, &value), oldest <= i);
        assert_int_equal(value.number, oldest);
        assert_true(hero->marks.count <= KEEPS);
    }
}

static void mistakes_are_located_errors(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"effect=mark,spto", "did you mean 'spot'"},
        {"effect=heal,1,to=spto", "did you mean 'spot'"},
        {"effect=teleport,at=spto", "did you mean 'spot'"},
        {"effect=heal,mark(spto)", "did you mean 'spot'"},
        {"effect=heal,1,to=tally", "holds only a number"},
        {"effect=mark,tally", "write mark,tally,FORMULA"},
        {"effect=heal,1,from=spot", "takes no 'from'"},
        {"effect=heal,1,amount=2", "takes no 'amount'"},
        {"effect=heal,1,to=self,at=spot", "takes no 'at'"},
        {"[mark]\nid=self", "has a meaning already"},
        {"[mark]\nid=t_far\nahead=2", "needs a 'from'", "bad.txt:10"},
        {"[mark]\nid=t_far\nfrom=t_far", "with no loop", "bad.txt:10"},
        {"[mark]\nid=t_far\nfrom=self\nahead=t_far.x", "nor read a mark", "bad.txt:11"},
        {"effect=mark,t_far\n[mark]\nid=t_far\nfrom=self", "never set"},
        {"effect=heal,1,to=t_spell\n[mark]\nid=t_spell\nholds=power", "as in cast,t_spell"}};
    ScratchPath folder = scratch_make();
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ScratchPath file = scratch_write(
            &folder, "bad.txt",
            text_format(&arena, "[mark]\nid=spot\n[mark]\nid=tally\nholds=number\n[power]\nkey=t\n%s\n",
                        CASES[i][0]));
        Diagnostics problems = {0};
        content_free(content_load(
            &(ContentSources){SOURCE_DIR, .extra_file = file.text, .effects = &EFFECT_TYPES}, &problems));
        bool is_told = false;
        EACH (const Problem, problem, problems.problems) {
            char text[1024];
            diagnostics_format(problem, text, sizeof text);
            is_told |= strstr(text, CASES[i][2] ? CASES[i][2] : "bad.txt:8") && strstr(text, "error") &&
                       strstr(text, CASES[i][1]);
        }
        diagnostics_free(&problems);
        if (!is_told)
            fail_msg("'%s' gave no error on its line that says \"%s\"", CASES[i][0], CASES[i][1]);
    }
    arena_free(&arena);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(previews_follow_marks_and_set_none, begin, end),
        cmocka_unit_test_setup_teardown(a_cell_of_another_floor_is_unset, begin, end),
        cmocka_unit_test_setup_teardown(a_new_floor_is_a_hook_and_a_fresh_start, begin, end),
        cmocka_unit_test_setup_teardown(no_mark_leads_out_of_a_sealed_arena, begin, end),
        cmocka_unit_test_setup_teardown(the_bot_marks_a_foe_and_then_strikes_the_mark, begin, end),
        cmocka_unit_test_setup_teardown(a_history_is_its_latest_values_that_have_not_run_out, begin, end),
        cmocka_unit_test(mistakes_are_located_errors)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
