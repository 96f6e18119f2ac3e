// Two-step aims and steered channels, by keyboard alone, mouse alone and gamepad alone.
#include "save/run_store.h"
#include "support/base_pools.h"
#include "support/ui_pad.h"
#include "support/ui_ways.h"

static const char RANGE[] =
    ROW("########") ROW("#<..a..#") ROW("#......#") ROW("#...a..#") ROW("#a....>#") ROW("########");
static const Point NEAR_FOE = {4, 1}, FAR_FOE = {4, 3}, SOUTH_FOE = {1, 4};

static const char FENCE[] =
    "[power]\nkey=test_burst\nmode=change\nradius=0\nsecond_target=area\nshape=between\n";
static const char PEN[] =
    "[power]\nkey=test_burst\nmode=change\nradius=0\nsecond_target=area\nshape=between\n"
    "affects=hostile\ndraws=test_line\nencloses=12\n[hazard]\nid=test_line\nline=ffffff\n";
static const char RAY[] =
    "[power]\nkey=test_burst\nmode=change\nradius=0\ntype=beam\ntarget=direction\nuse=channel\n"
    "steered=true\n";

// One device's way to raise the cursor for slot 2, bring it to a cell, confirm and back out.
typedef struct {
    void (*begin)(Player *);
    void (*step)(Player *, Point); // NULL for the mouse
    void (*confirm)(Player *);
    void (*back)(Player *);
} Hands;

static const Targeting *targeting(const Player *player) {
    return &player_menus(player)->targeting;
}

static void key_begin(Player *player) {
    player_tap(player, SDL_SCANCODE_2);
}
static void key_step(Player *player, Point step) {
    if (step.x)
        player_tap(player, step.x > 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT);
    else
        player_tap(player, step.y > 0 ? SDL_SCANCODE_DOWN : SDL_SCANCODE_UP);
}
static void key_confirm(Player *player) {
    player_tap(player, SDL_SCANCODE_RETURN);
}
static void key_back(Player *player) {
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

static void mouse_begin(Player *player) {
    player_click(player, rect_centre(player_slot_spot(player, 1).rect), SDL_BUTTON_LEFT);
}
static void mouse_confirm(Player *player) {
    player_click(player, player_ui(player)->pointer, SDL_BUTTON_LEFT);
}
static void mouse_back(Player *player) {
    player_click(player, player_ui(player)->pointer, SDL_BUTTON_RIGHT);
}

static void pad_begin(Player *player) {
    pad_play(player, (Chord){DEVICE_PAD, SDL_CONTROLLER_BUTTON_B, HELD_LT});
}
static void pad_step(Player *player, Point step) {
    if (step.x)
        pad_tap(player, step.x > 0 ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    else
        pad_tap(player, step.y > 0 ? SDL_CONTROLLER_BUTTON_DPAD_DOWN : SDL_CONTROLLER_BUTTON_DPAD_UP);
}
static void pad_confirm(Player *player) {
    pad_tap(player, SDL_CONTROLLER_BUTTON_A);
}
static void pad_back(Player *player) {
    pad_tap(player, SDL_CONTROLLER_BUTTON_B);
}

static const Hands KEYBOARD = {key_begin, key_step, key_confirm, key_back};
static const Hands MOUSE = {mouse_begin, NULL, mouse_confirm, mouse_back};
static const Hands PAD = {pad_begin, pad_step, pad_confirm, pad_back};

static void start(Player *player, const Hands *hands, const char *patch) {
    player_start_patched(player, RANGE, patch);
    if (hands == &PAD)
        pad_plug_in(player);
}

static void move_cursor(Player *player, const Hands *hands, Point to) {
    if (!hands->step)
        player_point(player, player_cell_point(player, to));
    for (int left = 20; hands->step && left > 0 && !point_equal(targeting(player)->cursor, to); left--)
        hands->step(player, point_subtract(to, targeting(player)->cursor));
    player_wait(player, 50);
    assert_true(point_equal(targeting(player)->cursor, to));
}

static void aim_twice(Player *player, const Hands *hands) {
    start(player, hands, FENCE);
    int mana = player_hero(player).pools[POOL_MANA].current;
    const Plan *preview = &targeting(player)->foresight.plan;
    hands->begin(player);
    move_cursor(player, hands, SOUTH_FOE);
    assert_true(preview->awaits_second && point_equal(preview->aim, SOUTH_FOE));
    hands->confirm(player);
    assert_int_equal(targeting(player)->step, AIM_STEP_SECOND);
    hands->back(player);
    assert_true(targeting(player)->mode == CURSOR_AIMING && targeting(player)->step == AIM_STEP_FIRST);
    hands->back(player);
    assert_int_equal(targeting(player)->mode, CURSOR_OFF);
    assert_int_equal(player_screen(player), SCREEN_PLAY);

    hands->begin(player);
    move_cursor(player, hands, NEAR_FOE);
    hands->confirm(player);
    move_cursor(player, hands, (Point){4, 2});
    assert_int_equal(preview->victims.count, 1);
    move_cursor(player, hands, (Point){4, 4});
    assert_int_equal(preview->victims.count, 2);
    assert_int_equal(game_run(player_game(player)).turn, 0);
    assert_int_equal(player_hero(player).pools[POOL_MANA].current, mana);
    hands->confirm(player);
    assert_int_equal(game_run(player_game(player)).turn, 1);

    SaveNotice notice = {0};
    ScratchPath journal = scratch_path(&player->saves, "run-1.journal");
    assert_int_equal(run_replay(journal.text, game_content(player_game(player)), &notice).turn, 1);
    assert_int_equal(player_health_at(player, NEAR_FOE), 93);
    assert_int_equal(player_health_at(player, FAR_FOE), 93);
    assert_int_equal(player_health_at(player, SOUTH_FOE), 100);
}

// The cursor starts on each end of a stroke that closes a shape, so two confirmations draw it.
static void close_a_shape(Player *player, const Hands *hands) {
    start(player, hands, PEN);
    const Plan *preview = &targeting(player)->foresight.plan;
    hands->begin(player);
    hands->confirm(player);
    player_wait(player, 50);
    assert_true(preview->stroke.count > 1 && preview->victims.count >= 2);
    Point caught = preview->victims.items[1].at;
    hands->confirm(player);
    assert_int_equal(player_health_at(player, caught), 93);
}

static void point_ray(Player *player, const Hands *hands, Point step, Point foe) {
    if (hands->step)
        hands->step(player, step);
    else
        player_point(player, player_cell_point(player, foe));
    player_wait(player, 50);
    assert_true(point_equal(targeting(player)->foresight.plan.victims.items[0].at, foe));
    hands->confirm(player);
    player_wait(player, 1000);
}

static void steer(Player *player, const Hands *hands) {
    start(player, hands, RAY);
    hands->begin(player);
    point_ray(player, hands, (Point){1, 0}, NEAR_FOE);
    assert_int_equal(player_screen(player), SCREEN_CONJURE);
    point_ray(player, hands, (Point){0, 1}, SOUTH_FOE);
    hands->confirm(player);
    player_wait(player, 1000);
    hands->back(player);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(targeting(player)->mode, CURSOR_OFF);
    assert_int_equal(player_health_at(player, NEAR_FOE), 93);
    assert_int_equal(player_health_at(player, SOUTH_FOE), 86);
}

#define BY_HANDS(name, hands)                                                                                \
    static void name##_by_##hands(void **state) {                                                            \
        name(*state, &(hands));                                                                              \
    }
BY_HANDS(aim_twice, KEYBOARD)
BY_HANDS(aim_twice, MOUSE)
BY_HANDS(aim_twice, PAD)
BY_HANDS(close_a_shape, KEYBOARD)
BY_HANDS(close_a_shape, PAD)
BY_HANDS(steer, KEYBOARD)
BY_HANDS(steer, MOUSE)
BY_HANDS(steer, PAD)

int main(void) {
    const struct CMUnitTest tests[] = {PLAYER_TEST(aim_twice_by_KEYBOARD),
                                       PLAYER_TEST(aim_twice_by_MOUSE),
                                       PLAYER_TEST(aim_twice_by_PAD),
                                       PLAYER_TEST(steer_by_KEYBOARD),
                                       PLAYER_TEST(steer_by_MOUSE),
                                       PLAYER_TEST(steer_by_PAD),
                                       PLAYER_TEST(close_a_shape_by_KEYBOARD),
                                       PLAYER_TEST(close_a_shape_by_PAD)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
