// Drawn areas, second aims and steering: their paint, their previews, the bot's use of them and their errors.
#include "game/aiming.h"
#include "support/mods.h"
#include "support/skirmish.h"
#include "tools/bot/bot.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>

static const char CAST[] =
    "[class]\nid=tester\nmax_hp=100\nhit=100\np=1\n"
    "[power]\nkey=t_blast\ntarget=area\nradius=1\naffects=hostile\neffect=damage,spirit,20\n"
    "[power]\nkey=t_lob\nconjure=30\ncooldown=50\nrange=1\ntarget_type=hostile,friendly\nsecond_target=area\n"
    "effect=teleport,to=target,aim=second\neffect=power,t_blast,to=second\n"
    "[power]\nkey=t_fence\ntarget=area\nsecond_target=area\nshape=between\neffect=damage,spirit,20\n"
    "[power]\nkey=t_flag\ntarget=direction\nturns=true\nrow=\"..xx\"\nrow=\"..x\"\nrow=\"x.@\"\n"
    "effect=damage,spirit,20\n"
    "[power]\nkey=t_ray\ntype=beam\nuse=channel\ntarget=direction\nsteered=true\nsteer_angle=45\ncooldown="
    "50\n"
    "effect=damage,spirit,20\n"
    "[monster]\nid=t_post\nai=still\nmax_hp=20\n"
    "[monster]\nid=t_lobber\nrooted=1\npower=t_lob\n"
    "[monster]\nid=t_gazer\nrooted=1\npower=t_ray\n"
    "[scenario]\nclass=tester\n";

#define ROW(cells) "row=\"" cells "\"\n"
#define WALL ROW("#########")
#define OPEN ROW("#.......#")

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
} Stage;

static Stage stage(const char *scenario) {
    char text[4096];
    snprintf(text, sizeof text, "%s%s", CAST, scenario);
    Stage staged = {fixture_content(text)};
    staged.run = scenario_start(staged.content, 1);
    Diagnostics failures = {0};
    while (scenario_step(staged.run, &failures))
        continue;
    fixture_expect_no_errors(&failures);
    staged.game = scenario_game(staged.run);
    return staged;
}

static void strike(Stage *staged) {
    scenario_free(staged->run);
    content_free(staged->content);
}

static bool is_painted(const Stage *staged, int x, int y) {
    return scene_cell(game_scene(staged->game), (Point){x, y})->danger_at != 0;
}

static void a_cell_tells_apart_the_attacks_that_overlap_on_it(void **state) {
    (void)state;
    Stage staged = stage(WALL OPEN ROW("#.a.@.b.#") OPEN WALL
                         "spawn=a,t_slow\nspawn=b,t_quick\ndo=wait\ndo=reload\n"
                         "[power]\nkey=t_late\nbase=t_blast\nrange=5\nconjure=60\n"
                         "[power]\nkey=t_soon\nbase=t_late\nconjure=40\naffects=hostile,friendly\n"
                         "[monster]\nid=t_slow\nrooted=1\npower=t_late\n"
                         "[monster]\nid=t_quick\nrooted=1\npower=t_soon\n");
    const Scene *scene = game_scene(staged.game);
    const CellView *cell = scene_cell(scene, (Point){4, 2});
    for (int i = 0; i < 2; i++) {
        const ActorView *caster = scene_actor_at(scene, (Point){i ? 2 : 6, 2});
        assert_int_equal(cell->blows[i].by, caster->id);
        assert_int_equal(cell->danger_at + cell->blows[i].after, caster->lands_at);
        assert_int_equal(cell->blows[i].spares, i);
        assert_false(cell->blows[i].loose);
    }
    assert_false(cell->blows[2].painted);
    strike(&staged);
}

static void a_wind_up_paints_what_its_second_aim_will_hit(void **state) {
    (void)state;
    Stage staged = stage(WALL OPEN ROW("#.@..ab.#") OPEN WALL "spawn=a,t_post\nspawn=b,t_lobber\ndo=wait\n"
                                                              "do=reload\n");
    assert_true(is_painted(&staged, 2, 2) && is_painted(&staged, 1, 1) && is_painted(&staged, 5, 2));
    assert_false(is_painted(&staged, 4, 1));
    for (int i = 0; i < 4; i++)
        assert_int_equal(game_submit(staged.game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
    assert_true(world_hero(&staged.game->world)->pools[POOL_HEALTH] < 90);
    strike(&staged);
}

static void a_monster_paints_the_next_repeat_of_its_beam(void **state) {
    (void)state;
    Stage staged = stage(WALL ROW("#a.@....#") OPEN OPEN WALL "spawn=a,t_gazer\ndo=wait\ndo=move s\n");
    assert_true(is_painted(&staged, 3, 2));
    assert_false(is_painted(&staged, 4, 1));
    strike(&staged);
}

static int foes_left_by_bot(const char *scenario, int commands) {
    Stage staged = stage(scenario);
    Bot *bot = bot_new(BOT_SKILLED);
    for (int i = 0; i < commands; i++)
        assert_int_equal(game_submit(staged.game, bot_decide(bot, staged.game, REFUSAL_NONE)), REFUSAL_NONE);
    int left = game_foes(staged.game).count;
    bot_free(bot);
    strike(&staged);
    return left;
}

#define THREE_POSTS "spawn=a,t_post\nspawn=b,t_post\nspawn=c,t_post\n"

static void the_bot_aims_twice_turns_drawings_and_steers(void **state) {
    (void)state;
    assert_int_equal(foes_left_by_bot(WALL ROW("#...a...#") ROW("#@..b...#") ROW("#...c...#") WALL THREE_POSTS
                                      "know=t_fence\n",
                                      1),
                     0);
    assert_int_equal(foes_left_by_bot(WALL ROW("#.a.....#") OPEN ROW("#.@.b...#") ROW("#...c...#")
                                          WALL THREE_POSTS "know=t_flag\n",
                                      1),
                     0);
    assert_int_equal(foes_left_by_bot(WALL ROW("#@.a....#") OPEN ROW("#..b....#") OPEN ROW("#c......#")
                                          WALL THREE_POSTS "know=t_ray\n",
                                      3),
                     0);
}

static void a_turned_drawing_keeps_every_cell(void **state) {
    (void)state;
    Stage staged = stage(WALL OPEN OPEN OPEN ROW("#...@...#") OPEN OPEN OPEN WALL "know=t_flag\n");
    PowerRef flag = fixture_find(staged.content, KIND_POWER, "t_flag");
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Plan plan;
        Point ahead = point_add((Point){4, 4}, DIRECTIONS[i]);
        game_plan_at(staged.game, flag, ahead, &plan);
        assert_int_equal(plan.cells.count, 4);
        assert_true(point_equal(plan.cells.items[2].at, ahead));
        assert_true(point_equal(plan.cells.items[0].at, point_add(ahead, DIRECTIONS[i])));
    }
    strike(&staged);
}

// Whatever the two aims, the preview's refusal and damage are those of the cast.
static void previews_of_two_aims_are_exact(void **state) {
    (void)state;
    Stage staged =
        stage(WALL ROW("#...a...#") ROW("#@.#b...#") ROW("#...c.#.#") WALL THREE_POSTS "know=t_fence\n");
    PowerRef fence = fixture_find(staged.content, KIND_POWER, "t_fence");
    int kills = 0;
    Rng rng = rng_stream(1, "aims");
    for (int i = 0; i < 300; i++) {
        ScenarioRun *run = scenario_start(staged.content, 1);
        Game *game = scenario_game(run);
        Point aims[2];
        for (int aim = 0; aim < 2; aim++) {
            aims[aim].x = rng_below(&rng, 11) - 1;
            aims[aim].y = rng_below(&rng, 5);
        }
        Command use = game_second_at(game, game_use_at(game, fence, aims[0]), aims[1]);
        Plan plan;
        game_plan(game, use, &plan);
        if (!plan.walk.count) {
            assert_int_equal(game_submit(game, use), plan.refusal);
            for (int v = 0; !plan.refusal && v < plan.victims.count; v++) {
                const StatBlock *victim = level_find_actor(&game->world.level, plan.victims.items[v].actor);
                assert_int_equal(!victim || victim->dead, plan.victims.items[v].kill == KILL_SURE);
                kills += !victim || victim->dead;
            }
        }
        scenario_free(run);
    }
    assert_true(kills > 5);
    strike(&staged);
}

static void mistakes_are_located(void **state) {
    (void)state;
    static const char *const MISTAKES[][3] = {
        {"row=\"xxx\"\nrow=\"x?x\"", ":5:7:", "has only 'x'"},
        {"row=\"xx\"", ":4:5:", "no middle cell"},
        {"row=\"@x\"\nrow=\"*x\"", ":5:5:", "only one '@'"},
        {"row=\".@.\"", ":4:5:", "hits nothing"},
        {"row=\"@..........x\"", ":4:5:", "at most 10 cells"},
        {"shape=drawn", ":4:", "needs a 'row'"},
        {"shape=between\ntarget=self", ":4:", "needs an aim"},
        {"effect=heal,1,to=second", ":4:", "no second aim"},
        {"second_target=area\neffect=heal,1,aim=second", ":5:", "write to=second"},
        {"on_hit=heal,1,to=second", ":4:", "only a power's 'effect'"},
        {"draws=fire", ":4:", "give it a colour with 'line'"},
        {"draws=pen_line\ntype=missile", ":4:", "a missile cannot draw"},
        {"target=self\nsecond_target=area", ":5:", "needs a first"},
        {"use=channel\nsteered=true\nsteer_angle=30", ":6:", "needs target=direction"}};
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        char text[256];
        snprintf(text, sizeof text, "[power]\nkey=t_zap\neffect=heal,1\n%s\n", MISTAKES[i][0]);
        Modded modded = modded_load(text, NULL);
        modded_expect(&modded, MISTAKES[i][1], MISTAKES[i][2]);
        modded_free(&modded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_wind_up_paints_what_its_second_aim_will_hit),
                                       cmocka_unit_test(a_cell_tells_apart_the_attacks_that_overlap_on_it),
                                       cmocka_unit_test(a_monster_paints_the_next_repeat_of_its_beam),
                                       cmocka_unit_test(the_bot_aims_twice_turns_drawings_and_steers),
                                       cmocka_unit_test(a_turned_drawing_keeps_every_cell),
                                       cmocka_unit_test(previews_of_two_aims_are_exact),
                                       cmocka_unit_test(mistakes_are_located)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
