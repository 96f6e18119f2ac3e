// Arenas, waystones, locks, secrets, elites and changes, played on the floors of floors/play.txt.
#include "rules/combat/movement.h"
#include "rules/combat/population.h"
#include "rules/combat/stats.h"
#include "rules/powers/powers.h"
#include "rules/rounds.h"
#include "rules/story/plots.h"
#include "support/card_text.h"
#include "support/english.h"
#include "support/played.h"
#include "support/skirmish.h"

#include <string.h>

enum { MOST_COMMANDS = 60 };

static const Point CAMP_STONE = {6, 2}, LAIR_STONE = {2, 4}, BEFORE_GATE = {3, 3}, BEYOND_GATE = {5, 3},
                   LOCK = {12, 2};

static DefRef find(const Game *game, DefKind kind, const char *id) {
    return fixture_find(game_content(game), kind, id);
}

static Point hero_at(const Game *game) {
    return world_hero(&game->world)->at;
}

static int carried(const Game *game, const char *item) {
    return inventory_count(&game->world.items, world_hero(&game->world)->inventory,
                           find(game, KIND_ITEM, item));
}

static int count_living(const Game *game, const char *monster) {
    int count = 0;
    EACH_CREATURE (block, &game->world.level)
        count += block->monster == find(game, KIND_MONSTER, monster);
    return count;
}

static bool was_told(const Game *game, const char *text) {
    for (int age = 0; scene_log_line(game_scene(game), age); age++)
        if (strstr(english(*scene_log_line(game_scene(game), age)), text))
            return true;
    return false;
}

static void submit(Game *game, Command command) {
    assert_int_equal(game_submit(game, command), REFUSAL_NONE);
}

// Straight there, a step at a time, or until the floor changes.
static void walk(Game *game, Point to) {
    FloorRef floor = game->world.level.floor;
    for (int i = 0; i < MOST_COMMANDS && game->world.level.floor == floor && !point_equal(hero_at(game), to);
         i++)
        submit(game, (Command){COMMAND_MOVE, point_toward(hero_at(game), to)});
}

static void explore(Game *game) {
    int commands = 0;
    while (game_submit(game, (Command){COMMAND_EXPLORE}) != REFUSAL_EXPLORED)
        assert_true(++commands < MOST_COMMANDS);
}

static void dart_boss(Game *game) {
    submit(game, (Command){COMMAND_USE, .power = find(game, KIND_POWER, "test_dart"),
                           .target = game->world.level.boss.generation});
}

static Game *start_in_camp(const Content *content) {
    Diagnostics diagnostics = {0};
    Game *game = game_new(content, &(RunSetup){1, 1}, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    skirmish_teach(game, find(game, KIND_POWER, "test_dart"));
    skirmish_teach(game, find(game, KIND_POWER, "test_leap"));
    skirmish_set_stat(game, STAT_MAX_HP, 1000);
    return game;
}

static Game *start_at_gate(const Content *content) {
    Game *game = start_in_camp(content);
    submit(game, (Command){COMMAND_DESCEND});
    walk(game, BEFORE_GATE);
    assert_int_equal(game->world.level.seals.count, 0);
    return game;
}

static Game *start_in_store(const Content *content) {
    Game *game = start_at_gate(content);
    dart_boss(game);
    dart_boss(game);
    walk(game, (Point){16, 3});
    walk(game, (Point){17, 2});
    assert_int_equal(game_run(game).depth, 2);
    return game;
}

static void expect_sealed_in(const Game *game) {
    assert_int_equal(game->world.level.seals.count, 2);
    assert_true(rect_contains(game->world.level.arena, hero_at(game)));
    Rect arena = game_sealed_arena(game);
    assert_true(arena.width > 0);
    EACH_POINT (at, arena)
        assert_int_not_equal(scene_cell(game_scene(game), at)->sight, SIGHT_UNSEEN);
}

static void a_blow_from_outside_starts_the_fight_and_each_phase_fires_once(void **state) {
    Game *game = start_at_gate(*state);
    dart_boss(game);
    expect_sealed_in(game);
    game = skirmish_reload(game);
    submit(game, (Command){COMMAND_WAIT});
    const StatBlock *boss = level_living(&game->world.level, game->world.level.boss);
    assert_int_equal(
        inventory_count(&game->world.items, boss->inventory, find(game, KIND_ITEM, "test_relic")), 2);
    dart_boss(game);
    assert_int_equal(game->world.level.seals.count, 0);
    walk(game, (Point){16, 3});
    assert_true(point_equal(hero_at(game), (Point){16, 3}));
    game_free(game);
}

static int times_heard(const Game *game, CueKind kind) {
    SoundRef sound = content_rules(game_content(game))->cues[kind].sfx;
    EventList events = game_events(game);
    int times = 0;
    EACH (const Event, event, events)
        times += event->kind == EVENT_CUE && sound && event->cue.sfx == sound;
    return times;
}

static void a_bosss_entrance_and_fall_and_the_heros_death_each_sound_once(void **state) {
    Game *game = start_at_gate(*state);
    dart_boss(game);
    assert_int_equal(times_heard(game, CUE_BOSS_ENTRANCE), 1);
    assert_int_equal(times_heard(game, CUE_BOSS_FALL), 0);
    dart_boss(game);
    assert_int_equal(times_heard(game, CUE_BOSS_ENTRANCE) + times_heard(game, CUE_HERO_FALL), 0);
    assert_int_equal(times_heard(game, CUE_BOSS_FALL), 1);
    world_hero(&game->world)->dead = true;
    population_check_outcome(&game->world);
    population_check_outcome(&game->world);
    assert_int_equal(times_heard(game, CUE_HERO_FALL), 1);
    game_free(game);
}

static void no_teleport_leaves_anyone_on_the_wrong_side(void **state) {
    Game *game = start_at_gate(*state);
    World *world = &game->world;
    submit(game, (Command){COMMAND_USE, BEYOND_GATE, find(game, KIND_POWER, "test_leap")});
    expect_sealed_in(game);
    movement_place(world, world_hero(world), (Point){16, 4}, MOVE_BLINK);
    submit(game, (Command){COMMAND_WAIT});
    expect_sealed_in(game);
    movement_place(world, level_living(&world->level, world->level.boss), BEFORE_GATE, MOVE_BLINK);
    submit(game, (Command){COMMAND_WAIT});
    expect_sealed_in(game);
    assert_true(rect_contains(world->level.arena, level_living(&world->level, world->level.boss)->at));
    game_free(game);
}

static void exploring_stops_at_a_bosss_door_and_then_goes_in(void **state) {
    Game *game = start_at_gate(*state);
    for (int i = 0; i < MOST_COMMANDS && !was_told(game, "A boss waits"); i++) {
        submit(game, (Command){COMMAND_EXPLORE});
        assert_int_equal(game->world.level.seals.count, 0);
    }
    submit(game, (Command){COMMAND_EXPLORE});
    expect_sealed_in(game);
    game_free(game);
}

static void a_waystone_wakes_when_its_boss_dies_and_leads_both_ways(void **state) {
    Game *game = start_in_camp(*state);
    walk(game, (Point){4, 4});
    walk(game, CAMP_STONE);
    assert_true(game_run(game).depth == 0 && was_told(game, "dark"));
    submit(game, (Command){COMMAND_DESCEND});
    walk(game, LAIR_STONE);
    assert_int_equal(game_run(game).depth, 1);
    walk(game, BEFORE_GATE);
    dart_boss(game);
    dart_boss(game);
    explore(game);
    assert_int_equal(game_run(game).depth, 1);
    submit(game, (Command){COMMAND_TRAVEL, LAIR_STONE});
    assert_true(game_run(game).depth == 0 && point_equal(hero_at(game), CAMP_STONE));
    game = skirmish_reload(game);
    walk(game, (Point){7, 2});
    walk(game, CAMP_STONE);
    assert_true(game_run(game).depth == 1 && point_equal(hero_at(game), LAIR_STONE));
    // A click on the hero and the map's entry both give this command for one underfoot.
    for (int depth = 0; depth <= 1; depth++) {
        submit(game, (Command){COMMAND_ASCEND});
        assert_true(game_run(game).depth == depth &&
                    point_equal(hero_at(game), depth ? LAIR_STONE : CAMP_STONE));
    }
    walk(game, BEFORE_GATE);
    CardText shown = card_text(card_of_cell(game, LAIR_STONE));
    assert_non_null(strstr(shown.text, "Terrain"));
    assert_null(strstr(shown.text, "Leads up"));
    game_free(game);
}

static void exploring_fetches_the_key_opens_the_lock_and_leaves_the_choice(void **state) {
    Game *game = start_in_store(*state);
    explore(game);
    assert_int_equal(level_cell(&game->world.level, LOCK)->prop, find(game, KIND_TERRAIN, "door_open"));
    assert_true(carried(game, "iron_key") == 0 && carried(game, "test_gift") == 0 &&
                game_run(game).depth == 2);
    assert_int_equal(scene_cell(game_scene(game), (Point){15, 1})->loot, find(game, KIND_ITEM, "test_gift"));
    game_free(game);
}

static void a_hero_who_is_teleported_behind_a_lock_can_leave(void **state) {
    Game *game = start_in_store(*state);
    movement_place(&game->world, world_hero(&game->world), (Point){LOCK.x + 1, LOCK.y}, MOVE_BLINK);
    submit(game, (Command){COMMAND_WAIT});
    assert_int_equal(carried(game, "iron_key"), 0);
    walk(game, (Point){LOCK.x - 1, LOCK.y});
    assert_true(was_told(game, "from the inside"));
    game_free(game);
}

static void the_bot_takes_one_gift_and_goes_on(void **state) {
    Game *game = start_in_store(*state);
    Played played = {game, bot_new(BOT_SKILLED)};
    for (int i = 0; i < 3 * MOST_COMMANDS && game_run(game).depth == 2; i++)
        played_step(&played);
    assert_true(game_run(game).depth == 3 && carried(game, "test_gift") == 1);
    played_free(&played);
}

static StatBlock *add_hurt_hunter(Game *game, const char *monster, Point at) {
    StatBlock *block = population_add(&game->world, find(game, KIND_MONSTER, monster), 0, at, AWARE_HUNTING);
    block->pools[POOL_HEALTH] = 1;
    return block;
}

static void near_pursuers_follow_by_the_stairs_and_the_rest_heal(void **state) {
    Game *game = start_in_camp(*state);
    walk(game, (Point){3, 2});
    add_hurt_hunter(game, "rat", (Point){1, 1});
    Point stairs = game->world.level.exit;
    ActorId slow = stat_block_id(add_hurt_hunter(game, "mummy", (Point){stairs.x + 4, 1}));
    walk(game, stairs);
    assert_int_equal(count_living(game, "rat"), 1);
    assert_int_equal(count_living(game, "mummy"), 0);
    submit(game, (Command){COMMAND_ASCEND});
    const StatBlock *left = level_find_actor(&game->world.level, slow);
    assert_int_equal(left->pools[POOL_HEALTH], stat_block_max(left, POOL_HEALTH));
    game_free(game);
}

static void a_blast_is_foreseen_after_its_maker_has_been_down_the_stairs_and_back(void **state) {
    Game *game = start_in_camp(*state);
    walk(game, (Point){3, 2});
    ActorId rat = stat_block_id(add_hurt_hunter(game, "rat", (Point){1, 1}));
    StatBlock *sapper = add_hurt_hunter(game, "test_sapper", (Point){2, 1});
    Aim aim = {sapper->self, sapper->at};
    assert_int_equal(powers_activate(&game->world, sapper, find(game, KIND_POWER, "test_mine"), aim),
                     REFUSAL_NONE);
    walk(game, game->world.level.exit);
    // The rat stays below, so the sapper comes back to another place in the list.
    stat_block_gift(level_find_actor(&game->world.level, rat), STAT_ROOTED, 1);
    stats_refresh(&game->world, level_find_actor(&game->world.level, rat));
    submit(game, (Command){COMMAND_ASCEND});
    assert_int_equal(count_living(game, "test_sapper"), 1);
    assert_int_equal(game_peril(game).damage.high, 7);
    game_free(game);
}

static void leaving_a_floor_does_not_reset_its_hunters_clock(void **state) {
    Game *game = start_in_camp(*state);
    walk(game, game->world.level.exit);
    for (int i = 0; i < 10; i++)
        submit(game, (Command){COMMAND_WAIT});
    int left = rounds_until_hunter(&game->world);
    submit(game, (Command){COMMAND_ASCEND});
    submit(game, (Command){COMMAND_DESCEND});
    assert_in_range(rounds_until_hunter(&game->world), left - 2, left);
    for (left = rounds_until_hunter(&game->world); left > 0; left--) {
        assert_int_equal(count_living(game, "bat"), 0);
        submit(game, (Command){COMMAND_WAIT});
    }
    assert_int_equal(count_living(game, "bat"), 1);
    EACH_CREATURE (block, &game->world.level)
        assert_int_equal(block->worthless, block->monster == find(game, KIND_MONSTER, "bat"));
    game_free(game);
}

static void darkness_shortens_sight(void **state) {
    Game *game = start_in_store(*state);
    int sight = content_rules(*state)->sight - 2;
    assert_int_equal(scene_cell(game_scene(game), (Point){1 + sight, 2})->sight, SIGHT_VISIBLE);
    assert_int_equal(scene_cell(game_scene(game), (Point){2 + sight, 2})->sight, SIGHT_UNSEEN);
    game_free(game);
}

static void set_the_flag(Game *game) {
    const PlotDef *plot = content_plot(game_content(game), find(game, KIND_PLOT, "12345"));
    EACH (const FlagDef, flag, plot->flags)
        if (strcmp(flag->name, "bandit_dead") == 0)
            plots_set_flag(&game->world, flag->key, true);
    submit(game, (Command){COMMAND_WAIT});
}

static void go_down_and_come_back(Game *game) {
    submit(game, (Command){COMMAND_DESCEND});
    submit(game, (Command){COMMAND_ASCEND});
    assert_int_equal(game_run(game).depth, 0);
}

static void a_change_happens_once_on_the_first_arrival_that_it_may(void **state) {
    Game *game = start_in_camp(*state);
    go_down_and_come_back(game);
    set_the_flag(game);
    assert_int_equal(count_living(game, "test_guest"), 0);
    int gold = game->world.avatar.gold;
    for (int visit = 0; visit < 2; visit++) {
        go_down_and_come_back(game);
        game = skirmish_reload(game);
        assert_true(count_living(game, "test_guest") == 1 && count_living(game, "test_keeper") == 1);
        assert_true(game->world.avatar.gold == gold + 7 && was_told(game, "A guest has come."));
    }
    explore(game);
    assert_int_equal(carried(game, "test_gift"), 2);
    go_down_and_come_back(game);
    assert_int_equal(count_living(game, "test_keeper"), 0);
    game_free(game);
}

static void a_change_can_swap_the_boss_and_the_terrain(void **state) {
    Game *game = start_in_camp(*state);
    set_the_flag(game);
    submit(game, (Command){COMMAND_DESCEND});
    assert_true(count_living(game, "test_boss") == 0 && count_living(game, "test_boss_shamed") == 1);
    assert_int_equal(level_cell(&game->world.level, (Point){1, 2})->prop, find(game, KIND_TERRAIN, "rubble"));
    walk(game, BEYOND_GATE);
    expect_sealed_in(game);
    game_free(game);
}

// A hero and one ghoul, next to each other or far apart.
static Game *start_with_ghoul(const Content *content, Placement ghoul) {
    Blueprint room = skirmish_room(content, 2 * SKIRMISH_WIDTH + 1, SKIRMISH_HEIGHT);
    ghoul.kind = KIND_MONSTER;
    ghoul.ref = fixture_find(content, KIND_MONSTER, "ghoul");
    ghoul.at = point_add(room.entry, ghoul.at);
    ghoul.awareness = AWARE_ASLEEP;
    VEC_PUSH(room.placements, ghoul);
    return skirmish_reload(skirmish_start(content, &room, 1));
}

static void an_elite_is_marked_named_stronger_and_worth_more(void **state) {
    EliteRef swift = fixture_find(*state, KIND_ELITE, "swift");
    Game *game = start_with_ghoul(*state, (Placement){.at = {1, 0}, .elite = swift});
    const ActorView *seen = &game_scene(game)->actors.items[1];
    const CreatureDef *ghoul = content_monster(*state, seen->monster);
    assert_int_equal(seen->elite, swift);
    assert_int_equal(seen->max_hp, ghoul->stats[STAT_MAX_HP] * content_elite(*state, swift)->health / 100);
    assert_int_equal(level_find_actor(&game->world.level, seen->id)->stats[STAT_SPEED],
                     ghoul->stats[STAT_SPEED] - 1);
    skirmish_teach(game, find(game, KIND_POWER, "test_dart"));
    submit(game, (Command){COMMAND_USE, .power = find(game, KIND_POWER, "test_dart"), .target = seen->id});
    assert_true(was_told(game, "Swift Ghoul"));
    assert_int_equal(game->world.avatar.xp, 2 * ghoul->xp);
    game_free(game);
}

// A ghoul with ten times its health, which the hero has just hurt from the next cell.
static Game *wound_elite(const Content *content, const char *elite) {
    Game *game = start_with_ghoul(
        content, (Placement){.at = {1, 0}, .elite = fixture_find(content, KIND_ELITE, elite)});
    StatBlock *ghoul = &game->world.level.creatures.items[1];
    stat_block_gift(ghoul, STAT_MAX_HP, 9 * stat_block_max(ghoul, POOL_HEALTH));
    stats_refresh(&game->world, ghoul);
    ghoul->pools[POOL_HEALTH] = stat_block_max(ghoul, POOL_HEALTH);
    skirmish_set_stat(game, STAT_MAX_HP, 1000);
    skirmish_teach(game, find(game, KIND_POWER, "test_dart"));
    submit(game, (Command){COMMAND_USE, .power = find(game, KIND_POWER, "test_dart"),
                           .target = stat_block_id(ghoul)});
    return game;
}

static void an_elites_hooks_run(void **state) {
    Game *game = wound_elite(*state, "thorned");
    assert_in_range(world_hero(&game->world)->pools[POOL_HEALTH], 1, 1000 - 95 / 4);
    game_free(game);
    game = wound_elite(*state, "frigid");
    StatusRef chilled = find(game, KIND_STATUS, "chilled");
    for (int i = 0; stat_block_find_status(world_hero(&game->world), chilled) < 0; i++) {
        assert_true(i < MOST_COMMANDS);
        submit(game, (Command){COMMAND_WAIT});
    }
    game_free(game);
}

static void a_rebel_waits_until_it_is_seen_and_then_follows(void **state) {
    Game *game = start_with_ghoul(*state, (Placement){.at = {12, 0}, .defects_to = SIDE_ALLY});
    const StatBlock *rebel = &game->world.level.creatures.items[1];
    Point post = rebel->at;
    for (int i = 0; i < 5; i++)
        submit(game, (Command){COMMAND_WAIT});
    assert_true(point_equal(rebel->at, post) && rebel->side == SIDE_ALLY);
    walk(game, (Point){post.x - 5, post.y});
    for (int i = 0; i < 5; i++)
        submit(game, (Command){COMMAND_WAIT});
    assert_true(was_told(game, "takes your side") && point_steps(rebel->at, hero_at(game)) <= 2);
    game_free(game);
}

static int load(void **state) {
    *state = fixture_content_with_file(SOURCE_DIR "/tests/fixtures/floors/play.txt");
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_from_outside_starts_the_fight_and_each_phase_fires_once),
        cmocka_unit_test(a_bosss_entrance_and_fall_and_the_heros_death_each_sound_once),
        cmocka_unit_test(no_teleport_leaves_anyone_on_the_wrong_side),
        cmocka_unit_test(exploring_stops_at_a_bosss_door_and_then_goes_in),
        cmocka_unit_test(a_waystone_wakes_when_its_boss_dies_and_leads_both_ways),
        cmocka_unit_test(exploring_fetches_the_key_opens_the_lock_and_leaves_the_choice),
        cmocka_unit_test(a_hero_who_is_teleported_behind_a_lock_can_leave),
        cmocka_unit_test(the_bot_takes_one_gift_and_goes_on),
        cmocka_unit_test(near_pursuers_follow_by_the_stairs_and_the_rest_heal),
        cmocka_unit_test(a_blast_is_foreseen_after_its_maker_has_been_down_the_stairs_and_back),
        cmocka_unit_test(leaving_a_floor_does_not_reset_its_hunters_clock),
        cmocka_unit_test(darkness_shortens_sight),
        cmocka_unit_test(a_change_happens_once_on_the_first_arrival_that_it_may),
        cmocka_unit_test(a_change_can_swap_the_boss_and_the_terrain),
        cmocka_unit_test(an_elite_is_marked_named_stronger_and_worth_more),
        cmocka_unit_test(an_elites_hooks_run),
        cmocka_unit_test(a_rebel_waits_until_it_is_seen_and_then_follows),
    };
    return cmocka_run_group_tests(tests, load, fixture_teardown);
}
