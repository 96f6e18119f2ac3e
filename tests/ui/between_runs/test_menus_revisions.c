// What the history gives a new run: the revisions that wins have opened, and a grave.
#include "base/platform/files.h"
#include "game/game_state.h"
#include "menus/screens/title/typing.h"
#include "save/history.h"
#include "support/ui_ways.h"

static const Intent CLASSES = {INTENT_OPEN, SCREEN_CLASSES};

#define RUN(number, class, rest)                                                                             \
    "{\"number\":" #number ",\"seed\":\"1\",\"class\":\"" class "\",\"fate\":\"Ended\"," rest "}"

static void give_history(Player *player, const char *text) {
    scratch_write(&player->folder, "saves/history.json", text);
    player->options.has_seed = false; // a chosen seed opens everything
}

static RunView start_as(Player *player, Way way, const char *class) {
    player_choose(player, way, (Intent){INTENT_NEW_RUN, player_find(player, KIND_CLASS, class)});
    return game_run(player_game(player));
}

static void press_revision(Player *player, Way way, int times) {
    player_launch(player);
    player_choose(player, way, CLASSES);
    for (int i = 0; i < times; i++)
        player_choose(player, way, intent_own(NEW_RUN_REVISION, 0));
}

static void wins_open_revisions_for_their_class(Player *player, Way way) {
    give_history(player, "{\"format\":2,\"runs\":[" RUN(11, "warden", "\"won\":true,\"revision\":1") "," RUN(
                             12, "warden", "\"revision\":7") "," RUN(13, "mage", "\"won\":true") "]}");
    press_revision(player, way, 2);
    assert_int_equal(start_as(player, way, "warden").terms.revision, 2);
    player_launch(player);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(game_run(player_game(player)).terms.revision, 2);

    press_revision(player, way, 0); // the choice is remembered, and held to what each class has opened
    assert_int_equal(start_as(player, way, "mage").terms.revision, 1);
    press_revision(player, way, 0);
    assert_int_equal(start_as(player, way, "ranger").terms.revision, 0);
    press_revision(player, way, 3);
    assert_int_equal(start_as(player, way, "warden").terms.revision, 0);
}
BOTH_WAYS(wins_open_revisions_for_their_class)

static void a_win_from_the_first_format_counts(void **state) {
    Player *player = *state;
    give_history(player, "{\"format\":1,\"runs\":[" RUN(11, "warden", "\"won\":true") "]}");
    press_revision(player, BY_MOUSE, 1);
    assert_int_equal(start_as(player, BY_MOUSE, "warden").terms.revision, 1);
}

static void win(Player *player) {
    for (int turn = 0; turn < 4 && game_run(player_game(player)).state == RUN_PLAYING; turn++) {
        player_wait_a_turn(player, BY_KEYBOARD);
        player_wait(player, 2000);
    }
    player_wait(player, 10000);
    assert_int_equal(game_run(player_game(player)).state, RUN_WON);
}

static void a_win_offers_the_revision_that_it_opened(Player *player, Way way) {
    give_history(player, "{\"format\":2}");
    scratch_write(
        &player->folder, "mod/data/quick.txt",
        "[rules]\nvictory=crypt_1\n[floor]\nid=crypt_1\nboss=t_frail\n[monster]\nid=t_frail\non_round=slay\n"
        "[class]\nid=warden\non_wait=travel,crypt_1,if=depth==0\n");
    player->options.sources.mod_count = 1;
    press_revision(player, way, 1);
    assert_int_equal(start_as(player, way, "warden").terms.revision, 0);
    for (RevisionRef next = 1; next <= 2; next++) {
        win(player);
        player_choose(player, way, intent_own(next, 0));
        assert_int_equal(game_run(player_game(player)).terms.revision, next);
    }
}
BOTH_WAYS(a_win_offers_the_revision_that_it_opened)

static void each_revision_adds_to_the_score(void **state) {
    (void)state;
    Content *content = fixture_content(NULL);
    int scores[2];
    for (int i = 0; i < 2; i++) {
        Game *game = game_new(content, &(RunSetup){1, 1, .terms.revision = 5 * i}, &(Diagnostics){0});
        game->world.record.deepest = 4;
        scores[i] = history_score(game);
        game_free(game);
    }
    assert_true(scores[0] > 0 && scores[1] == scores[0] * 3 / 2);
    content_free(content);
}

static bool has_grave(const Player *player) {
    return player_game(player)->world.record.grave.hero_class != 0;
}

static void only_a_random_seed_draws_a_grave(void **state) {
    Player *player = *state;
    char *history = files_read(SOURCE_DIR "/tests/saves/format-2-graves/history.json", 1 << 20, NULL);
    give_history(player, history);
    free(history);
    scratch_write(&player->folder, "mod/data/always.txt", "[rules]\nrevenant_chance=100\n");
    player->options.sources.mod_count = 1;
    player->options.has_seed = true;
    press_revision(player, BY_MOUSE, 0);
    start_as(player, BY_MOUSE, "warden");
    assert_false(has_grave(player));

    player->options.has_seed = false;
    press_revision(player, BY_MOUSE, 0);
    player_choose(player, BY_MOUSE, intent_own(NEW_RUN_SEED, 0));
    player_choose(player, BY_MOUSE, intent_own(TYPING_DAILY, 0));
    assert_true(start_as(player, BY_MOUSE, "warden").terms.daily);
    assert_false(has_grave(player));

    press_revision(player, BY_MOUSE, 0);
    start_as(player, BY_MOUSE, "warden");
    assert_true(has_grave(player));
}

static void a_revenant_who_is_slain_is_not_drawn_again(void **state) {
    Player *player = *state;
    give_history(
        player,
        "{\"format\":2,\"runs\":[" RUN(
            11, "mage",
            "\"grave\":{\"number\":11,\"seed\":\"1\",\"class\":\"mage\",\"floor\":\"crypt_2\"}") "]}");
    scratch_write(&player->folder, "mod/data/quick.txt",
                  "[rules]\nrevenant_chance=100\n[monster]\nid=unquiet_hero\non_round=slay\n"
                  "[class]\nid=warden\non_wait=travel,crypt_2,if=depth==0\n");
    player->options.sources.mod_count = 1;
    press_revision(player, BY_MOUSE, 0);
    start_as(player, BY_MOUSE, "warden");
    for (int turn = 0; turn < 4 && !game_grave_at_rest(player_game(player)); turn++) {
        player_wait_a_turn(player, BY_KEYBOARD);
        player_wait(player, 2000);
    }
    assert_non_null(game_grave_at_rest(player_game(player)));
    press_revision(player, BY_MOUSE, 0);
    start_as(player, BY_MOUSE, "warden");
    assert_false(has_grave(player));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOTH_WAYS_TESTS(wins_open_revisions_for_their_class),
        BOTH_WAYS_TESTS(a_win_offers_the_revision_that_it_opened),
        PLAYER_TEST(a_win_from_the_first_format_counts),
        cmocka_unit_test(each_revision_adds_to_the_score),
        PLAYER_TEST(only_a_random_seed_draws_a_grave),
        PLAYER_TEST(a_revenant_who_is_slain_is_not_drawn_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
