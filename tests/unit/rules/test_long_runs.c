// Runs that outgrow the usual sizes: a clock near its end, long statuses, crowds and long journals.
#include "game/aiming.h"
#include "game/floors.h"
#include "rules/combat/status.h"
#include "rules/timeline.h"
#include "save/run_summary.h"
#include "support/skirmish.h"

static Game *start_fight(const Content *content, uint64_t seed) {
    Rng rng = rng_stream(seed, "fight");
    Blueprint room = skirmish_room(content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    skirmish_clutter(content, &room, &rng);
    for (int i = 0; i < 5; i++)
        skirmish_add_monster(content, &room, 1 + rng_below(&rng, content_count(content, KIND_MONSTER)), 5,
                             &rng);
    Game *game = skirmish_start(content, &room, seed);
    skirmish_set_stat(game, STAT_MAX_HP, 100000);
    return game;
}

static void put_clock_forward(Game *game, Tick by) {
    World *world = &game->world;
    world->clock += by;
    world->next_round_at += by;
    timeline_shift_level(world, by);
    floors_activate(world);
}

static void expect_same_fight(const World *early, const World *late) {
    assert_true(early->combat.state == late->combat.state);
    assert_int_equal(early->clock % ROUND_TICKS, late->clock % ROUND_TICKS);
    EACH_CREATURE (block, &early->level) {
        const StatBlock *twin = level_living(&late->level, block->self);
        assert_non_null(twin);
        assert_true(point_equal(block->at, twin->at));
        assert_memory_equal(block->pools, twin->pools, sizeof block->pools);
        assert_int_equal(block->statuses.count, twin->statuses.count);
    }
}

static void a_fight_is_the_same_when_the_clock_turns_back_in_it(void **state) {
    // It turns back in play, and on loading a run that was saved with no room left.
    static const Tick LATE[] = {2039999800, INT32_MAX / ROUND_TICKS * ROUND_TICKS - 1000};
    for (uint64_t seed = 1; seed <= (uint64_t)fixture_repeats(20); seed++) {
        Game *early = start_fight(*state, seed);
        Game *late = start_fight(*state, seed);
        put_clock_forward(early, 100000000); // past the largest result of a formula that reads the clock
        put_clock_forward(late, LATE[seed % 2]);
        early = skirmish_reload(early);
        late = skirmish_reload(late);
        for (int turn = 0; turn < 40; turn++) {
            Command command = {game_prompt(early).kind ? COMMAND_CANCEL : COMMAND_WAIT};
            assert_int_equal(game_submit(early, command), game_submit(late, command));
            expect_same_fight(&early->world, &late->world);
        }
        assert_in_range(late->world.clock, 1000000000, 1200000000);
        game_free(skirmish_reload(late));
        game_free(early);
    }
}

static void a_status_lasts_as_long_as_any_formula_can_ask(void **state) {
    Game *game = start_fight(*state, 1);
    StatBlock *hero = world_hero(&game->world);
    StatusRef status = fixture_find(*state, KIND_STATUS, "hasted");
    assert_true(status_put(&game->world, hero, status, 1000000, hero->self));
    Tick ends_at = hero->statuses.items[stat_block_find_status(hero, status)].ends_at;
    assert_int_equal(rounds_until(ends_at, game->world.clock), 1000000);
    game_free(skirmish_reload(game));
}

static void a_long_journal_gives_its_latest_entries(void **state) {
    Game *game = start_fight(*state, 1);
    for (int i = 0; i < 600; i++)
        VEC_PUSH(game->world.quest_notes, (QuestNote){1, message_keep(msg_int(i))});
    Message entries[2];
    assert_int_equal(game_quest_notes(game, 1, entries, 2), 2);
    assert_int_equal(entries[1].low, 599);
    game_free(game);
}

static void every_foe_of_a_crowd_is_a_target_nearest_first(void **state) {
    (void)state;
    Content *content = fixture_content("[monster]\nid=t_post\nai=still\n");
    Blueprint room = skirmish_room(content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    EACH_POINT (at, rect_around(room.entry, 4, SKIRMISH_WIDTH, SKIRMISH_HEIGHT))
        if (!point_equal(at, room.entry))
            VEC_PUSH(room.placements,
                     (Placement){KIND_MONSTER, fixture_find(content, KIND_MONSTER, "t_post"), at, 1});
    Point hero = room.entry;
    Game *game = skirmish_start(content, &room, 1);
    Targets foes = game_foes(game);
    assert_int_equal(foes.count, 80);
    int last = 0;
    EACH (const ActorId, id, foes) {
        int distance = point_distance_squared(scene_actor(game_scene(game), *id)->at, hero);
        assert_true(distance >= last);
        last = distance;
    }
    game_free(game);
    content_free(content);
}

static void the_summary_lists_the_last_of_many_powers_and_items(void **state) {
    (void)state;
    enum { MANY = 200 };
    Arena arena = {0};
    const char *records = "[item]\nid=t_pebble\nslot=ring\n[item]\nid=t_band\nname=Last Band\nslot=ring\n";
    for (int i = 1; i <= MANY; i++)
        records = text_format(&arena, "%s[power]\nkey=t_%d\nname=Trick %d\n", records, i, i);
    Content *content = fixture_content(records);
    Game *game = start_fight(content, 1);
    Item *last = NULL;
    for (int i = 1; i <= MANY; i++) {
        skirmish_teach(game, fixture_find(content, KIND_POWER, text_format(&arena, "t_%d", i)));
        ItemStack ring = {fixture_find(content, KIND_ITEM, i < MANY ? "t_pebble" : "t_band"), 1};
        last = inventory_put(&game->world.items, content, world_hero(&game->world)->inventory, ring);
    }
    last->worn = true;
    const char *summary = run_summary_write(game, &(PastRun){0}, NULL, &arena);
    assert_non_null(strstr(summary, "Trick 200"));
    assert_non_null(strstr(summary, "Last Band"));
    game_free(game);
    content_free(content);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_fight_is_the_same_when_the_clock_turns_back_in_it),
                                       cmocka_unit_test(a_status_lasts_as_long_as_any_formula_can_ask),
                                       cmocka_unit_test(every_foe_of_a_crowd_is_a_target_nearest_first),
                                       cmocka_unit_test(the_summary_lists_the_last_of_many_powers_and_items),
                                       cmocka_unit_test(a_long_journal_gives_its_latest_entries)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
