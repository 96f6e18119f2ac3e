// Pointing at a step, a wait or a power with each device shows the turn, and costs nothing until it is
// confirmed.
#include "support/ui_pad.h"
#include "support/ui_ways.h"

enum { BLOW = 7, SETTLED = 1500 };

#define STRUCK                                                                                               \
    ROW("#######")                                                                                           \
    ROW("#<...g#")                                                                                           \
    ROW("#..####")                                                                                           \
    ROW("#>#####")                                                                                           \
    ROW("#######")                                                                                           \
    "legend=g,monster,test_striker\n[monster]\nid=test_striker\nai=ranged\nsleep_chance=0\n"                 \
    "power=test_strike\n[power]\nkey=test_strike\nrange=7\ntarget=area\nconjure=15\nrolls=false\n"           \
    "effect=damage,physical,7\n"

static const Point START = {1, 1}, SOUTH = {1, 2}, SOUTH_EAST = {2, 2};

// Returns the run's hash once the blow is the next thing to happen.
static uint64_t stand_under_a_blow(Player *player) {
    player_start(player, STRUCK);
    player_tap(player, SDL_SCANCODE_SPACE);
    player_wait(player, SETTLED);
    const Scene *scene = game_scene(player_game(player));
    assert_in_range(scene_cell(scene, START)->danger_at, scene->clock, scene->clock + ROUND_TICKS - 1);
    return game_hash(player_game(player));
}

static const Foresight *foresight(const Player *player) {
    return &player_menus(player)->targeting.foresight;
}

static void expect_preview(Player *player, Point ends_at, int damage) {
    player_wait(player, 20);
    const Fate *hero = &foresight(player)->turn.fates.items[0];
    assert_true(foresight(player)->has_turn && !foresight(player)->turn.refusal);
    assert_true(point_equal(hero->ends_at, ends_at));
    assert_int_equal(hero->damage.low, damage);
    assert_int_equal(hero->damage.high, damage);
}

// Call after the input that confirms, with what the preview said before it.
static void expect_result(const Player *player, Fate foretold) {
    assert_true(point_equal(player_hero(player).at, foretold.ends_at));
    assert_int_equal(player_health_at(player, foretold.ends_at), foretold.health.low);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_OFF);
}

static void the_mouse_previews_what_it_is_over(void **state) {
    Player *player = *state;
    uint64_t hash = stand_under_a_blow(player);
    player_point(player, player_cell_point(player, SOUTH));
    expect_preview(player, SOUTH, 0);
    player_point(player, rect_centre(player_slot_spot(player, 2).rect));
    player_wait(player, 20);
    assert_int_equal(foresight(player)->previewed.power, player_find(player, KIND_POWER, "test_focus"));
    player_point(player, player_cell_point(player, START));
    expect_preview(player, START, BLOW);
    assert_true(game_hash(player_game(player)) == hash);
    Fate foretold = foresight(player)->turn.fates.items[0];
    player_click(player, player_cell_point(player, START), SDL_BUTTON_LEFT);
    expect_result(player, foretold);
}

static void a_preview_is_worked_out_once_for_each_pointing_and_state(void **state) {
    Player *player = *state;
    stand_under_a_blow(player);
    Point start = player_cell_point(player, START);
    player_point(player, start);
    expect_preview(player, START, BLOW);
    int before = foresight(player)->turns_worked_out;
    player_point(player, point_add(start, (Point){1, 1}));
    player_wait(player, SETTLED);
    assert_int_equal(foresight(player)->turns_worked_out, before);
    player_click(player, start, SDL_BUTTON_LEFT);
    player_wait(player, SETTLED);
    assert_int_equal(foresight(player)->turns_worked_out, before + 1);
}

static void keys_try_a_move_before_making_it(void **state) {
    Player *player = *state;
    uint64_t hash = stand_under_a_blow(player);
    player_tap(player, SDL_SCANCODE_B);
    expect_preview(player, START, BLOW);
    player_tap(player, SDL_SCANCODE_C);
    expect_preview(player, SOUTH_EAST, 0);
    player_tap(player, SDL_SCANCODE_SPACE);
    expect_preview(player, START, BLOW);
    player_tap(player, SDL_SCANCODE_3); // which would otherwise fire at once
    player_wait(player, 20);
    assert_int_equal(foresight(player)->previewed.power, player_find(player, KIND_POWER, "test_focus"));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_B);
    player_tap(player, SDL_SCANCODE_DOWN);
    player_tap(player, SDL_SCANCODE_DOWN);
    expect_preview(player, SOUTH, 0);
    assert_true(game_hash(player_game(player)) == hash);
    Fate foretold = foresight(player)->turn.fates.items[0];
    player_tap(player, SDL_SCANCODE_RETURN);
    expect_result(player, foretold);
}

static void the_key_can_be_rebound(void **state) {
    Player *player = *state;
    player_set(player, "try = N");
    stand_under_a_blow(player);
    player_tap(player, SDL_SCANCODE_B);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_OFF);
    player_tap(player, SDL_SCANCODE_N);
    expect_preview(player, START, BLOW);
    player_tap(player, SDL_SCANCODE_N);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_OFF);
}

static void the_right_stick_tries_a_step(void **state) {
    Player *player = *state;
    uint64_t hash = stand_under_a_blow(player);
    pad_plug_in(player);
    pad_play(player, ACTIONS[ACTION_TRY].pad);
    expect_preview(player, START, BLOW);
    pad_tap(player, SDL_CONTROLLER_BUTTON_B);
    pad_set_right_stick(player, (Point){0, 1});
    pad_set_right_stick(player, (Point){0});
    expect_preview(player, SOUTH, 0);
    pad_tap(player, SDL_CONTROLLER_BUTTON_X);
    expect_preview(player, START, BLOW);
    pad_set_right_stick(player, (Point){1, 1});
    pad_set_right_stick(player, (Point){0});
    expect_preview(player, SOUTH_EAST, 0);
    assert_true(game_hash(player_game(player)) == hash);
    Fate foretold = foresight(player)->turn.fates.items[0];
    pad_tap(player, SDL_CONTROLLER_BUTTON_A);
    expect_result(player, foretold);
    pad_unplug(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAYER_TEST(the_mouse_previews_what_it_is_over),
                                       PLAYER_TEST(a_preview_is_worked_out_once_for_each_pointing_and_state),
                                       PLAYER_TEST(keys_try_a_move_before_making_it),
                                       PLAYER_TEST(the_key_can_be_rebound),
                                       PLAYER_TEST(the_right_stick_tries_a_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
