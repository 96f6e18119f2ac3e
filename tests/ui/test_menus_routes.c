// The fork and the route map, by keyboard, mouse and gamepad.
#include "support/ui_pad.h"
#include "support/ui_ways.h"

static const char HALL[] = ROW("#####") ROW("#<>.#") ROW("#...#") ROW("#####");
static const char FORK[] =
    "[floor]\nid=t_other\nname=Other\nbeside=crypt_1\n[way]\nid=t_other\nfrom=camp\nto=t_other\n";

static Spot second_stair(const Player *player) {
    return *ui_spot(player_ui(player), (SpotId){SPOT_MENU, 1});
}

static void come_to_the_fork(Player *player) {
    player_start_patched(player, HALL, FORK);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 1000);
    assert_int_equal(player_screen(player), SCREEN_FORK);
}

static void expect_the_other_floor(Player *player) {
    player_wait(player, 1000);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(game_scene(player_game(player))->floor, player_find(player, KIND_FLOOR, "t_other"));
}

static void a_stair_is_chosen(Player *player, Way way) {
    come_to_the_fork(player);
    player_attend(player, way, 1);
    if (way == BY_MOUSE)
        player_click(player, rect_centre(second_stair(player).rect), SDL_BUTTON_LEFT);
    else
        player_tap(player, SDL_SCANCODE_RETURN);
    expect_the_other_floor(player);
}
BOTH_WAYS(a_stair_is_chosen)

static void a_stair_is_chosen_by_gamepad(void **state) {
    Player *player = *state;
    come_to_the_fork(player);
    pad_plug_in(player);
    pad_choose(player, second_stair(player));
    expect_the_other_floor(player);
}

static void backing_out_stays_above(void **state) {
    Player *player = *state;
    come_to_the_fork(player);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(game_run(player_game(player)).depth, 0);
}

static void the_floor_map_leads_to_the_route(Player *player, Way way) {
    player_start_patched(player, HALL, FORK);
    player_open(player, way, SDL_SCANCODE_M, SCREEN_MAP);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_ROUTE});
    assert_int_equal(player_screen(player), SCREEN_ROUTE);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_PLAY});
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}
BOTH_WAYS(the_floor_map_leads_to_the_route)

static void the_route_can_be_seen_from_the_fork(Player *player, Way way) {
    come_to_the_fork(player);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_ROUTE});
    assert_int_equal(player_screen(player), SCREEN_ROUTE);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_PLAY});
    assert_int_equal(player_screen(player), SCREEN_FORK);
}
BOTH_WAYS(the_route_can_be_seen_from_the_fork)

static void a_gamepad_reaches_the_route_and_its_floors(void **state) {
    Player *player = *state;
    come_to_the_fork(player);
    pad_plug_in(player);
    pad_choose(player, *ui_spot(player_ui(player), (SpotId){SPOT_MENU, 2}));
    assert_int_equal(player_screen(player), SCREEN_ROUTE);
    pad_choose(player, second_stair(player)); // a floor, which only tells of itself
    assert_int_equal(player_screen(player), SCREEN_ROUTE);
    assert_int_equal(player_ui(player)->pointed.index, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {BOTH_WAYS_TESTS(a_stair_is_chosen),
                                       PLAYER_TEST(a_stair_is_chosen_by_gamepad),
                                       PLAYER_TEST(backing_out_stays_above),
                                       BOTH_WAYS_TESTS(the_route_can_be_seen_from_the_fork),
                                       PLAYER_TEST(a_gamepad_reaches_the_route_and_its_floors),
                                       BOTH_WAYS_TESTS(the_floor_map_leads_to_the_route)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
