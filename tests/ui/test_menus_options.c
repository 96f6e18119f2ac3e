// The options, the questions and warnings that they govern, and the full map.
#include "menus/core/screen.h"
#include "menus/hud/action_bar.h"
#include "support/ui.h"

#include <string.h>

static const char RANGE[] = ROW("########") ROW("#<..a..#") ROW("#......#") ROW("#>.....#") ROW("########");
static const char LAVA[] = "legend=L,terrain,lava\n" ROW("######") ROW("#<L..#") ROW("#...>#") ROW("######");
static const char FRIEND[] = ROW("#######") ROW("#<..a.#") ROW("#>..t.#") ROW("#######");
static const Point FOE = {4, 1};

static int turn(const Player *player) {
    return game_run(player_game(player)).turn;
}

static SDL_Color pixel_at(const Player *player, Point at) {
    SDL_Color colour;
    const SDL_Surface *screen = SDL_GetWindowSurface(player->window);
    assert_int_equal(screen->format->BytesPerPixel, 4);
    SDL_GetRGBA(((const Uint32 *)screen->pixels)[at.y * screen->pitch / 4 + at.x], screen->format, &colour.r,
                &colour.g, &colour.b, &colour.a);
    return colour;
}

static void every_option_changes_by_key_and_click_and_is_kept(void **state) {
    Player *player = *state;
    int expected[SETTING_COUNT];
    player_launch(player);
    player_click(player, rect_centre(player_intent_spot(player, INTENT_OPEN, SCREEN_OPTIONS).rect),
                 SDL_BUTTON_LEFT);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &SETTINGS[setting];
        bool lowers = info->initial > info->low;
        Spot row = player_intent_spot(player, INTENT_ADJUST, (int)setting);
        player_focus(player, row);
        player_tap(player, lowers ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
        expected[setting] = info->initial + (lowers ? -1 : 1) * int_max(1, info->step);
    }
    player_launch(player);
    assert_memory_equal(player_ui(player)->settings->of, expected, sizeof expected);
    assert_true(SDL_GetWindowFlags(player->window) & SDL_WINDOW_FULLSCREEN);
    player_tap(player, SDL_SCANCODE_F11);
    assert_false(SDL_GetWindowFlags(player->window) & SDL_WINDOW_FULLSCREEN);

    player_click(player, rect_centre(player_intent_spot(player, INTENT_OPEN, SCREEN_OPTIONS).rect),
                 SDL_BUTTON_LEFT);
    Rect music = player_intent_spot(player, INTENT_ADJUST, SETTING_MUSIC_VOLUME).rect;
    player_click(player, (Point){rect_right(music) - 10, rect_centre(music).y}, SDL_BUTTON_LEFT);
    assert_int_equal(player_ui(player)->settings->of[SETTING_MUSIC_VOLUME], 100);
}

static void damaged_settings_are_told_on_the_title(void **state) {
    Player *player = *state;
    player_set(player, "zoom = 4\nshake = maybe\n");
    player_launch(player);
    assert_int_equal(player_screen(player), SCREEN_TITLE);
    assert_non_null(
        strstr(save_notice_english(&menu_manager_context(game_engine_menus(player->engine))->notice.words),
               "line 2: shake takes off or on"));
}

// In layout units.
static int cell_width(Player *player) {
    return player_cell_point(player, (Point){5, 1}).x - player_cell_point(player, (Point){4, 1}).x;
}

static void the_wheel_zooms(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    assert_int_equal(cell_width(player), 48);
    player_send(player, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    assert_int_equal(cell_width(player), 64);
}

static void a_click_casts_where_it_points_after_a_resize_in_mid_aim(void **state) {
    static const struct {
        const char *settings;
        Point size;
    } cases[] = {{"interface_scale = 60\nzoom = 5", {1920, 1080}},
                 {"high_dpi = off", {3840, 2160}},
                 {"", {1000, 900}}};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        player_set(player, cases[i].settings);
        player_start(player, RANGE);
        player_tap(player, SDL_SCANCODE_2);
        player_tap(player, SDL_SCANCODE_LEFT);
        player_tap(player, SDL_SCANCODE_LEFT);
        SDL_SetWindowSize(player->window, cases[i].size.x, cases[i].size.y);
        player_send(player,
                    (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESIZED}});
        player_click(player, player_cell_point(player, (Point){5, 2}), SDL_BUTTON_LEFT);
        assert_int_equal(player_health_at(player, FOE), 93);
    }
}

static void the_picture_comes_back_after_minimising_or_a_reset(void **state) {
    Player *player = *state;
    const Point health_bar = {280, 48};
    player_start(player, RANGE);
    SDL_Color before = pixel_at(player, health_bar);
    assert_true(before.r > 0);
    const SDL_Event losses[] = {{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESTORED}},
                                {SDL_RENDER_DEVICE_RESET},
                                {SDL_RENDER_TARGETS_RESET}};
    for (int i = 0; i < COUNT_OF(losses); i++) {
        SDL_FillRect(SDL_GetWindowSurface(player->window), NULL, 0);
        assert_int_equal(pixel_at(player, health_bar).r, 0);
        player_send(player, losses[i]);
        assert_int_equal(pixel_at(player, health_bar).r, before.r);
    }
}

static bool is_still_shown_walking(Player *player, const char *settings) {
    player_set(player, settings);
    player_start(player, ROW("########") ROW("#<....>#") ROW("########"));
    player_click(player, player_cell_point(player, (Point){5, 1}), SDL_BUTTON_LEFT);
    return !scene_actor_at(player_ui(player)->shown, (Point){5, 1});
}

static void instant_animation_shows_the_outcome_at_once(void **state) {
    assert_true(is_still_shown_walking(*state, "animation = slow"));
    assert_false(is_still_shown_walking(*state, "animation = instant"));
}

static int green_pixels_of_the_hud(Player *player, const char *settings) {
    Rect panel = {120, 34, 170, 60};
    int count = 0;
    player_set(player, settings);
    player_start(player, RANGE);
    EACH_POINT (at, panel) {
        SDL_Color colour = pixel_at(player, at);
        count += colour.g > colour.r + 30 && colour.g > colour.b + 30;
    }
    return count;
}

static void colour_safe_cues_leave_no_green_beside_red(void **state) {
    assert_true(green_pixels_of_the_hud(*state, "") > 1000);
    assert_int_equal(green_pixels_of_the_hud(*state, "colour_safe = on"), 0);
}

static void confirm_aiming_always_waits_for_a_second_press(void **state) {
    Player *player = *state;
    player_set(player, "aiming = confirm");
    player_start(player, RANGE);
    player_press(player, SDL_SCANCODE_1);
    player_wait(player, 500);
    player_release(player, SDL_SCANCODE_1);
    assert_int_equal(player_health_at(player, FOE), 100);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_health_at(player, FOE), 95);
}

static void a_step_into_harm_waits_for_a_yes(void **state) {
    Player *player = *state;
    player_start(player, LAVA);
    uint64_t before = game_hash(player_game(player));
    for (int i = 0; i < 3; i++) {
        player_tap(player, SDL_SCANCODE_RIGHT);
        player_repeat(player, SDL_SCANCODE_RIGHT);
        assert_int_equal(player_screen(player), SCREEN_QUESTION);
    }
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_true(game_hash(player_game(player)) == before);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_C);
    assert_true(point_equal(player_hero(player).at, (Point){2, 2}));
    player_click(player, player_cell_point(player, (Point){2, 1}), SDL_BUTTON_LEFT);
    assert_int_equal(turn(player), 1);
    player_click(player, rect_centre(player_intent_spot(player, INTENT_GO, 0).rect), SDL_BUTTON_LEFT);
    assert_true(point_equal(player_hero(player).at, (Point){2, 1}));
}

static void a_blast_on_a_bystander_waits_for_a_yes(void **state) {
    Player *player = *state;
    player_start(player, FRIEND);
    player_tap(player, SDL_SCANCODE_2);
    player_tap(player, SDL_SCANCODE_2);
    assert_int_equal(player_screen(player), SCREEN_QUESTION);
    assert_int_equal(turn(player), 0);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_health_at(player, FOE), 93);
}

static void a_blast_on_nobody_but_the_hero_waits_for_a_yes(void **state) {
    Player *player = *state;
    player_start(player, LAVA);
    player_press(player, SDL_SCANCODE_2);
    player_wait(player, 500);
    player_release(player, SDL_SCANCODE_2);
    assert_int_equal(player_screen(player), SCREEN_QUESTION);
}

static void the_questions_can_be_turned_off(void **state) {
    Player *player = *state;
    player_set(player, "ask_before_harm = off\nask_before_friendly_fire = off");
    player_start(player, LAVA);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(turn(player), 1);
    player_start(player, FRIEND);
    player_tap(player, SDL_SCANCODE_2);
    player_tap(player, SDL_SCANCODE_2);
    assert_int_equal(player_health_at(player, FOE), 93);
}

static void the_edges_redden_exactly_at_low_health(void **state) {
    Player *player = *state;
    player_set(player, "low_health_warning = 70\nanimation = instant\nflashes = off");
    player_start(player, ROW("######") ROW("#<.p>#") ROW("######"));
    for (int health = 100; health > 69;) {
        player_tap(player, SDL_SCANCODE_SPACE);
        health = player_hero(player).pools[POOL_HEALTH].current;
        assert_int_equal(pixel_at(player, (Point){1, 360}).r > 80, health <= 70);
        assert_true(turn(player) < 200);
    }
}

static const Spot *map_row_for(const Player *player, Point cell) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->id.kind == SPOT_MENU && point_equal(spot->press.command.at, cell))
            return spot;
    return NULL;
}

static void the_map_remembers_people_out_of_sight(void **state) {
    Player *player = *state;
    const Point talker = {1, 1};
    player_start(player, "known=false\nlit=false\n" ROW("################") ROW("#t<...........>#")
                             ROW("################"));
    for (int i = 0; i < 9; i++)
        player_tap(player, SDL_SCANCODE_RIGHT);
    player->options.resume = true;
    player_launch(player);
    assert_null(scene_actor_at(game_scene(player_game(player)), talker));
    player_tap(player, SDL_SCANCODE_M);
    assert_non_null(map_row_for(player, talker));
    player_focus(player, *map_row_for(player, talker));
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(game_prompt(player_game(player)).kind, PROMPT_DIALOGUE);
}

static void the_map_travels_to_a_known_place_and_takes_the_stairs(void **state) {
    Player *player = *state;
    player_start(player,
                 "legend=c,terrain,chest\n" ROW("########") ROW("#<....c#") ROW("#...>..#") ROW("########"));
    player_tap(player, SDL_SCANCODE_M);
    player_focus(player, *map_row_for(player, (Point){6, 1}));
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(scene_cell(game_scene(player_game(player)), (Point){6, 1})->prop,
                     player_find(player, KIND_TERRAIN, "chest_open"));
    player_tap(player, SDL_SCANCODE_M);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(game_run(player_game(player)).depth, 1);
}

static void a_potions_slot_outlasts_the_last_potion_and_a_reload(void **state) {
    Player *player = *state;
    player_start_patched(player, "legend=!,item,test_potion\n" ROW("######") ROW("#<!.>#") ROW("######"),
                         "[power]\nkey=test_drink\neffect=xp,1\n");
    for (int i = 0; i < 4; i++)
        player_tap(player, SDL_SCANCODE_4);
    assert_int_equal(turn(player), 3);
    player->options.resume = true;
    player_launch(player);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_4);
    assert_int_equal(turn(player), 5);
}

static void a_power_goes_with_the_item_that_gave_it(void **state) {
    Player *player = *state;
    scratch_write(&player->folder, "mod/data/lent.txt",
                  "[power]\nkey=test_lent\neffect=damage,physical,3\n"
                  "[item]\nid=test_lender\nslot=ring\ngrants=test_lent\n");
    player_start(player, "legend=!,item,test_lender\n" ROW("#######") ROW("#<!.a>#") ROW("#######"));
    player_tap(player, SDL_SCANCODE_RIGHT);
    int home = -1;
    for (int round = 0; round < 3; round++) {
        player_tap(player, SDL_SCANCODE_I);
        player_click(player, rect_centre(player_item_spot(player, "test_lender").rect), SDL_BUTTON_RIGHT);
        player_tap(player, SDL_SCANCODE_I);
        int slot = menu_action_bar_find(&menu_manager_context(game_engine_menus(player->engine))->action_bar,
                                        player_find(player, KIND_POWER, "test_lent"));
        home = round ? home : slot;
        assert_int_equal(slot, round == 1 ? -1 : home);
        player_click(player, rect_centre(player_slot_spot(player, home).rect), SDL_BUTTON_LEFT);
        assert_int_equal(player_health_at(player, FOE), round < 2 ? 97 : 94);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(every_option_changes_by_key_and_click_and_is_kept),
        PLAYER_TEST(damaged_settings_are_told_on_the_title),
        PLAYER_TEST(the_wheel_zooms),
        PLAYER_TEST(a_click_casts_where_it_points_after_a_resize_in_mid_aim),
        PLAYER_TEST(the_picture_comes_back_after_minimising_or_a_reset),
        PLAYER_TEST(instant_animation_shows_the_outcome_at_once),
        PLAYER_TEST(colour_safe_cues_leave_no_green_beside_red),
        PLAYER_TEST(confirm_aiming_always_waits_for_a_second_press),
        PLAYER_TEST(a_step_into_harm_waits_for_a_yes),
        PLAYER_TEST(a_blast_on_a_bystander_waits_for_a_yes),
        PLAYER_TEST(a_blast_on_nobody_but_the_hero_waits_for_a_yes),
        PLAYER_TEST(the_questions_can_be_turned_off),
        PLAYER_TEST(the_edges_redden_exactly_at_low_health),
        PLAYER_TEST(the_map_remembers_people_out_of_sight),
        PLAYER_TEST(the_map_travels_to_a_known_place_and_takes_the_stairs),
        PLAYER_TEST(a_potions_slot_outlasts_the_last_potion_and_a_reload),
        PLAYER_TEST(a_power_goes_with_the_item_that_gave_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
