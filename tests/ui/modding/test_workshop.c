// The workshop's edits, its panel and the scenarios that it saves.
#include "base/platform/files.h"
#include "base/rng.h"
#include "menus/screens/modding/workshop_lists.h"
#include "save/snapshot.h"
#include "support/base_pools.h"
#include "support/ui_painter.h"
#include "tools/scenario/scenario.h"

#include <string.h>

static Spot find_spot(const Player *player, EditKind kind, int64_t ref) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == INTENT_EDIT && spot->press.edit.kind == kind && spot->press.edit.ref == ref &&
            spot->press.edit.amount >= 0)
            return *spot;
    fail_msg("no button makes edit %d of %d", kind, (int)ref);
    return (Spot){0};
}

static void click(Player *player, Spot spot) {
    player_click(player, rect_centre(spot.rect), SDL_BUTTON_LEFT);
}

// Paints a monster near the hero, opens the panel there and returns its cell.
static Point set_up_against(Player *player, const char *monster) {
    painter_launch(player);
    painter_put(player, monster, (Point){4, 5});
    player_choose(player, BY_MOUSE, (Intent){INTENT_FIGHT, SCREEN_WORKSHOP});
    return point_add(player_hero(player).at, (Point){2, 1});
}

static void the_panel_edits_and_saves_but_stores_no_run(void **state) {
    Player *player = *state;
    scratch_write(&player->mod, "data/a.txt", "[monster]\nid=post\nai=still\nmax_hp=30");
    player->options.sources.mod_count = 1;
    Point cell = set_up_against(player, "post");
    player_click(player, player_cell_point(player, cell), SDL_BUTTON_LEFT);
    click(player, player_intent_spot(player, INTENT_OWN, WORKSHOP_TAB_STATS));
    click(player, find_spot(player, EDIT_STAT, STAT_MAX_HP));
    assert_int_equal(player_health_at(player, cell), 40);
    click(player, player_intent_spot(player, INTENT_SAVE_SCENARIO, 0));
    assert_true(files_exist(scratch_path(&player->saves, "scenarios/workshop-1.txt").text));
    player_tap(player, SDL_SCANCODE_F4);
    player_tap(player, SDL_SCANCODE_SPACE);
    RunView run = game_run(player_game(player));
    assert_true(run.turn == 1 && run.terms.unscored);
    player_launch(player);
    assert_false(run_store_latest(player->saves.text, &(SavedRun){0}));
}

static void after_a_death_the_fight_can_be_tried_again_with_new_data(void **state) {
    Player *player = *state;
    scratch_write(&player->mod, "data/a.txt", "[monster]\nid=doom\np=9000\nmax_hp=30\nsleep_chance=0");
    player->options.sources.mod_count = 1;
    Point cell = set_up_against(player, "doom");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    for (int turn = 0; turn < 20; turn++)
        player_tap(player, SDL_SCANCODE_SPACE);
    assert_int_equal(game_run(player_game(player)).state, RUN_LOST);
    scratch_write(&player->mod, "data/a.txt", "[monster]\nid=doom\nname=Gloom\nmax_hp=30");
    player_send(player, (SDL_Event){.type = LIVE_DATA_CHANGED});
    player_wait(player, 5000);
    click(player, player_intent_spot(player, INTENT_REWIND, 0));
    assert_int_equal(player_screen(player), SCREEN_PAINTER);
    assert_int_equal(game_run(player_game(player)).turn, 0);
    assert_int_equal(player_health_at(player, cell), 30);
    assert_string_equal(
        content_monster(player_ui(player)->content, player_find(player, KIND_MONSTER, "doom"))->head.name,
        "Gloom");
}

static void choose(Player *player, Spot spot) {
    player_focus(player, spot);
    player_tap(player, SDL_SCANCODE_RETURN);
}

static void it_needs_neither_a_mouse_nor_its_own_key(void **state) {
    Player *player = *state;
    player->options.workshop = true;
    player_launch(player);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    choose(player, player_intent_spot(player, INTENT_OPEN, SCREEN_HELP));
    choose(player, player_intent_spot(player, INTENT_PERFORM, ACTION_WORKSHOP));
    player_tap(player, SDL_SCANCODE_TAB);
    choose(player, find_spot(player, EDIT_FLOOR, content_floor_at(player_ui(player)->content, 4)));
    assert_int_equal(game_run(player_game(player)).depth, 4);
    choose(player, find_spot(player, EDIT_REROLL, 0));
    assert_int_equal(game_run(player_game(player)).seed, player->options.seed + 1);
}

static void an_ordinary_run_has_no_workshop(void **state) {
    Player *player = *state;
    player->options.class_id = "mage";
    player_launch(player);
    player_tap(player, SDL_SCANCODE_F4);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

// Any stat that the two differ in fails the test.
static void expect_alike(const Game *one, const Game *other, int index) {
    CreatureDetails a = workshop_creature(one, game_scene(one)->actors.items[index].id);
    CreatureDetails b = workshop_creature(other, game_scene(other)->actors.items[index].id);
    assert_string_equal(a.name, b.name);
    assert_memory_equal(&a.at, &b.at, sizeof a.at);
    assert_memory_equal(a.stats, b.stats, sizeof a.stats);
    assert_memory_equal(a.pools, b.pools, sizeof a.pools);
}

static Content *saved_scenario(const Game *game) {
    char *text = workshop_write_scenario(game);
    Content *content = fixture_content(text);
    free(text);
    return content;
}

static void put(Painting *painting, LegendKind kind, const char *id, Point at) {
    Ingredient part = ingredient_of(kind, id);
    *painting_cell(painting, at) = painting_intern(painting, (Recipe){{&part, 1}});
}

static void a_saved_scenario_sets_up_the_same_fight(void **state) {
    const Content *content = *state;
    ClassRef mage = fixture_find(content, KIND_CLASS, "mage");
    PowerRef fireball = fixture_find(content, KIND_POWER, "fireball");
    Game *game = workshop_new(content, 1, 5);
    workshop_edit(&game, (Edit){EDIT_HERO, mage, 7});
    Painting painting = painting_new(content, KIND_VAULT);
    put(&painting, LEGEND_MONSTER, "ghoul", (Point){6, 5});
    put(&painting, LEGEND_TERRAIN, "water", (Point){4, 5});
    assert_true(workshop_enter(game, &painting));
    painting_free(&painting);
    ActorId foe = game_scene(game)->actors.items[1].id;
    const Edit edits[] = {{EDIT_STAT, STAT_DEFENSE, 9, foe},
                          {EDIT_POOL, POOL_HEALTH, -3, foe},
                          {EDIT_STATUS, fixture_find(content, KIND_STATUS, "weakened"), .actor = foe},
                          {EDIT_POWER, fixture_find(content, KIND_POWER, "heal"), .actor = foe},
                          {EDIT_STAT, STAT_MAX_MANA, 40},
                          {EDIT_POOL, POOL_MANA, -11},
                          {EDIT_POWER, fireball}};
    for (int i = 0; i < COUNT_OF(edits); i++)
        workshop_edit(&game, edits[i]);
    assert_int_equal(workshop_creature(game, 0).stats[STAT_LEVEL], 7);
    assert_false(workshop_is_on(game, (Edit){EDIT_POWER, fireball}));
    assert_int_equal(game_run(game).turn, 0);

    Content *saved = saved_scenario(game);
    ScenarioRun *run = scenario_start(saved, 1);
    const Game *again = scenario_game(run);
    expect_alike(game, again, 0);
    expect_alike(game, again, 1);
    assert_false(game_power(again, fireball).known);
    assert_true(workshop_is_on(
        again, (Edit){EDIT_POWER, edits[3].ref, .actor = game_scene(again)->actors.items[1].id}));
    assert_int_equal(scene_cell(game_scene(again), (Point){5, 6})->ground,
                     fixture_find(content, KIND_TERRAIN, "water"));
    scenario_free(run);
    content_free(saved);
    game_free(game);
}

#define T_GEAR "[item]\nid=t_blade\nslot=weapon\n[affix]\nid=t_keen\nslot=weapon\nmodify=hit,-7\n"

static void a_saved_scenario_keeps_loot_affixes_elites_and_cooldowns(void **state) {
    (void)state;
    static const char *const KEPT[] = {
        ",asleep,brutal\n",           "cooldown=a,heal,3\n",
        "cooldown=@,heal,2\n",        "wear=t_blade,2,0,t_keen\n",
        "carry=t_blade,1,0,t_keen\n", "\nlay=3,1,t_blade,1,3,0,t_keen\nlay=2,2,gold,40,0,0\nexpect"};
    Content *content = fixture_content(
        "[scenario]\nclass=warden\nrow=\"#######\"\nrow=\"#@.c.a#\"\nrow=\"#.....#\"\nrow=\"#######\"\n"
        "legend=c,terrain,chest\nspawn=a,ghoul,asleep,brutal\ncooldown=a,heal,3\ncooldown=@,heal,2\n"
        "wear=t_blade,2,0,t_keen\ncarry=t_blade,1,0,t_keen\nlay=2,2,gold,40\nlay=3,1,t_blade,1,3,0,t_"
        "keen\n" T_GEAR);
    ScenarioRun *first = scenario_start(content, 1);
    char *text = workshop_write_scenario(scenario_game(first));
    Arena arena = {0};
    Content *saved = fixture_content(text_format(&arena, "%s" T_GEAR, text));
    ScenarioRun *second = scenario_start(saved, 1);
    char *again = workshop_write_scenario(scenario_game(second));
    expect_alike(scenario_game(first), scenario_game(second), 0);
    expect_alike(scenario_game(first), scenario_game(second), 1);
    for (int i = 0; i < COUNT_OF(KEPT); i++)
        if (!strstr(again, KEPT[i]))
            fail_msg("'%s' is not in:\n%s", KEPT[i], again);
    free(again);
    free(text);
    arena_free(&arena);
    scenario_free(second);
    scenario_free(first);
    content_free(saved);
    content_free(content);
}

static Edit random_edit(const Game *game, Rng *rng) {
    static const DefKind KINDS[EDIT_KIND_COUNT] = {
        [EDIT_HERO] = KIND_CLASS,  [EDIT_FLOOR] = KIND_FLOOR,   [EDIT_ITEM] = KIND_ITEM,
        [EDIT_POWER] = KIND_POWER, [EDIT_STATUS] = KIND_STATUS, [EDIT_FLAG] = KIND_PLOT};
    const Content *content = game_content(game);
    const Scene *scene = game_scene(game);
    Edit edit = {(EditKind)rng_below(rng, EDIT_KIND_COUNT)};
    edit.ref = 1 + rng_below(rng, content_count(content, KINDS[edit.kind]));
    if (edit.kind == EDIT_STAT || edit.kind == EDIT_POOL)
        edit.ref = rng_below(rng, edit.kind == EDIT_STAT ? STAT_DISCIPLINE : BASE_POOLS);
    if (edit.kind == EDIT_STAT && edit.ref < STAT_SPEED) // only the base game's pools have stats
        edit.ref -= edit.ref % POOL_COUNT / BASE_POOLS * BASE_POOLS;
    if (edit.kind == EDIT_FLAG) {
        const PlotDef *plot = content_plot(content, (PlotRef)edit.ref);
        edit.kind =
            plot->flags.count && plot->flags.items[0].id < FIRST_DEFINED_FLAG ? EDIT_FLAG : EDIT_REROLL;
        edit.ref = plot->flags.count ? plot->flags.items[0].key : 0;
    }
    edit.amount = edit.kind == EDIT_HERO ? 1 + rng_below(rng, 20) : rng_below(rng, 201) - 100;
    edit.actor = scene->actors.items[rng_below(rng, scene->actors.count)].id;
    edit.at = workshop_creature(game, 0).at;
    edit.at.x += rng_below(rng, 21) - 10;
    edit.at.y += rng_below(rng, 5) - 2;
    return edit;
}

static void enter_random_painting(Game *game, Rng *rng) {
    const Content *content = game_content(game);
    Painting painting = painting_new(content, KIND_VAULT);
    for (int i = 0; i < 12; i++) {
        DefKind kind = i % 2 ? KIND_TERRAIN : KIND_MONSTER;
        const char *id = content_head(content, kind, 1 + rng_below(rng, content_count(content, kind)))->id;
        put(&painting, i % 2 ? LEGEND_TERRAIN : LEGEND_MONSTER, id,
            (Point){i, rng_below(rng, painting.sheet.height)});
    }
    assert_true(workshop_enter(game, &painting));
    painting_free(&painting);
}

// Live reload is a save and a load, so no edit may leave a state that a load would refuse.
static void any_edits_leave_a_run_that_reloads_and_a_scenario_that_loads(void **state) {
    const Content *content = *state;
    for (int seed = 1; seed <= fixture_repeats(8); seed++) {
        Rng rng = rng_stream((uint64_t)seed, "edits");
        Game *game = workshop_new(content, 1, (uint64_t)seed);
        for (int i = 0; i < 40 && game_run(game).state == RUN_PLAYING && !game_prompt(game).kind; i++) {
            if (i % 7 == 0)
                enter_random_painting(game, &rng);
            else
                workshop_edit(&game, random_edit(game, &rng));
            if (i % 4 == 0)
                game_submit(game, (Command){COMMAND_WAIT});
            char error[256];
            char *text = snapshot_write(game);
            game_free(snapshot_read(content, text, error, sizeof error));
            free(text);
            assert_string_equal(error, "");
        }
        if (game_run(game).state == RUN_PLAYING)
            content_free(saved_scenario(game));
        game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest screens[] = {
        PLAYER_TEST(the_panel_edits_and_saves_but_stores_no_run),
        PLAYER_TEST(after_a_death_the_fight_can_be_tried_again_with_new_data),
        PLAYER_TEST(it_needs_neither_a_mouse_nor_its_own_key), PLAYER_TEST(an_ordinary_run_has_no_workshop)};
    const struct CMUnitTest edits[] = {
        cmocka_unit_test(a_saved_scenario_sets_up_the_same_fight),
        cmocka_unit_test(a_saved_scenario_keeps_loot_affixes_elites_and_cooldowns),
        cmocka_unit_test(any_edits_leave_a_run_that_reloads_and_a_scenario_that_loads)};
    return cmocka_run_group_tests(screens, NULL, NULL) +
           cmocka_run_group_tests(edits, fixture_setup, fixture_teardown);
}
