// What is settled before a run: difficulty, death, seed and name, and choosing among runs in progress.
#include "menus/screens/title/runs.h"
#include "menus/screens/title/typing.h"
#include "support/ui_ways.h"

#include <stdio.h>
#include <string.h>

static const Intent CLASSES = {INTENT_OPEN, SCREEN_CLASSES};
static const Intent FIRST_CLASS = {INTENT_NEW_RUN, 1};

static const TypingScreen *typing_screen(const Player *player) {
    return player_screen_state(player, SCREEN_TYPING);
}

static const RunsScreen *runs_screen(const Player *player) {
    return player_screen_state(player, SCREEN_RUNS);
}

// As a keyboard does it: the key, and then its text if text input is on.
static void type(Player *player, SDL_Scancode key, const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    player_press(player, key);
    if (SDL_IsTextInputActive())
        player_send(player, event);
    player_release(player, key);
}

static void open_typing(Player *player, NewRunButton button) {
    player_launch(player);
    player_choose(player, BY_KEYBOARD, CLASSES);
    player_choose(player, BY_KEYBOARD, intent_own((int)button, 0));
}

static void relaunch_and_continue(Player *player) {
    player_launch(player);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void every_term_can_be_chosen(Player *player, Way way) {
    player_launch(player);
    player_choose(player, way, CLASSES);
    player_choose(player, way, intent_own(NEW_RUN_DIFFICULTY, 0));
    player_choose(player, way, intent_own(NEW_RUN_DEATH, 0));
    player_choose(player, way, intent_own(NEW_RUN_NAME, 0));
    player_choose(player, way, intent_own(TYPING_KEY, 1));
    player_choose(player, way, (Intent){INTENT_PAGE, 1});
    player_choose(player, way, intent_own(TYPING_KEY, 0));
    player_choose(player, way, intent_own(TYPING_DONE, 0));
    player_choose(player, way, intent_own(NEW_RUN_SEED, 0));
    player_choose(player, way, intent_own(TYPING_KEY, 3));
    player_choose(player, way, intent_own(TYPING_KEY, 9));
    player_choose(player, way, intent_own(TYPING_DONE, 0));
    player_choose(player, way, FIRST_CLASS);
    relaunch_and_continue(player);
    RunView run = game_run(player_game(player));
    assert_int_equal(run.terms.difficulty, player_find(player, KIND_DIFFICULTY, "hard"));
    assert_true(run.terms.returns);
    assert_string_equal(run.terms.name, "Bá");
    assert_int_equal(run.seed, 40);

    player_launch(player);
    player_choose(player, way, CLASSES);
    player_choose(player, way, FIRST_CLASS);
    RunView next = game_run(player_game(player));
    assert_string_equal(next.terms.name, "Bá");
    assert_int_equal(next.terms.difficulty, run.terms.difficulty);
    assert_int_equal(next.seed, player->options.seed);
}
BOTH_WAYS(every_term_can_be_chosen)

static void a_kit_is_chosen_kept_in_the_save_and_remembered(Player *player, Way way) {
    player_launch(player);
    player_choose(player, way, CLASSES);
    KitRef kit = player_find(player, KIND_KIT, "vanguard");
    if (way == BY_KEYBOARD)
        player_tap(player, SDL_SCANCODE_TAB);
    else
        player_choose(player, way, intent_own(NEW_RUN_KIT, kit));
    Intent warden = {INTENT_NEW_RUN, player_find(player, KIND_CLASS, "warden")};
    player_choose(player, way, warden);
    relaunch_and_continue(player);
    assert_int_equal(game_run(player_game(player)).terms.kit, kit);
    assert_int_equal(game_bar_slot(player_game(player), 0).power, player_find(player, KIND_POWER, "charge"));

    player_launch(player);
    player_choose(player, way, CLASSES);
    player_choose(player, way, warden);
    assert_int_equal(game_run(player_game(player)).terms.kit, kit);

    player_launch(player);
    player_choose(player, way, CLASSES);
    player_choose(player, way, (Intent){INTENT_NEW_RUN, player_find(player, KIND_CLASS, "mage")});
    assert_int_equal(game_run(player_game(player)).terms.kit, player_find(player, KIND_KIT, "pyromancer"));
}
BOTH_WAYS(a_kit_is_chosen_kept_in_the_save_and_remembered)

static void a_name_takes_any_script_that_the_font_has(void **state) {
    Player *player = *state;
    open_typing(player, NEW_RUN_NAME);
    type(player, SDL_SCANCODE_W, "Ж");
    type(player, SDL_SCANCODE_A, "λ");
    type(player, SDL_SCANCODE_S, "漢");
    type(player, SDL_SCANCODE_F, "ก");
    assert_false(message_is_empty(typing_screen(player)->complaint));
    type(player, SDL_SCANCODE_5, "%s\"");
    type(player, SDL_SCANCODE_D, "é");
    player_tap(player, SDL_SCANCODE_BACKSPACE);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_false(SDL_IsTextInputActive());
    player_tap(player, SDL_SCANCODE_RETURN);
    relaunch_and_continue(player);
    assert_string_equal(game_run(player_game(player)).terms.name, "Жλ漢%s\"");
}

static void a_seed_takes_digits_up_to_the_largest(void **state) {
    Player *player = *state;
    open_typing(player, NEW_RUN_SEED);
    type(player, SDL_SCANCODE_1, "1844674407370955161");
    type(player, SDL_SCANCODE_X, "x");
    type(player, SDL_SCANCODE_6, "6");
    assert_false(message_is_empty(typing_screen(player)->complaint));
    type(player, SDL_SCANCODE_5, "5");
    player_tap(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(game_run(player_game(player)).seed == UINT64_MAX);
}

static void the_daily_seed_is_the_date_at_greenwich(Player *player, Way way) {
    assert_int_equal(new_run_daily_seed(1709251199), 20240229);
    assert_int_equal(new_run_daily_seed(1709251200), 20240301);
    player_launch(player);
    uint64_t before = new_run_daily_seed(time(NULL));
    player_choose(player, way, intent_own(NEW_RUN_DAILY, 0));
    player_choose(player, way, FIRST_CLASS);
    assert_in_range(game_run(player_game(player)).seed, before, new_run_daily_seed(time(NULL)));
    assert_true(game_run(player_game(player)).terms.daily);
}
BOTH_WAYS(the_daily_seed_is_the_date_at_greenwich)

static void an_older_run_can_be_taken_up_or_given_up(Player *player, Way way) {
    for (ClassRef class = 1; class <= 2; class ++) {
        player_launch(player);
        player_choose(player, way, CLASSES);
        player_choose(player, way, (Intent){INTENT_NEW_RUN, class});
    }
    player_launch(player);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_RUNS});
    player_choose(player, way, (Intent){INTENT_CONTINUE, 1});
    assert_int_equal(game_run(player_game(player)).hero_class, 1);
    relaunch_and_continue(player);
    assert_int_equal(game_run(player_game(player)).hero_class, 1);
    SaveNotice notice = {0};
    assert_false(run_store_abandon(player->saves.text, 1, &notice));
    assert_non_null(strstr(save_notice_english(&notice), "another copy"));

    player_launch(player);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_RUNS});
    for (int left = 2; left >= 1; left--) {
        player_choose(player, way, intent_own(1, 0));
        assert_int_equal(runs_screen(player)->count, left);
    }
    relaunch_and_continue(player);
    assert_int_equal(game_run(player_game(player)).hero_class, 2);
    save_notice_clear(&notice);
}
BOTH_WAYS(an_older_run_can_be_taken_up_or_given_up)

static void the_camp_is_known_from_the_start(void **state) {
    Player *player = *state;
    player->options.class_id = "warden";
    player_launch(player);
    const Scene *scene = game_scene(player_game(player));
    for (int i = 0; i < scene->width * scene->height; i++)
        assert_int_not_equal(scene->cells[i].sight, SIGHT_UNSEEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOTH_WAYS_TESTS(every_term_can_be_chosen),
        BOTH_WAYS_TESTS(a_kit_is_chosen_kept_in_the_save_and_remembered),
        PLAYER_TEST(a_name_takes_any_script_that_the_font_has),
        PLAYER_TEST(a_seed_takes_digits_up_to_the_largest),
        BOTH_WAYS_TESTS(the_daily_seed_is_the_date_at_greenwich),
        BOTH_WAYS_TESTS(an_older_run_can_be_taken_up_or_given_up),
        PLAYER_TEST(the_camp_is_known_from_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
