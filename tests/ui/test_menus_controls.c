// Rebinding, and playing with one device alone.
#include "menus/core/screen.h"
#include "menus/screens/options/controls.h"
#include "support/ui_pad.h"

static const char RANGE[] = ROW("########") ROW("#<..a..#") ROW("#......#") ROW("#>.....#") ROW("########");
static const char HALL[] = ROW("###############") ROW("#<.........a.>#") ROW("###############");
static const Point FOE = {4, 1};

static void click(Player *player, Spot spot) {
    player_click(player, rect_centre(spot.rect), SDL_BUTTON_LEFT);
}

static void choose(Player *player, Spot spot) {
    player_focus(player, spot);
    player_tap(player, SDL_SCANCODE_RETURN);
}

static Spot opener(const Player *player, ScreenId screen) {
    return player_intent_spot(player, INTENT_OPEN, (int)screen);
}

static Spot controls_spot(const Player *player, ControlsRequest request, Command which) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == INTENT_OWN && spot->press.value == (int)request &&
            point_equal(spot->press.command.at, which.at) && spot->press.command.index == which.index)
            return *spot;
    fail_msg("the controls screen has no such spot");
    return (Spot){0};
}

static Spot place_spot(const Player *player, Action action, int place) {
    return controls_spot(player, CONTROLS_LISTEN, (Command){.at = {(int)action, place}});
}

// Three inputs, and the key is the fourth.
static void listen_for(Player *player, Action action, int place) {
    player_tap(player, SDL_SCANCODE_ESCAPE);
    click(player, opener(player, SCREEN_CONTROLS));
    click(player, place_spot(player, action, place));
}

static void back_to_the_map(Player *player) {
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void restart(Player *player) {
    player->options.resume = true;
    player_launch(player);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void press_with(Player *player, SDL_Scancode key, SDL_Keymod held) {
    player_send(player, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {key, .mod = (Uint16)held}}});
}

static void a_rebound_slot_fires_after_a_restart(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    listen_for(player, ACTION_SLOT, 0);
    press_with(player, SDL_SCANCODE_LCTRL, KMOD_LCTRL);
    press_with(player, SDL_SCANCODE_F5, KMOD_LCTRL);
    restart(player);
    assert_string_equal(player_ui(player)->keys.of[ACTION_SLOT], "Ctrl+F5");
    player_tap(player, SDL_SCANCODE_1);
    player_tap(player, SDL_SCANCODE_F5);
    assert_int_equal(player_health_at(player, FOE), 100);
    press_with(player, SDL_SCANCODE_F5, KMOD_RCTRL);
    player_release(player, SDL_SCANCODE_F5);
    assert_int_equal(player_health_at(player, FOE), 95);
}

static void a_chord_casts_on_release_though_its_modifier_went_first(void **state) {
    Player *player = *state;
    player_set(player, "slot_2 = Ctrl+W");
    player_start(player, RANGE);
    press_with(player, SDL_SCANCODE_W, KMOD_LCTRL);
    player_wait(player, 400);
    player_release(player, SDL_SCANCODE_W);
    assert_int_equal(player_health_at(player, FOE), 93);
}

static void a_taken_key_swaps_and_says_so_and_can_be_undone(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    listen_for(player, ACTION_SLOT, 0);
    player_tap(player, SDL_SCANCODE_I);
    assert_string_equal(controls_screen_outcome(menu_manager_context(game_engine_menus(player->engine))),
                        "I is now Slot 1. Swapped: 1 is now Inventory.");
    assert_string_equal(player_ui(player)->keys.of[ACTION_INVENTORY], "1");
    click(player, controls_spot(player, CONTROLS_UNDO, (Command){0}));
    back_to_the_map(player);
    player_tap(player, SDL_SCANCODE_I);
    assert_int_equal(player_screen(player), SCREEN_INVENTORY);
}

static void mouse_buttons_are_bound_and_fire_at_the_pointer(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    listen_for(player, ACTION_SLOT + 1, 1);
    player_click(player, rect_centre(player_ui(player)->bounds), SDL_BUTTON_X1);
    click(player, place_spot(player, ACTION_SLOT, 1));
    player_click(player, rect_centre(player_ui(player)->bounds), SDL_BUTTON_LEFT);
    click(player, place_spot(player, ACTION_INVENTORY, 1));
    player_click(player, rect_centre(player_ui(player)->bounds), SDL_BUTTON_RIGHT);
    back_to_the_map(player);
    player_click(player, player_cell_point(player, (Point){5, 2}), SDL_BUTTON_X1);
    assert_int_equal(player_health_at(player, FOE), 93);
    player_click(player, player_cell_point(player, FOE), SDL_BUTTON_LEFT);
    assert_int_equal(player_health_at(player, FOE), 88);
    player_click(player, player_cell_point(player, FOE), SDL_BUTTON_RIGHT);
    assert_int_equal(player_screen(player), SCREEN_INVENTORY);
}

static void listening_ends_by_escape_or_a_click_outside(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    Bindings before = player_ui(player)->settings->bindings;
    listen_for(player, ACTION_SLOT, 0);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    click(player, place_spot(player, ACTION_SLOT, 0));
    player_click(player, (Point){5, 5}, SDL_BUTTON_LEFT);
    player_tap(player, SDL_SCANCODE_F5);
    back_to_the_map(player);
    assert_memory_equal(&player_ui(player)->settings->bindings, &before, sizeof before);
}

static void the_vi_preset_moves_by_hjkl(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    click(player, opener(player, SCREEN_CONTROLS));
    click(player, controls_spot(player, CONTROLS_PRESET, (Command){.index = 1}));
    back_to_the_map(player);
    player_tap(player, SDL_SCANCODE_N);
    player_tap(player, SDL_SCANCODE_L);
    assert_true(point_equal(player_hero(player).at, (Point){3, 2}));
    assert_string_equal(player_ui(player)->keys.of[ACTION_ANY_MOVE], "KHJL");
}

static void start_unbound(Player *player) {
    Settings settings;
    settings_reset(&settings);
    settings.bindings = (Bindings){0};
    char *text = settings_write(&settings);
    player_set(player, text);
    free(text);
    player_start(player, RANGE);
    player_tap(player, SDL_SCANCODE_1);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(game_run(player_game(player)).turn, 0);
}

static void reset_from_the_pause_menu(Player *player, void (*press)(Player *, Spot)) {
    press(player, opener(player, SCREEN_CONTROLS));
    press(player, controls_spot(player, CONTROLS_PRESET, (Command){0}));
    back_to_the_map(player);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_health_at(player, FOE), 95);
}

static void with_everything_unbound_each_device_reaches_reset(void **state) {
    Player *player = *state;
    start_unbound(player);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    reset_from_the_pause_menu(player, choose);

    start_unbound(player);
    click(player, opener(player, SCREEN_PAUSE));
    reset_from_the_pause_menu(player, click);

    start_unbound(player);
    pad_plug_in(player);
    pad_tap(player, SDL_CONTROLLER_BUTTON_START);
    reset_from_the_pause_menu(player, pad_choose);
}

// By the list of all actions, which is the way that needs no binding.
static void visit_every_menu(Player *player, void (*press)(Player *, Spot), void (*pause)(Player *)) {
    static const ScreenId settings[] = {SCREEN_OPTIONS, SCREEN_CONTROLS};
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        if (!SCREENS[screen]->key || screen == SCREEN_WORKSHOP ||
            screen == SCREEN_PAINTER) // these need a workshop run
            continue;
        pause(player);
        press(player, opener(player, SCREEN_HELP));
        press(player, player_intent_spot(player, INTENT_PERFORM, (int)SCREENS[screen]->key));
        assert_int_equal(player_screen(player), screen);
        press(player, opener(player, SCREEN_PLAY));
    }
    pause(player);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        press(player, opener(player, settings[i]));
        assert_int_equal(player_screen(player), settings[i]);
        press(player, opener(player, SCREEN_PAUSE));
    }
    press(player, player_intent_spot(player, INTENT_LEAVE_RUN, SCREEN_TITLE));
    press(player, opener(player, SCREEN_OPTIONS));
    press(player, opener(player, SCREEN_PAUSE));
    assert_int_equal(player_screen(player), SCREEN_TITLE);
}

// The bolt is passed along the bar by `put`, and fired from each slot in turn.
static void fire_every_slot(Player *player, void (*put)(Player *, int), void (*fire)(Player *, int)) {
    for (int slot = 0; slot < BAR_SLOTS; slot++) {
        if (slot)
            put(player, slot);
        fire(player, slot);
        assert_int_equal(player_health_at(player, FOE), 95 - 5 * slot);
    }
}

static void pause_by_key(Player *player) {
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

static void fire_by_key(Player *player, int slot) {
    player_tap(player, (SDL_Scancode)ACTIONS[action_for_slot(slot)].keys[slot >= BAR_SLOT_M1].code);
}

static void put_by_key(Player *player, int slot) {
    player_tap(player, SDL_SCANCODE_I);
    player_focus(player, player_slot_spot(player, slot - 1));
    fire_by_key(player, slot);
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

static void the_keyboard_alone_reaches_every_slot_and_menu(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    fire_every_slot(player, put_by_key, fire_by_key);
    visit_every_menu(player, choose, pause_by_key);
}

static void pause_by_mouse(Player *player) {
    click(player, opener(player, SCREEN_PAUSE));
}

static void fire_by_mouse(Player *player, int slot) {
    click(player, player_slot_spot(player, slot));
}

static void put_by_mouse(Player *player, int slot) {
    player_drag(player, rect_centre(player_slot_spot(player, slot - 1).rect),
                rect_centre(player_slot_spot(player, slot).rect));
}

static void the_mouse_alone_reaches_every_slot_and_menu(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    fire_every_slot(player, put_by_mouse, fire_by_mouse);
    visit_every_menu(player, click, pause_by_mouse);
}

static void pause_by_pad(Player *player) {
    pad_tap(player, SDL_CONTROLLER_BUTTON_START);
}

static void fire_by_pad(Player *player, int slot) {
    pad_play(player, ACTIONS[action_for_slot(slot)].pad);
}

static void put_by_pad(Player *player, int slot) {
    pad_play(player, ACTIONS[ACTION_INVENTORY].pad);
    pad_focus(player, player_slot_spot(player, slot - 1));
    fire_by_pad(player, slot);
    pad_tap(player, SDL_CONTROLLER_BUTTON_B);
}

static void the_gamepad_alone_reaches_every_slot_and_menu(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    pad_plug_in(player);
    fire_every_slot(player, put_by_pad, fire_by_pad);
    assert_string_equal(player_ui(player)->keys.of[ACTION_SLOT], "LT+A");
    visit_every_menu(player, pad_choose, pause_by_pad);
    pad_choose(player, opener(player, SCREEN_CLASSES));
    pad_tap(player, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void a_gamepad_rebinds_a_slot_that_fires_after_a_restart(void **state) {
    Player *player = *state;
    const Chord chord = {DEVICE_PAD, SDL_CONTROLLER_BUTTON_Y, HELD_LT | HELD_RT};
    player_start(player, RANGE);
    pad_plug_in(player);
    pause_by_pad(player);
    pad_choose(player, opener(player, SCREEN_CONTROLS));
    pad_choose(player, place_spot(player, ACTION_SLOT, PAD_PLACE));
    pad_play(player, chord);
    restart(player);
    pad_plug_in(player);
    pad_play(player, chord);
    assert_int_equal(player_health_at(player, FOE), 95);
}

static void the_stick_takes_one_diagonal_step(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    pad_plug_in(player);
    pad_set_stick(player, (Point){1, 1});
    player_wait(player, 100);
    pad_set_stick(player, (Point){0});
    player_wait(player, 1000);
    assert_true(point_equal(player_hero(player).at, (Point){2, 2}));
    assert_int_equal(game_run(player_game(player)).turn, 1);
}

static void a_held_stick_stops_at_a_new_foe(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    pad_plug_in(player);
    pad_set_stick(player, (Point){1, 0});
    player_wait(player, 2000);
    assert_int_equal(player_hero(player).at.x, 4);
}

static void unplugging_lets_go_and_plugging_in_again_works(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    pad_plug_in(player);
    pad_set_button(player, SDL_CONTROLLER_BUTTON_X, true);
    pad_set_trigger(player, SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    pad_unplug(player);
    player_wait(player, 1000);
    assert_int_equal(game_run(player_game(player)).turn, 1);
    pad_plug_in(player);
    pad_tap(player, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(player_hero(player).at.x, 2);
}

static void unplugging_in_mid_aim_casts_nothing(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    pad_plug_in(player);
    pad_set_trigger(player, SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    pad_set_button(player, SDL_CONTROLLER_BUTTON_B, true);
    player_wait(player, 500);
    pad_unplug(player);
    assert_int_equal(player_health_at(player, FOE), 100);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_health_at(player, FOE), 93);
}

static void losing_focus_in_mid_aim_casts_nothing(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    player_press(player, SDL_SCANCODE_2);
    player_wait(player, 500);
    SDL_HideWindow(player->window);
    player_send(player, (SDL_Event){.key = {SDL_KEYUP, .windowID = SDL_GetWindowID(player->window),
                                            .keysym.scancode = SDL_SCANCODE_2}});
    assert_int_equal(player_health_at(player, FOE), 100);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_health_at(player, FOE), 93);
}

static void an_arrow_bound_to_a_slot_does_not_repeat(void **state) {
    Player *player = *state;
    player_set(player, "slot_1 = Up\nslot_2 = Ctrl+Shift+Keypad 0");
    player_start(player, RANGE);
    player_press(player, SDL_SCANCODE_UP);
    player_repeat(player, SDL_SCANCODE_UP);
    player_release(player, SDL_SCANCODE_UP);
    assert_int_equal(player_health_at(player, FOE), 95);
    assert_string_equal(player_ui(player)->keys.of[ACTION_SLOT + 1], "C+S+KP0");
}

static void cyrillic_keycodes_change_nothing(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    player_send(player, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_D, 0x432}}});
    player_send(player, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_I, 0x448}}});
    assert_int_equal(player_hero(player).at.x, 2);
    assert_int_equal(player_screen(player), SCREEN_INVENTORY);
}

static void a_key_that_the_desktop_has_made_escape_is_escape(void **state) {
    Player *player = *state;
    player_start(player, RANGE);
    player_tap(player, SDL_SCANCODE_I);
    player_send(player,
                (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK}}});
    assert_int_equal(player_screen(player), SCREEN_INVENTORY);
    player_send(player,
                (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE}}});
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void an_idle_gamepad_costs_few_wakings_and_frees_the_screensaver(void **state) {
    enum { HOUR = 60 * 60 * 1000, SHORTEST_SLEEP = 8 };
    Player *player = *state;
    player_start(player, RANGE);
    pad_plug_in(player);
    pad_tap(player, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_false(SDL_IsScreenSaverEnabled());
    game_engine_wake(player->engine, player->now += 60 * 1000);
    assert_false(SDL_IsScreenSaverEnabled());
    game_engine_wake(player->engine, player->now += HOUR);
    assert_true(SDL_IsScreenSaverEnabled());
    assert_int_equal(game_engine_frame_wait(player->engine, player->now), -1);
    assert_true(game_engine_wait(player->engine, player->now) >= SHORTEST_SLEEP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_rebound_slot_fires_after_a_restart),
        PLAYER_TEST(a_chord_casts_on_release_though_its_modifier_went_first),
        PLAYER_TEST(a_taken_key_swaps_and_says_so_and_can_be_undone),
        PLAYER_TEST(mouse_buttons_are_bound_and_fire_at_the_pointer),
        PLAYER_TEST(listening_ends_by_escape_or_a_click_outside),
        PLAYER_TEST(the_vi_preset_moves_by_hjkl),
        PLAYER_TEST(with_everything_unbound_each_device_reaches_reset),
        PLAYER_TEST(the_keyboard_alone_reaches_every_slot_and_menu),
        PLAYER_TEST(the_mouse_alone_reaches_every_slot_and_menu),
        PLAYER_TEST(the_gamepad_alone_reaches_every_slot_and_menu),
        PLAYER_TEST(a_gamepad_rebinds_a_slot_that_fires_after_a_restart),
        PLAYER_TEST(the_stick_takes_one_diagonal_step),
        PLAYER_TEST(a_held_stick_stops_at_a_new_foe),
        PLAYER_TEST(unplugging_lets_go_and_plugging_in_again_works),
        PLAYER_TEST(unplugging_in_mid_aim_casts_nothing),
        PLAYER_TEST(losing_focus_in_mid_aim_casts_nothing),
        PLAYER_TEST(an_arrow_bound_to_a_slot_does_not_repeat),
        PLAYER_TEST(cyrillic_keycodes_change_nothing),
        PLAYER_TEST(a_key_that_the_desktop_has_made_escape_is_escape),
        PLAYER_TEST(an_idle_gamepad_costs_few_wakings_and_frees_the_screensaver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
