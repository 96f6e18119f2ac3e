// Finding, playing and leaving trials, by real input.
#include "save/run_store.h"
#include "support/ui_pad.h"
#include "support/ui_ways.h"

static TrialView view_of(const Player *player) {
    return player_menus(player)->trial.view;
}

static Intent start_of(const Player *player, const char *id) {
    return (Intent){INTENT_TRIAL, player_find(player, KIND_TRIAL, id)};
}

static int best_of(const Player *player, const char *id) {
    return progress_best(&player_menus(player)->setup.profile->progress, PROGRESS_TRIALS, id);
}

static bool offers(const Player *player, IntentKind kind) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == kind)
            return true;
    return false;
}

static void act(Player *player, Way way, SDL_Scancode key, Point cell) {
    if (way == BY_KEYBOARD)
        player_tap(player, key);
    else
        player_click(player, player_cell_point(player, cell), SDL_BUTTON_LEFT);
    player_wait(player, 1500);
}

static void control(Player *player, Way way, SDL_Scancode key, Intent intent) {
    if (way == BY_KEYBOARD)
        player_tap(player, key);
    else
        player_choose(player, way, intent);
    player_wait(player, 600);
}

static void solve_the_first(Player *player, Way way) {
    act(player, way, SDL_SCANCODE_E, (Point){3, 1});
    act(player, way, SDL_SCANCODE_S, (Point){3, 2});
    act(player, way, SDL_SCANCODE_S, (Point){3, 2});
    assert_int_equal(player_screen(player), SCREEN_TRIAL_END);
    assert_int_equal(view_of(player).state, TRIAL_SOLVED);
}

static void a_trial_is_failed_taken_back_solved_and_remembered(Player *player, Way way) {
    player_launch(player);
    player_choose(player, way, start_of(player, "step_aside"));
    player_wait(player, 600);
    act(player, way, SDL_SCANCODE_D, (Point){3, 2});
    assert_int_equal(player_screen(player), SCREEN_TRIAL_END);
    assert_int_equal(view_of(player).state, TRIAL_FAILED);
    control(player, way, SDL_SCANCODE_H, (Intent){INTENT_TRIAL_HINT});
    control(player, way, SDL_SCANCODE_X, (Intent){INTENT_TAKE_BACK, 0});
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(player_menus(player)->trial.hint, 1);
    assert_int_equal(player_health_at(player, (Point){3, 2}), 10);

    act(player, way, SDL_SCANCODE_W, (Point){2, 1});
    act(player, way, SDL_SCANCODE_A, (Point){1, 1});
    control(player, way, SDL_SCANCODE_BACKSPACE, (Intent){INTENT_TAKE_BACK, 1});
    assert_true(point_equal(scene_actor(player_ui(player)->shown, player_ui(player)->shown->hero)->at,
                            (Point){2, 1}));
    control(player, way, SDL_SCANCODE_R, (Intent){INTENT_TAKE_BACK, 0});
    assert_int_equal(view_of(player).moves, 0);

    solve_the_first(player, way);
    control(player, way, SDL_SCANCODE_RETURN, start_of(player, "count_the_moves"));
    assert_string_equal(view_of(player).def->room.head.id, "count_the_moves");
    player_launch(player);
    assert_int_equal(best_of(player, "step_aside"), 3);
    player_intent_spot(player, INTENT_TRIAL, start_of(player, "count_the_moves").value);
    assert_int_equal(run_store_count(player->saves.text), 0);
    assert_int_equal(player_menus(player)->setup.profile->now.met.count, 0);
}
BOTH_WAYS(a_trial_is_failed_taken_back_solved_and_remembered)

static void a_gamepad_can_do_it_all(void **state) {
    Player *player = *state;
    player_launch(player);
    pad_plug_in(player);
    pad_choose(player, player_intent_spot(player, INTENT_OPEN, SCREEN_TRIALS));
    pad_tap(player, SDL_CONTROLLER_BUTTON_A);
    pad_tap(player, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    assert_int_equal(player_menus(player)->trial.hint, 1);
    pad_tap(player, SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad_tap(player, SDL_CONTROLLER_BUTTON_X);
    pad_tap(player, SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(view_of(player).moves, 1);
    pad_tap(player, SDL_CONTROLLER_BUTTON_LEFTSTICK);
    assert_int_equal(view_of(player).moves, 0);
    pad_tap(player, SDL_CONTROLLER_BUTTON_START);
    pad_choose(player, player_intent_spot(player, INTENT_LEAVE_RUN, SCREEN_TRIALS));
    assert_int_equal(player_screen(player), SCREEN_TRIALS);
    pad_unplug(player);
}

static void the_tutorial_is_offered_but_a_run_is_two_inputs_away(void **state) {
    Player *player = *state;
    player_launch(player);
    assert_true(offers(player, INTENT_TRIAL));
    player_tap(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(run_store_count(player->saves.text), 1);
    player_launch(player);
    assert_false(offers(player, INTENT_TRIAL));
}

static void the_tutorial_ends_with_both_a_run_and_the_next_trial(void **state) {
    Player *player = *state;
    player->options.trial_id = "water_carries";
    player_launch(player);
    player_wait(player, 600);
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_A, SDL_SCANCODE_A, SDL_SCANCODE_1, SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        act(player, BY_KEYBOARD, KEYS[i], (Point){0});
    player_wait(player, 3000);
    assert_int_equal(view_of(player).state, TRIAL_SOLVED);
    player_intent_spot(player, INTENT_LEAVE_RUN, SCREEN_CLASSES);
    assert_true(offers(player, INTENT_TRIAL));
}

#define SHARED(id)                                                                                           \
    "[monster]\nid=rat\nmax_hp=777\n[trial]\nid=" id "\ngoal=x==2\ntask=Go.\npar=1\ndo=move e\n" ROW("####") \
        ROW("#@.#") ROW("####")

static int health_of_a_rat(const Player *player) {
    return content_monster(player_ui(player)->content, player_find(player, KIND_MONSTER, "rat"))
        ->stats[STAT_MAX_HP];
}

static void a_shared_file_leaves_the_run_and_the_data_as_they_were(void **state) {
    Player *player = *state;
    player->options.class_id = "warden";
    player_launch(player);
    player_tap(player, SDL_SCANCODE_SPACE);
    uint64_t hash = game_hash(player_game(player));
    int health = health_of_a_rat(player);

    assert_false(game_engine_open_trial(player->engine,
                                        scratch_write(&player->folder, "bad.txt", "[trial]\nid=a").text));
    assert_false(game_engine_open_trial(player->engine, scratch_write(&player->folder, "none.txt", "").text));
    assert_false(game_engine_open_trial(player->engine, scratch_path(&player->folder, "missing.txt").text));
    assert_true(menu_manager_notifying(game_engine_menus(player->engine), player->now));
    assert_int_equal(game_hash(player_game(player)), hash);

    assert_true(
        game_engine_open_trial(player->engine, scratch_write(&player->folder, "a.txt", SHARED("a")).text));
    player_drop(player, scratch_write(&player->folder, "b.txt", SHARED("b")));
    assert_int_equal(health_of_a_rat(player), 777);
    act(player, BY_KEYBOARD, SDL_SCANCODE_D, (Point){0});
    assert_int_equal(view_of(player).state, TRIAL_SOLVED);
    assert_false(offers(player, INTENT_TRIAL));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_TRIALS);
    assert_int_equal(health_of_a_rat(player), health);
    assert_int_equal(best_of(player, "b"), 0);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_choose(player, BY_MOUSE, (Intent){INTENT_CONTINUE});
    assert_int_equal(game_hash(player_game(player)), hash);
}

static void saving_its_file_starts_a_trial_again(void **state) {
    Player *player = *state;
    ScratchPath file = scratch_write(&player->folder, "a.txt", SHARED("a"));
    player->options.trial_file = file.text;
    player_launch(player);
    player_tap(player, SDL_SCANCODE_SPACE);
    scratch_write(&player->folder, "a.txt", SHARED("a") "name=Changed\n");
    player_send(player, (SDL_Event){.type = LIVE_DATA_CHANGED});
    assert_string_equal(view_of(player).def->room.head.name, "Changed");
    assert_int_equal(view_of(player).moves, 0);
    scratch_write(&player->folder, "a.txt", SHARED("renamed"));
    player_send(player, (SDL_Event){.type = LIVE_DATA_CHANGED});
    assert_null(game_engine_game(player->engine));
    assert_int_not_equal(health_of_a_rat(player), 777);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOTH_WAYS_TESTS(a_trial_is_failed_taken_back_solved_and_remembered),
        PLAYER_TEST(a_gamepad_can_do_it_all),
        PLAYER_TEST(the_tutorial_is_offered_but_a_run_is_two_inputs_away),
        PLAYER_TEST(the_tutorial_ends_with_both_a_run_and_the_next_trial),
        PLAYER_TEST(a_shared_file_leaves_the_run_and_the_data_as_they_were),
        PLAYER_TEST(saving_its_file_starts_a_trial_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
