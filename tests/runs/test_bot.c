// The end-to-end test: whole runs of the base game, through ordinary Commands.
#include "support/fixtures.h"
#include "tools/bot/autoplay.h"

enum { MOST_TRIES = 40, NAIVE_SEEDS = 12, FIRST_BOSS_DEPTH = 3 };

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

static RunView finish(Autoplay *autoplay, BotPolicy policy) {
    RunView run = play_out(autoplay);
    if (autoplay->stuck)
        fail_msg("stuck: --seed %d --class %s --policy %s", (int)run.seed,
                 content_class(game_content(autoplay->game), run.hero_class)->head.id,
                 BOT_POLICY_NAMES[policy]);
    autoplay_free(autoplay);
    return run;
}

static bool wins_as(const Content *content, SpecialisationRef specialisation, int seed) {
    Autoplay autoplay =
        start(content, content_specialisation(content, specialisation)->hero_class, seed, BOT_SKILLED);
    bot_prefer(autoplay.bot, specialisation);
    play_out(&autoplay);
    HeroView hero;
    game_hero(autoplay.game, &hero);
    RunView run = finish(&autoplay, BOT_SKILLED);
    return run.state == RUN_WON && hero.specialisation == specialisation &&
           !content_floor_at(content, run.depth + 1);
}

// The game is meant to be lost more often than won, so each gets several tries.
static void skill_kills_the_last_boss_with_every_specialisation(void **state) {
    assert_true(content_count(*state, KIND_SPECIALISATION) > 0);
    for (SpecialisationRef ref = 1; ref <= content_count(*state, KIND_SPECIALISATION); ref++) {
        int seed = 1;
        while (seed <= MOST_TRIES && !wins_as(*state, ref, seed))
            seed++;
        if (seed > MOST_TRIES)
            fail_msg("no win with --specialisation %s", content_specialisation(*state, ref)->head.id);
    }
}

static void naive_play_mostly_ends_by_the_first_boss(void **state) {
    int early_deaths = 0;
    for (int seed = 1; seed <= NAIVE_SEEDS; seed++) {
        Autoplay autoplay = start(*state, 1 + seed % content_count(*state, KIND_CLASS), seed, BOT_NAIVE);
        RunView run = finish(&autoplay, BOT_NAIVE);
        assert_int_equal(run.state, RUN_LOST);
        early_deaths += run.depth <= FIRST_BOSS_DEPTH;
    }
    assert_in_range(early_deaths, NAIVE_SEEDS * 3 / 4, NAIVE_SEEDS);
}

static void each_trick_plays_its_own_run_to_an_end(void **state) {
    Autoplay honest = start(*state, 1, 1, BOT_SKILLED);
    int turns = finish(&honest, BOT_SKILLED).turn;
    for (BotPolicy policy = BOT_KITE; policy < BOT_POLICY_COUNT; policy++) {
        Autoplay autoplay = start(*state, 1, 1, policy);
        assert_int_not_equal(finish(&autoplay, policy).turn, turns);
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
    Content *content = fixture_content("[class]\nid=statue\nrooted=1\n");
    Autoplay autoplay = start(content, fixture_find(content, KIND_CLASS, "statue"), 1, BOT_NAIVE);
    assert_int_equal(play_out(&autoplay).state, RUN_PLAYING);
    assert_true(autoplay.stuck);
    autoplay_free(&autoplay);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skill_kills_the_last_boss_with_every_specialisation),
        cmocka_unit_test(naive_play_mostly_ends_by_the_first_boss),
        cmocka_unit_test(each_trick_plays_its_own_run_to_an_end),
        cmocka_unit_test(the_same_commands_give_the_same_run),
        cmocka_unit_test(events_always_add_up_to_the_scene),
        cmocka_unit_test(a_run_that_cannot_be_won_is_stuck),
    };
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
