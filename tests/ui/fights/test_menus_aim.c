// Selecting, aiming and casting.
#include "menus/core/menu_context.h"
#include "support/ui.h"

static const char RANGE[] =
    ROW("########") ROW("#<..a..#") ROW("#......#") ROW("#......#") ROW("#>..a..#") ROW("########");
static const Point NEAR_FOE = {4, 1};
static const Point FAR_FOE = {4, 4};

static void assert_health(const Player *player, int near, int far) {
    assert_int_equal(player_health_at(player, NEAR_FOE), near);
    assert_int_equal(player_health_at(player, FAR_FOE), far);
}

static void auto_target_takes_the_nearest_then_the_selected(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    player_tap(player, SDL_SCANCODE_1);
    assert_health(player, 95, 100);
    player_tap(player, SDL_SCANCODE_TAB);
    player_tap(player, SDL_SCANCODE_1);
    player_tap(player, SDL_SCANCODE_1);
    assert_health(player, 95, 90);
}

static void an_interrupt_is_offered_to_the_foe_who_winds_up(void **state) {
    Player *player = *state;
    player_start_patched(player,
                         ROW("########") ROW("#<.a...#") ROW("#......#") ROW("#......#") ROW("#>..p..#")
                             ROW("########"),
                         "[power]\nkey=test_bolt\ninterrupt=2\n[power]\nkey=test_peck\nconjure=90\n"
                         "[monster]\nid=test_pecker\nrooted=1\n");
    for (int turn = 0; turn < 3; turn++)
        player_tap(player, SDL_SCANCODE_SPACE);
    assert_true(scene_actor_at(game_scene(player_game(player)), FAR_FOE)->conjuring);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_health_at(player, (Point){3, 1}), 100);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_health_at(player, (Point){3, 1}), 100);
    assert_int_equal(player_health_at(player, FAR_FOE), 95);
}

static void auto_target_asks_before_friendly_fire(void **state) {
    Player *player = *state;
    player_start(player, ROW("#######") ROW("#<.a.>#") ROW("#######"));
    player_tap(player, SDL_SCANCODE_8);
    assert_int_equal(player_health_at(player, (Point){3, 1}), 93);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_8);
    assert_int_equal(player_health_at(player, (Point){3, 1}), 93);
    player_tap(player, SDL_SCANCODE_8);
    assert_int_equal(player_health_at(player, (Point){3, 1}), 86);
}

// Taps a slot, and returns whether it cast.
static bool tap_as_the_bar_says(Player *player, int slot) {
    player_wait(player, 1);
    bool has_crosshair = menu_manager_context(game_engine_menus(player->engine))->action_bar.aims[slot];
    uint64_t before = game_hash(player_game(player));
    player_tap(player, (SDL_Scancode)(SDL_SCANCODE_1 + slot));
    assert_int_equal(game_hash(player_game(player)) == before, has_crosshair);
    if (has_crosshair)
        player_tap(player, SDL_SCANCODE_ESCAPE);
    return !has_crosshair;
}

static void a_tap_aims_exactly_when_its_slot_has_a_crosshair(void **state) {
    enum { BOLT, AREA, BLAST = 7 };
    Player *player = *state;
    player_start(player, ROW("#######") ROW("#<.a.>#") ROW("#######"));
    assert_true(tap_as_the_bar_says(player, BOLT));
    assert_false(tap_as_the_bar_says(player, AREA));
    assert_true(tap_as_the_bar_says(player, BLAST));
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_false(tap_as_the_bar_says(player, BLAST));
    player_close(player);
    player_set(player, "aiming=confirm\n");
    player_start(player, RANGE);
    assert_false(tap_as_the_bar_says(player, BOLT));
}

static void holding_aims_and_letting_go_casts(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    player_press(player, SDL_SCANCODE_2);
    player_wait(player, 500);
    player_repeat(player, SDL_SCANCODE_2);
    assert_health(player, 100, 100);
    player_release(player, SDL_SCANCODE_2);
    assert_health(player, 93, 100);
}

static void a_tap_leaves_the_cursor_to_be_steered_and_confirmed(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    player_tap(player, SDL_SCANCODE_2);
    player_tap(player, SDL_SCANCODE_DOWN);
    player_tap(player, SDL_SCANCODE_DOWN);
    assert_int_equal(game_run(player_game(player)).turn, 0);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_health(player, 100, 93);

    player_tap(player, SDL_SCANCODE_2);
    player_tap(player, SDL_SCANCODE_TAB);
    player_tap(player, SDL_SCANCODE_2);
    assert_health(player, 100, 86);

    player_tap(player, SDL_SCANCODE_2);
    player_click(player, player_cell_point(player, (Point){4, 2}), SDL_BUTTON_LEFT);
    assert_health(player, 93, 86);
}

static void a_cancelled_aim_costs_nothing(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    uint64_t before = game_hash(player_game(player));
    player_press(player, SDL_SCANCODE_2);
    player_tap(player, SDL_SCANCODE_TAB);
    player_wait(player, 500);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_release(player, SDL_SCANCODE_2);
    player_tap(player, SDL_SCANCODE_2);
    player_click(player, player_cell_point(player, NEAR_FOE), SDL_BUTTON_RIGHT);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_true(game_hash(player_game(player)) == before);
}

static void the_mouse_buttons_fire_their_slots(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    for (int i = 0; i < 2; i++)
        player_drag(player, rect_centre(player_slot_spot(player, i).rect),
                    rect_centre(player_slot_spot(player, BAR_SLOT_M1 + i).rect));
    player_click(player, player_cell_point(player, FAR_FOE), SDL_BUTTON_LEFT);
    assert_health(player, 100, 95);
    player_click(player, player_cell_point(player, (Point){5, 1}), SDL_BUTTON_RIGHT);
    assert_health(player, 93, 95);
}

static void shift_fires_at_the_ground_instead_of_travelling(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    player_drag(player, rect_centre(player_slot_spot(player, 1).rect),
                rect_centre(player_slot_spot(player, BAR_SLOT_M1).rect));
    SDL_SetModState(KMOD_LSHIFT);
    player_click(player, player_cell_point(player, (Point){5, 1}), SDL_BUTTON_LEFT);
    SDL_SetModState(KMOD_NONE);
    assert_health(player, 93, 100);
    assert_int_equal(player_hero(player).at.x, 1);
}

static void the_look_cursor_travels(void **state) {
    Player *player = *state;
    player_start(player, ROW("######") ROW("#<..>#") ROW("######"));
    player_tap(player, SDL_SCANCODE_L);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(player_hero(player).at.x, 1);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_hero(player).at.x, 3);
}

static void begin_a_disturbed_conjure(Player *player) {
    player_start_patched(
        player, ROW("#######") ROW("#<...p#") ROW("#.#####") ROW("#>#####") ROW("#######"),
        "[power]\nkey=test_peck\neffect=damage,physical,17\n[class]\nid=tester\nfocus=1000\n");
    player_tap(player, SDL_SCANCODE_5);
    assert_int_equal(player_screen(player), SCREEN_CONJURE);
}

static void a_disturbed_conjure_can_go_on(void **state) {
    Player *player = *state;
    begin_a_disturbed_conjure(player);
    for (int i = 0; i < 10 && player_screen(player) == SCREEN_CONJURE; i++)
        player_tap(player, SDL_SCANCODE_SPACE);
    assert_int_equal(player_health_at(player, (Point){5, 1}), 91);
}

static void a_step_stops_a_conjure_and_moves(void **state) {
    Player *player = *state;
    begin_a_disturbed_conjure(player);
    player_tap(player, SDL_SCANCODE_DOWN);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(player_hero(player).at.y, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(auto_target_takes_the_nearest_then_the_selected),
        PLAYER_TEST(an_interrupt_is_offered_to_the_foe_who_winds_up),
        PLAYER_TEST(auto_target_asks_before_friendly_fire),
        PLAYER_TEST(a_tap_aims_exactly_when_its_slot_has_a_crosshair),
        PLAYER_TEST(holding_aims_and_letting_go_casts),
        PLAYER_TEST(a_tap_leaves_the_cursor_to_be_steered_and_confirmed),
        PLAYER_TEST(a_cancelled_aim_costs_nothing),
        PLAYER_TEST(the_mouse_buttons_fire_their_slots),
        PLAYER_TEST(shift_fires_at_the_ground_instead_of_travelling),
        PLAYER_TEST(the_look_cursor_travels),
        PLAYER_TEST(a_disturbed_conjure_can_go_on),
        PLAYER_TEST(a_step_stops_a_conjure_and_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
