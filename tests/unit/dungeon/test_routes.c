// Forks, side ways, wagers and victory, played through Commands on small drawn floors.
#include "content/routes.h"
#include "game/promises.h"
#include "rules/symbols.h"
#include "save/snapshot.h"
#include "support/english.h"
#include "support/walker.h"
#include "support/yard.h"
#include "world/itinerary.h"

#include <string.h>

// clang-format off
// The hero arrives in the middle, with the main stairs to the east.
#define ROOM(south) "row=\"#####\"\nrow=\"#.<>#\"\nrow=\"#." south ".#\"\nrow=\"#####\"\nlegend=s,terrain,t_hatch\ngroups=0\nloot_rolls=0\n"
#define FLOOR(id, keys) "[floor]\nid=" id "\ntheme=crypt\n" keys ROOM(".")

// camp -> top -> left or right -> end, and by the hatch, top -> nook -> left or right. The arguments are more
// keys for the floor `top`, and for the ways to `right` and `nook`.
#define GRAPH_WITH(top, right, nook) \
    "[class]\nid=yardling\nname=Yardling\nmax_hp=100\npower=t_leap\npower=t_doom\npower=t_cut\npower=t_find\n" \
    "[power]\nkey=t_leap\ntarget=self\neffect=travel,end\n" \
    "[power]\nkey=t_cut\ntarget=self\neffect=set,health,10\n" \
    "[power]\nkey=t_find\ntarget=self\neffect=give,t_key\n" \
    "[power]\nkey=t_doom\ntarget=none\nradius=9\naffects=hostile\neffect=slay\n" \
    "[terrain]\nid=t_hatch\nbase=stairs_down\n[item]\nid=t_key\nname=Hatch Key\n" \
    "[monster]\nid=t_king\nai=still\nrank=boss\n" \
    "[rules]\nvictory+=end\n" \
    "[floor]\nid=camp\nleads_to=top\n" ROOM(".") \
    "[floor]\nid=top\nbeside=crypt_1\nleads_to=left\n" top ROOM("s") \
    FLOOR("nook", "beside=top\n") FLOOR("left", "beside=crypt_2\nleads_to=end\n") FLOOR("right", "beside=left\n") \
    FLOOR("end", "beside=crypt_3\nboss=t_king\n") \
    "[change]\nid=t_guest\nfloor=right\nresident=barkeep\nat=1,2\n" \
    "[way]\nid=right\nto=right\n" right \
    "[way]\nid=nook\nfrom=top\nto=nook\nstairs=t_hatch\n" nook
#define GRAPH GRAPH_WITH("", "", "")
#define WAGER(keys) GRAPH_WITH("offers=2\nwager_chance=100\nhunter=rat\n", "", "") \
    "[reward]\nid=t_tip\nweight=10000\nitem=gold\n[reward]\nid=t_dole\nweight=10000\nitem=gold\n" \
    "[wager]\nid=t_bet\nweight=10000\n" keys
// clang-format on

static const char QUEST[] =
    "'name': 'Errand', 'passed_by': 'Too bad.', 'steps': [{'text': 'Go left.', 'floor': 'left'}]";

static const char *floor_of(const Yard *yard) {
    return world_floor(&yard->game->world)->head.id;
}

static void reload(Yard *yard) {
    char error[400] = "";
    char *text = snapshot_write(yard->game);
    Game *loaded = snapshot_read(yard->modded.content, text, error, sizeof error);
    assert_string_equal(error, "");
    assert_true(game_hash(loaded) == game_hash(yard->game));
    free(text);
    game_free(yard->game);
    yard->game = loaded;
}

static void descend(Yard *yard) {
    yard_do(yard, (Command){COMMAND_DESCEND});
    reload(yard);
}

static void climb(Yard *yard, const char *to) {
    yard_do(yard, (Command){COMMAND_ASCEND});
    assert_string_equal(floor_of(yard), to);
}

static void choose(Yard *yard, int index, const char *to) {
    yard_do(yard, (Command){COMMAND_CHOOSE, .index = index});
    assert_string_equal(floor_of(yard), to);
}

static FloorRef find_floor(const Yard *yard, const char *id) {
    return fixture_find(yard->modded.content, KIND_FLOOR, id);
}

static QuestView find_errand(const Yard *yard) {
    QuestView quests[MOST_QUESTS];
    for (int i = game_quests(yard->game, quests, MOST_QUESTS) - 1; i >= 0; i--)
        if (quests[i].plot == fixture_find(yard->modded.content, KIND_PLOT, "777"))
            return quests[i];
    return (QuestView){0};
}

// -1 if the route map does not have it.
static int state_on_map(const Yard *yard, const char *floor) {
    StopView stops[64];
    for (int i = game_stops(yard->game, stops, COUNT_OF(stops)) - 1; i >= 0; i--)
        if (stops[i].floor == find_floor(yard, floor))
            return (int)stops[i].state;
    return -1;
}

static void a_fork_asks_once_and_shows_who_waits(void **state) {
    (void)state;
    Yard yard = yard_start(GRAPH, QUEST);
    assert_int_equal(state_on_map(&yard, "nook"), -1);
    descend(&yard);
    assert_int_equal(state_on_map(&yard, "nook"), STOP_AHEAD);
    descend(&yard);
    ForkView fork = game_fork(yard.game);
    assert_true(fork.count == 2 && fork.parts_ways);
    assert_int_equal(fork.items[0].waiting.items[0].quest, find_errand(&yard).plot);
    assert_int_equal(fork.items[1].waiting.items[0].monster,
                     fixture_find(yard.modded.content, KIND_MONSTER, "barkeep"));
    assert_int_equal(game_submit(yard.game, (Command){COMMAND_CHOOSE, .index = 2}), REFUSAL_INVALID);
    yard_do(&yard, (Command){COMMAND_CANCEL});
    assert_string_equal(floor_of(&yard), "top");
    descend(&yard);
    choose(&yard, 1, "right");
    assert_int_equal(state_on_map(&yard, "left"), STOP_PASSED);
    assert_string_equal(english(find_errand(&yard).words), "Too bad.");
    climb(&yard, "top");
    descend(&yard);
    assert_string_equal(floor_of(&yard), "right");
    yard_free(&yard);
}

static void one_who_waits_both_ways_is_shown_on_neither(void **state) {
    (void)state;
    Yard yard = yard_start(GRAPH "[change]\nid=t_twin\nfloor=left\nresident=barkeep\nat=1,2\n", QUEST);
    descend(&yard);
    descend(&yard);
    assert_int_equal(game_fork(yard.game).items[1].waiting.count, 0);
    yard_free(&yard);
}

static void the_journal_takes_the_step_that_is_on_the_route(void **state) {
    (void)state;
    Yard yard = yard_start(
        GRAPH, "'steps': [{'text': 'Left.', 'floor': 'left'}, {'text': 'Right.', 'floor': 'right'}]");
    descend(&yard);
    descend(&yard);
    assert_int_equal(game_fork(yard.game).items[0].waiting.count, 0);
    choose(&yard, 1, "right");
    assert_string_equal(english(find_errand(&yard).words), "Right.");
    yard_free(&yard);
}

static void a_side_way_takes_its_key_and_rejoins(void **state) {
    (void)state;
    Yard yard = yard_start(GRAPH_WITH("", "", "key=t_key\n"), QUEST);
    descend(&yard);
    yard_move(&yard, 0, 1);
    assert_string_equal(english(*scene_log_line(game_scene(yard.game), 0)), "This way needs Hatch Key.");
    Point hatch = world_hero(&yard.game->world)->at;
    yard_use(&yard, "t_find", hatch);
    descend(&yard);
    assert_string_equal(floor_of(&yard), "nook");
    assert_int_equal(game_item_count(yard.game), 0);
    descend(&yard);
    choose(&yard, 0, "left");
    climb(&yard, "nook");
    climb(&yard, "top");
    assert_true(point_equal(world_hero(&yard.game->world)->at, hatch));
    yard_move(&yard, 1, -1); // the main stairs have been settled by the choice below
    assert_string_equal(floor_of(&yard), "left");
    climb(&yard, "top");
    yard_free(&yard);
}

static void exploring_stops_for_a_side_way_and_does_not_take_it(void **state) {
    (void)state;
    Yard yard =
        yard_start(GRAPH "[floor]\nid=t_hall\nafter=top\ngroups=0\nloot_rolls=0\nlegend=s,terrain,t_hatch\n"
                         "row=\"##############################\"\nrow=\"#><.........s................#\"\n"
                         "row=\"#............................#\"\nrow=\"##############################\"\n"
                         "[way]\nid=t_hall\nfrom=t_hall\nto=right\nstairs=t_hatch\n"
                         "[change]\nid=t_on\nfloor=top\neffect=travel,t_hall\n",
                   QUEST);
    descend(&yard);
    yard_do(&yard, (Command){COMMAND_EXPLORE});
    assert_string_equal(english(*scene_log_line(game_scene(yard.game), 0)), "You find a side way.");
    yard_do(&yard, (Command){COMMAND_EXPLORE});
    assert_string_equal(floor_of(&yard), "t_hall");
    assert_true(world_hero(&yard.game->world)->at.x > 12);
    yard_free(&yard);
}

static void a_way_is_offered_only_while_its_condition_holds(void **state) {
    (void)state;
    Yard yard = yard_start(GRAPH_WITH("", "when=visited(nook)\n", ""), QUEST);
    descend(&yard);
    yard_move(&yard, 0, 1);
    descend(&yard);
    assert_int_equal(game_fork(yard.game).count, 2);
    yard_free(&yard);
    yard = yard_start(GRAPH_WITH("", "when=visited(nook)\n", ""), QUEST);
    descend(&yard);
    descend(&yard);
    assert_string_equal(floor_of(&yard), "left");
    yard_free(&yard);
}

static void an_effect_travels_and_a_stated_victory_wins(void **state) {
    (void)state;
    Yard yard = yard_start(GRAPH, QUEST);
    yard_use(&yard, "t_leap", world_hero(&yard.game->world)->at);
    assert_string_equal(floor_of(&yard), "end");
    yard_use(&yard, "t_doom", world_hero(&yard.game->world)->at);
    assert_int_equal(game_run(yard.game).state, RUN_WON);
    yard_free(&yard);
}

static void floors_that_send_the_hero_to_one_another_give_up(void **state) {
    (void)state;
    Yard yard = yard_start(GRAPH "[change]\nid=t_on\nfloor=top\nrepeats=true\neffect=travel,left\n"
                                 "[change]\nid=t_back\nfloor=left\nrepeats=true\neffect=travel,top\n",
                           QUEST);
    descend(&yard);
    assert_string_equal(english(*scene_log_line(game_scene(yard.game), 0)),
                        "You can be carried no further this turn.");
    yard_free(&yard);
}

// As a save of 0.2.0 is when it loads.
static void make_old(Game *game) {
    game->world.record.has_forks = false;
    game->world.visits.count = 0;
    game_resume(game);
}

static void an_old_run_keeps_to_the_usual_route(void **state) {
    (void)state;
    Yard yard = yard_start(GRAPH, QUEST);
    descend(&yard);
    make_old(yard.game);
    assert_non_null(itinerary_visit(&yard.game->world, find_floor(&yard, "camp")));
    yard_move(&yard, 0, 1);
    assert_string_equal(floor_of(&yard), "top");
    yard_move(&yard, 1, -1);
    assert_string_equal(floor_of(&yard), "left");
    yard_free(&yard);
}

static Yard take_wager(const char *records) {
    Yard yard = yard_start(records, QUEST);
    descend(&yard);
    ForkView fork = game_fork(yard.game);
    assert_int_equal(fork.items[0].promise.wager, 0);
    assert_int_equal(fork.items[1].promise.wager, fixture_find(yard.modded.content, KIND_WAGER, "t_bet"));
    choose(&yard, 1, "top");
    reload(&yard);
    return yard;
}

static void a_wager_of_rest_holds_until_a_new_floor(void **state) {
    (void)state;
    Yard yard = take_wager(WAGER("no_rest=health\n"));
    yard_use(&yard, "t_cut", world_hero(&yard.game->world)->at);
    assert_int_equal(game_submit(yard.game, (Command){COMMAND_REST}), REFUSAL_WAGERED_REST);
    climb(&yard, "camp");
    assert_int_equal(game_submit(yard.game, (Command){COMMAND_REST}), REFUSAL_WAGERED_REST);
    descend(&yard);
    descend(&yard);
    choose(&yard, 0, "left");
    yard_do(&yard, (Command){COMMAND_REST});
    assert_true(world_hero(&yard.game->world)->pools[POOL_HEALTH] > 50);
    yard_free(&yard);
}

static void a_wager_brings_the_hunter_early(void **state) {
    (void)state;
    Yard yard = take_wager(WAGER("hunter_rounds=5\n"));
    assert_null(find_creature(yard.game, "rat"));
    yard_wait(&yard, 6);
    assert_non_null(find_creature(yard.game, "rat"));
    yard_free(&yard);
}

static void a_wagered_captive_is_shown_and_lost_on_time(void **state) {
    (void)state;
    Walker walker = walker_start(
        "warden", 1,
        "[floor]\nid=crypt_2\nwager_chance=100\n[wager]\nid=wager_captive\nweight=10000\nstake_rounds=4\n");
    walker_go(&walker, "crypt_1");
    World *world = &walker.game->world;
    level_move_creature(&world->level, world_hero(world), world->level.exit);
    walker_use(&walker, "walk_map");
    game_submit(walker.game, (Command){COMMAND_DESCEND});
    assert_int_equal(game_submit(walker.game, (Command){COMMAND_CHOOSE, .index = 1}), REFUSAL_NONE);
    bool is_reminded = false;
    EACH (const Event, event, game_events(walker.game))
        is_reminded |=
            event->kind == EVENT_MESSAGE && strstr(english(event->said->message), "Your reward lies");
    assert_true(is_reminded);
    Point cell = find_creature(walker.game, "wager_captive")->at;
    assert_int_not_equal(scene_cell(game_scene(walker.game), cell)->sight, SIGHT_UNSEEN);
    HeroView hero;
    for (game_hero(walker.game, &hero); hero.stake_rounds; game_hero(walker.game, &hero)) {
        assert_non_null(find_creature(walker.game, "wager_captive"));
        game_submit(walker.game, (Command){COMMAND_WAIT});
    }
    assert_int_equal(world->level.rounds_spent, 4);
    assert_null(find_creature(walker.game, "wager_captive"));
    assert_int_equal(level_pile(&world->level, cell).generation, 0);
    walker_free(&walker);
}

// Any of the floors that its main stairs lead to; 0 on the last.
static FloorRef any_floor_below(const FloorDef *floor, Rng *rng) {
    FloorRef below = 0;
    int seen = 0;
    EACH (const Exit, exit, floor->exits)
        if (!exit->stairs && !rng_below(rng, ++seen))
            below = exit->to;
    return below;
}

// Draws the promises of a whole run down any route, taking the stairs in turn.
static void note_uniques_met(World *world, int *met) {
    const Content *content = world->content;
    Rng rng = rng_stream(world->seed, "route");
    for (FloorRef floor = content_floor_at(content, 1); floor;
         floor = any_floor_below(content_floor(content, floor), &rng)) {
        int depth = content_floor(content, floor)->depth;
        int count = int_max(1, content_floor(content, floor)->offers);
        Promise promises[MOST_STAIRS];
        promises_draw(world, floor, promises, count);
        assert_true(count == 1 ||
                    (promises[0].reward != promises[1].reward && promises[0].twist != promises[1].twist));
        Promise taken = promises[(world->seed + (uint64_t)depth) % (uint64_t)count];
        assert_true(!taken.is_drawn || taken.unique);
        met[taken.unique]++;
        VEC_PUSH(world->visits, (Visit){floor, .promise = taken});
    }
}

static void no_unique_comes_twice_and_quests_keep_theirs(void **state) {
    const Content *content = *state;
    int monsters = content_count(content, KIND_MONSTER);
    MonsterRef gullet = fixture_find(content, KIND_MONSTER, "old_gullet");
    int moved = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        World world = {seed, .record.has_forks = true, .content = content};
        int *met = memory_alloc(monsters + 1, sizeof *met);
        note_uniques_met(&world, met);
        for (MonsterRef ref = 1; ref <= monsters; ref++)
            assert_in_range(met[ref], 0, 1);
        const Visit *home = itinerary_visit(&world, fixture_find(content, KIND_FLOOR, "cistern_2"));
        bool is_at_home = !home || home->promise.unique == gullet;
        assert_true(is_at_home || !world_has_plot(&world, fixture_find(content, KIND_PLOT, "310")));
        moved += !is_at_home;
        free(met);
        VEC_FREE(world.visits);
    }
    assert_true(moved > 0);
}

static void each_seed_has_one_opening_and_an_old_run_the_usual(void **state) {
    (void)state;
    Yard yard = yard_start(GRAPH, "'one_of': 'opening'");
    const Content *content = yard.modded.content;
    PlotRef sword = fixture_find(content, KIND_PLOT, "12345");
    PlotRef other = fixture_find(content, KIND_PLOT, "777");
    int others = 0;
    for (uint64_t seed = 1; seed <= 100; seed++) {
        World world = {seed, .record.has_forks = true, .content = content};
        int openings = 0;
        for (PlotRef ref = 1; ref <= content_count(content, KIND_PLOT); ref++)
            openings += !strcmp(content_plot(content, ref)->one_of, "opening") && world_has_plot(&world, ref);
        assert_int_equal(openings, 1);
        others += world_has_plot(&world, other);
        world.record.has_forks = false;
        assert_true(world_has_plot(&world, sword) && !world_has_plot(&world, other));
    }
    assert_in_range(others, 5, 70);
    yard_free(&yard);
}

// Each is entered with its key, in a seed that has its stairs, and is crossed on foot.
static void cross_side_way(const Content *content, const WayDef *way, Arena *arena) {
    const FloorDef *from = content_floor(content, way->from.items[0]);
    const FloorDef *side = content_floor(content, way->to);
    const char *records =
        text_format(arena, "[way]\nid=%s\nwhen=1\n[change]\nid=t_skip\nfloor=crypt_1\neffect=travel,%s\n",
                    way->head.id, from->head.id);
    if (way->key)
        records = text_format(arena, "%seffect=give,%s\n", records, content_item(content, way->key)->head.id);
    records = text_format(arena, "%s[floor]\nid=%s\n", records, from->head.id);
    EACH (const RefAmount, vault, from->vaults)
        records = text_format(arena, "%svault=%s\n", records, content_vault(content, vault->ref)->head.id);
    Walker walker = walker_start("warden", 1, records);
    walker.place = way->head.id;
    walker_go(&walker, side->head.id);
    const World *world = &walker.game->world;
    assert_int_equal(inventory_count(&world->items, world_hero(world)->inventory, way->key), 0);
    walker_go(&walker, content_floor(content, side->exits.items[0].to)->head.id);
    world = &walker.game->world;
    assert_string_equal(content_floor(walker.content, itinerary_above(world, world->level.floor))->head.id,
                        side->head.id);
    walker_free(&walker);
}

static void every_side_way_rejoins_its_route(void **state) {
    const Content *content = *state;
    Arena arena = {0};
    int count = 0;
    for (WayRef ref = 1; ref <= content_count(content, KIND_WAY); ref++)
        if (content_way(content, ref)->stairs) {
            cross_side_way(content, content_way(content, ref), &arena);
            count++;
        }
    arena_free(&arena);
    assert_true(count >= 6);
}

static const FloorDef *floor_named(const Modded *modded, const char *id) {
    assert_non_null(modded->content);
    return content_floor(modded->content, fixture_find(modded->content, KIND_FLOOR, id));
}

static void floors_written_for_one_route_mean_what_they_meant(void **state) {
    (void)state;
    Modded modded =
        modded_load("[floor]\nid=abyss\ndepth=99\nboss=rat\n[floor]\nid=landing\nafter=crypt_2\n", NULL);
    assert_true(floor_named(&modded, "abyss")->wins && !floor_named(&modded, "hollow_3")->wins);
    FloorRef landing = fixture_find(modded.content, KIND_FLOOR, "landing");
    assert_int_equal(floor_named(&modded, "crypt_2")->exits.items[0].to, landing);
    assert_int_equal(floor_named(&modded, "lamp_store")->exits.items[0].to, landing);
    assert_int_equal(modded.diagnostics.problems.count, 0);
    modded_free(&modded);
}

static void check_finds_routes_that_fail(void **state) {
    (void)state;
    static const struct {
        const char *records, *cause;
    } FAULTS[] = {
        {"[floor]\nid=crypt_2\nleads_to=crypt_1\n", "stairs down cannot lead up"},
        {"[floor]\nid=a\nbeside=crypt_1\nleads_to=b\n[floor]\nid=b\nbeside=a\nleads_to=a\n", "stairs down"},
        {"[rules]\nvictory+=crypt_1\n", "'crypt_1', which cannot be won"},
        {"[way]\nid=a\nto=crypt_3\n", "a way needs 'from'"},
        {"[way]\nid=a\nfrom=crypt_1\nto=crypt_3\nstairs=lamp_store_stairs\n",
         "no room of 'crypt_1' has these stairs"},
        {"[way]\nid=a\nfrom=crypt_1\nto=crypt_3\nstairs=oil\n", "marked stairs=down"},
        {"[way]\nid=a\nfrom=hollow_3\nto=a\n[floor]\nid=a\nbeside=hollow_3\nboss=rat\n",
         "has no stairs down"},
        {"[way]\nid=a\nto=a\n[floor]\nid=a\nbeside=crypt_2\n[way]\nid=lamp_store\nkey=bandage\n[floor]\nid="
         "crypt_1\nitem+=bandage\n",
         "finds 'bandage' on 'crypt_1' can take a route on which it opens nothing"},
        {"[way]\nid=a\nto=a\n[floor]\nid=a\nbeside=hollow_2\n",
         "on 'hollow_1' can take a way that misses 'hollow_2'"}};
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Modded modded = modded_load(FAULTS[i].records, NULL);
        modded_expect(&modded, ":", FAULTS[i].cause);
        modded_free(&modded);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_fork_asks_once_and_shows_who_waits),
                                       cmocka_unit_test(one_who_waits_both_ways_is_shown_on_neither),
                                       cmocka_unit_test(the_journal_takes_the_step_that_is_on_the_route),
                                       cmocka_unit_test(a_side_way_takes_its_key_and_rejoins),
                                       cmocka_unit_test(exploring_stops_for_a_side_way_and_does_not_take_it),
                                       cmocka_unit_test(a_way_is_offered_only_while_its_condition_holds),
                                       cmocka_unit_test(an_effect_travels_and_a_stated_victory_wins),
                                       cmocka_unit_test(floors_that_send_the_hero_to_one_another_give_up),
                                       cmocka_unit_test(an_old_run_keeps_to_the_usual_route),
                                       cmocka_unit_test(a_wager_of_rest_holds_until_a_new_floor),
                                       cmocka_unit_test(a_wager_brings_the_hunter_early),
                                       cmocka_unit_test(a_wagered_captive_is_shown_and_lost_on_time),
                                       cmocka_unit_test(no_unique_comes_twice_and_quests_keep_theirs),
                                       cmocka_unit_test(each_seed_has_one_opening_and_an_old_run_the_usual),
                                       cmocka_unit_test(every_side_way_rejoins_its_route),
                                       cmocka_unit_test(floors_written_for_one_route_mean_what_they_meant),
                                       cmocka_unit_test(check_finds_routes_that_fail)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
