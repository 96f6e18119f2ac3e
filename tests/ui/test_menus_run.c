// From launch to the end of a run: the title, moving, talking, saving and dying.
#include "support/base_pools.h"
#include "support/english.h"
#include "support/ui.h"

static const char HALL[] = ROW("#######") ROW("#....>#") ROW("#.<.t.#") ROW("#.....#") ROW("#######");

static void assert_hero_at(const Player *player, int x, int y) {
    Point at = player_hero(player).at;
    assert_int_equal(at.x, x);
    assert_int_equal(at.y, y);
}

static void click_intent(Player *player, IntentKind kind, int value) {
    player_click(player, rect_centre(player_intent_spot(player, kind, value).rect), SDL_BUTTON_LEFT);
}

static void two_inputs_start_a_run(void **state) {
    Player *player = *state;
    player_launch(player);
    assert_int_equal(player_screen(player), SCREEN_TITLE);
    player_tap(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    player_tap(player, SDL_SCANCODE_SPACE);
    assert_int_equal(game_run(player_game(player)).turn, 1);
}

static void clicks_land_on_what_is_drawn_at_every_size(void **state) {
    static const Point sizes[] = {{1280, 720}, {1366, 768}, {1280, 1024}, {2560, 1080}, {3840, 2160}};
    static const ScreenId screens[] = {SCREEN_INVENTORY, SCREEN_POWERS, SCREEN_QUESTS, SCREEN_PAUSE};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        player->options.width = sizes[i].x;
        player->options.height = sizes[i].y;
        player_launch(player);
        click_intent(player, INTENT_OPEN, SCREEN_CLASSES);
        click_intent(player, INTENT_NEW_RUN, 2);
        assert_int_equal(game_run(player_game(player)).hero_class, 2);
        for (int j = 0; j < COUNT_OF(screens); j++) {
            click_intent(player, INTENT_OPEN, (int)screens[j]);
            assert_int_equal(player_screen(player), screens[j]);
            const Ui *ui = menu_manager_ui(game_engine_menus(player->engine));
            EACH (const Spot, spot, ui->spots) {
                assert_true(rect_contains(ui->bounds, (Point){spot->rect.x, spot->rect.y}));
                assert_true(rect_contains(ui->bounds,
                                          (Point){rect_right(spot->rect) - 1, rect_bottom(spot->rect) - 1}));
            }
            click_intent(player, INTENT_OPEN, SCREEN_PLAY);
        }
    }
}

static void arrows_letters_and_the_keypad_each_take_one_step(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    player_tap(player, SDL_SCANCODE_UP);
    assert_hero_at(player, 2, 1);
    player_tap(player, SDL_SCANCODE_Z);
    assert_hero_at(player, 1, 2);
    player_tap(player, SDL_SCANCODE_KP_3);
    assert_hero_at(player, 2, 3);
    assert_int_equal(game_run(player_game(player)).turn, 3);
    assert_int_equal(player_hero(player).pools[POOL_MANA].current, 100);
}

static void azerty_keycodes_change_nothing(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    player_send(player, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_W, SDLK_z}}});
    assert_hero_at(player, 2, 1);
    player_send(player, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_3, SDLK_QUOTEDBL}}});
    assert_int_equal(player_hero(player).pools[POOL_MANA].current, 90);
}

static void a_click_travels(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    player_click(player, player_cell_point(player, (Point){5, 3}), SDL_BUTTON_LEFT);
    assert_hero_at(player, 5, 3);
}

static void queued_repeats_stop_at_a_new_foe(void **state) {
    Player *player = *state;
    player_start(player, ROW("###############") ROW("#<.........a.>#") ROW("###############"));
    player_press(player, SDL_SCANCODE_RIGHT);
    for (int i = 0; i < 50; i++)
        player_repeat(player, SDL_SCANCODE_RIGHT);
    assert_hero_at(player, 4, 1);
    player_release(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_hero_at(player, 5, 1);
}

static void walk_into_the_talker(Player *player) {
    player_start(player, HALL);
    player_press(player, SDL_SCANCODE_RIGHT);
    for (int i = 0; i < 20; i++)
        player_repeat(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(player_screen(player), SCREEN_DIALOGUE);
}

static void dialogue_takes_numbers_and_is_not_skipped_by_repeats(void **state) {
    Player *player = *state;
    walk_into_the_talker(player);
    assert_string_equal(english(game_prompt(player_game(player)).words), "Hello.");
    player_press(player, SDL_SCANCODE_2);
    player_repeat(player, SDL_SCANCODE_1);
    player_repeat(player, SDL_SCANCODE_RETURN);
    assert_string_equal(english(game_prompt(player_game(player)).words), "None.");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    player_tap(player, SDL_SCANCODE_J);
    assert_int_equal(player_screen(player), SCREEN_QUESTS);
}

static void the_shop_sells_by_keyboard(void **state) {
    Player *player = *state;
    ItemView wares[2];
    walk_into_the_talker(player);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_SHOP);
    assert_int_equal(game_wares(player_game(player), wares, 2), 1);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(game_wares(player_game(player), wares, 2), 0);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void quitting_then_one_input_continues(void **state) {
    Player *player = *state;
    walk_into_the_talker(player);
    uint64_t hash = game_hash(player_game(player));
    player_send(player, (SDL_Event){.type = SDL_QUIT});
    assert_false(game_engine_running(player->engine));
    player_launch(player);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(game_hash(player_game(player)) == hash);
    assert_int_equal(player_screen(player), SCREEN_DIALOGUE);
}

static void the_pause_menu_saves_to_the_title(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    player_tap(player, SDL_SCANCODE_DOWN);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_focus(player, player_intent_spot(player, INTENT_LEAVE_RUN, SCREEN_TITLE));
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_null(game_engine_game(player->engine));
    click_intent(player, INTENT_CONTINUE, 0);
    assert_hero_at(player, 2, 3);
}

static void death_is_not_skipped_and_offers_a_new_run(void **state) {
    Player *player = *state;
    player_start(player, ROW("######") ROW("#<k.>#") ROW("######"));
    for (int i = 0; i < 20 && player_screen(player) == SCREEN_PLAY; i++)
        player_tap(player, SDL_SCANCODE_SPACE);
    player_tap(player, SDL_SCANCODE_RETURN);
    player_wait(player, 4000);
    player_repeat(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_ENDING);
    assert_int_equal(game_run(player_game(player)).state, RUN_LOST);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(game_run(player_game(player)).state, RUN_PLAYING);
    player_wait(player, 100);
    assert_int_equal(menu_manager_ui(game_engine_menus(player->engine))->shown->log_count,
                     game_scene(player_game(player))->log_count);
}

static void a_broken_mod_still_reaches_the_title(void **state) {
    Player *player = *state;
    scratch_write(&player->folder, "mod/data/bad.txt", "[power]\nkey=bad\nrnage=3\n");
    player->options.sources.mod_count = 1;
    player_launch(player);
    assert_int_equal(player_screen(player), SCREEN_PROBLEMS);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_TITLE);
}

static void without_a_base_game_the_problems_lead_out(void **state) {
    Player *player = *state;
    player->options.sources.base = player->folder.text;
    player_launch(player);
    assert_int_equal(player_screen(player), SCREEN_PROBLEMS);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_false(game_engine_running(player->engine));
}

static void frames_stop_when_idle_or_unfocused(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    player_tap(player, SDL_SCANCODE_UP);
    player_wait(player, 3000);
    assert_in_range(game_engine_frame_wait(player->engine, player->now), 100, 200);
    assert_int_equal(game_engine_frame_wait(player->engine, player->now + 30000), -1);
    player_send(player,
                (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_int_equal(game_engine_frame_wait(player->engine, player->now), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(two_inputs_start_a_run),
        PLAYER_TEST(clicks_land_on_what_is_drawn_at_every_size),
        PLAYER_TEST(arrows_letters_and_the_keypad_each_take_one_step),
        PLAYER_TEST(azerty_keycodes_change_nothing),
        PLAYER_TEST(a_click_travels),
        PLAYER_TEST(queued_repeats_stop_at_a_new_foe),
        PLAYER_TEST(dialogue_takes_numbers_and_is_not_skipped_by_repeats),
        PLAYER_TEST(the_shop_sells_by_keyboard),
        PLAYER_TEST(quitting_then_one_input_continues),
        PLAYER_TEST(the_pause_menu_saves_to_the_title),
        PLAYER_TEST(death_is_not_skipped_and_offers_a_new_run),
        PLAYER_TEST(a_broken_mod_still_reaches_the_title),
        PLAYER_TEST(without_a_base_game_the_problems_lead_out),
        PLAYER_TEST(frames_stop_when_idle_or_unfocused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
