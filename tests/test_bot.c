// The end-to-end test: whole runs of the base game, through ordinary Commands.
#include "bot/autoplay.h"
#include "support/fixtures.h"

enum { SEEDS = 6 };

static Autoplay start(const Content *content, ClassRef hero_class, int seed, BotPolicy policy) {
    Autoplay autoplay;
    Diagnostics diagnostics = {0};
    autoplay_start(&autoplay, content, &(RunSetup){(uint64_t)seed, hero_class}, policy, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    return autoplay;
}

static RunView play_out(Autoplay *autoplay) {
    while (autoplay_step(autoplay))
        continue;
    return game_run(autoplay->game);
}

static int count_wins(const Content *content, ClassRef hero_class, BotPolicy policy) {
    int wins = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
        Autoplay autoplay = start(content, hero_class, seed, policy);
        RunView run = play_out(&autoplay);
        if (autoplay.stuck)
            fail_msg("stuck: --seed %d --class %s", seed, content_class(content, hero_class)->head.id);
        wins += run.state == RUN_WON;
        autoplay_free(&autoplay);
    }
    return wins;
}

static void skill_wins_with_every_class(void **state) {
    for (ClassRef hero_class = 1; hero_class <= content_count(*state, KIND_CLASS); hero_class++) {
        int wins = count_wins(*state, hero_class, BOT_SKILLED);
        assert_in_range(wins, SEEDS / 2, SEEDS);
        assert_in_range(count_wins(*state, hero_class, BOT_NAIVE), 0, wins - 1);
    }
}

// The second game has no bot, so it also shows that the bot's questions change nothing.
static void the_same_commands_give_the_same_run(void **state) {
    Autoplay first = start(*state, 1, 7, BOT_SKILLED);
    Autoplay replayed = start(*state, 1, 7, BOT_SKILLED);
    Autoplay again = start(*state, 1, 7, BOT_SKILLED);
    while (autoplay_step(&first))
        assert_int_equal(game_submit(replayed.game, first.command), REFUSAL_NONE);
    play_out(&again);
    assert_int_equal(game_hash(replayed.game), game_hash(first.game));
    assert_int_equal(game_hash(again.game), game_hash(first.game));
    autoplay_free(&first);
    autoplay_free(&replayed);
    autoplay_free(&again);
}

static void follow_events(Scene *shown, const Game *game) {
    EventList events = game_events(game);
    EACH (const Event, event, events)
        scene_apply(shown, event);
    Scene built = {0};
    game_build_scene(game, &built);
    if (!scene_equal(shown, &built))
        fail_msg("the events of turn %d do not add up to the scene", game_run(game).turn);
    scene_free(&built);
}

static void events_always_add_up_to_the_scene(void **state) {
    for (ClassRef hero_class = 1; hero_class <= content_count(*state, KIND_CLASS); hero_class++) {
        Autoplay autoplay = start(*state, hero_class, hero_class, BOT_SKILLED);
        Scene shown = {0};
        do
            follow_events(&shown, autoplay.game);
        while (autoplay_step(&autoplay));
        assert_true(game_run(autoplay.game).deepest > 0);
        scene_free(&shown);
        autoplay_free(&autoplay);
    }
}

static void a_run_that_cannot_be_won_is_stuck(void **state) {
    (void)state;
    Content *content = fixture_content("[monster]\nid=statue\nai=still\nresist=physical,100\n"
                                       "[class]\nid=brawler\n"
                                       "[floor]\nid=camp\nresident=statue\n");
    Autoplay autoplay = start(content, fixture_find(content, KIND_CLASS, "brawler"), 1, BOT_NAIVE);
    assert_int_equal(play_out(&autoplay).state, RUN_PLAYING);
    assert_true(autoplay.stuck);
    autoplay_free(&autoplay);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_wins_with_every_class),
        cmocka_unit_test(the_same_commands_give_the_same_run),
        cmocka_unit_test(events_always_add_up_to_the_scene),
        cmocka_unit_test(a_run_that_cannot_be_won_is_stuck),
    };
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
