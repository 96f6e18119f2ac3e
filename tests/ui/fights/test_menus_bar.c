// The action bar, and the inventory and powers menus that fill it.
#include "support/ui.h"

static const char ROOM[] = ROW("#####") ROW("#<.>#") ROW("#####");
static const Point MAP_CORNER = {40, 400}; // left of the pouches that stand beside the bag

static PowerRef power(const Player *player, const char *key) {
    return player_find(player, KIND_POWER, key);
}

static PowerRef in_slot(const Player *player, int slot) {
    return game_bar_slot(player_game(player), slot).power;
}

static Point slot_point(const Player *player, int slot) {
    return rect_centre(player_slot_spot(player, slot).rect);
}

static Spot power_spot(const Player *player, const char *key) {
    return player_topic_spot(player, TOPIC_POWER, power(player, key));
}

static void powers_and_potions_are_bound_by_dragging(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    player_tap(player, SDL_SCANCODE_P);
    player_drag(player, rect_centre(power_spot(player, "test_bolt").rect), slot_point(player, 8));
    assert_int_equal(in_slot(player, 8), power(player, "test_bolt"));
    player_tap(player, SDL_SCANCODE_I);
    player_drag(player, rect_centre(player_item_spot(player, "test_potion").rect),
                slot_point(player, BAR_SLOT_M2));
    assert_int_equal(in_slot(player, BAR_SLOT_M2), power(player, "test_drink"));
    assert_int_equal(game_run(player_game(player)).turn, 0);
}

static void pointing_and_pressing_a_key_binds(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    player_tap(player, SDL_SCANCODE_P);
    player_point(player, rect_centre(power_spot(player, "test_burst").rect));
    player_tap(player, SDL_SCANCODE_0);
    assert_int_equal(in_slot(player, 9), power(player, "test_burst"));
    player_focus(player, power_spot(player, "test_focus"));
    player_tap(player, SDL_SCANCODE_EQUALS);
    assert_int_equal(in_slot(player, BAR_SLOT_M2), power(player, "test_focus"));
}

static void the_mouse_swaps_clears_and_locks(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    player_drag(player, slot_point(player, 0), slot_point(player, 1));
    assert_int_equal(in_slot(player, 0), power(player, "test_burst"));
    assert_int_equal(in_slot(player, 1), power(player, "test_bolt"));
    player_drag(player, slot_point(player, 0), MAP_CORNER);
    assert_int_equal(in_slot(player, 0), 0);
    player_click(player, slot_point(player, 1), SDL_BUTTON_RIGHT);
    player_drag(player, slot_point(player, 1), MAP_CORNER);
    assert_true(game_bar_slot(player_game(player), 1).locked);
    assert_int_equal(in_slot(player, 1), power(player, "test_bolt"));
}

static void the_keyboard_swaps_clears_and_locks(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    player_tap(player, SDL_SCANCODE_P);
    player_focus(player, player_slot_spot(player, 0));
    player_tap(player, SDL_SCANCODE_2);
    assert_int_equal(in_slot(player, 1), power(player, "test_bolt"));
    player_tap(player, SDL_SCANCODE_K);
    player_tap(player, SDL_SCANCODE_DELETE);
    assert_int_equal(in_slot(player, 0), power(player, "test_burst"));
    player_tap(player, SDL_SCANCODE_K);
    player_tap(player, SDL_SCANCODE_DELETE);
    assert_int_equal(in_slot(player, 0), 0);
}

static void a_key_fires_while_the_mouse_rests_on_the_bar(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    player_point(player, slot_point(player, 0));
    player_tap(player, SDL_SCANCODE_3);
    assert_int_equal(in_slot(player, 0), power(player, "test_bolt"));
    assert_true(game_power(player_game(player), power(player, "test_focus")).cooldown > 0);
}

static void the_layout_is_remembered_for_the_class(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    player_drag(player, slot_point(player, 0), slot_point(player, 7));
    player_start(player, ROOM);
    assert_int_equal(in_slot(player, 7), power(player, "test_bolt"));
}

static void a_potion_is_the_same_by_key_click_and_bag(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    player_tap(player, SDL_SCANCODE_4);
    player_tap(player, SDL_SCANCODE_RETURN); // yes, though unhurt
    assert_int_equal(game_power(player_game(player), power(player, "test_drink")).count, 2);
    uint64_t by_key = game_hash(player_game(player));

    player_start(player, ROOM);
    player_click(player, slot_point(player, 3), SDL_BUTTON_LEFT);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(game_hash(player_game(player)) == by_key);

    player_start(player, ROOM);
    player_tap(player, SDL_SCANCODE_I);
    player_click(player, rect_centre(player_item_spot(player, "test_potion").rect), SDL_BUTTON_RIGHT);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(game_hash(player_game(player)) == by_key);
}

static void the_inventory_wears_and_drops(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    player_tap(player, SDL_SCANCODE_I);
    player_focus(player, player_item_spot(player, "test_ring"));
    player_tap(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_hero(player).stats[STAT_DEFENSE], 9);
    assert_int_equal(player_screen(player), SCREEN_INVENTORY);
    player_drag(player, rect_centre(player_item_spot(player, "test_potion").rect), MAP_CORNER);
    assert_int_equal(scene_cell(game_scene(player_game(player)), player_hero(player).at)->loot,
                     player_find(player, KIND_ITEM, "test_potion"));
}

static void points_are_spent_in_the_powers_menu(void **state) {
    Player *player = *state;
    player_start_patched(player, ROOM, "[rules]\npower_levels=2\n");
    player_tap(player, SDL_SCANCODE_P);
    player_click(player, rect_centre(power_spot(player, "test_study").rect), SDL_BUTTON_RIGHT);
    assert_true(player_hero(player).power_points > 0);
    player_tap(player, SDL_SCANCODE_P);
    player_focus(player,
                 player_topic_spot(player, TOPIC_DISCIPLINE, player_find(player, KIND_DISCIPLINE, "po")));
    player_tap(player, SDL_SCANCODE_RETURN);
    player_focus(player, power_spot(player, "test_learnt"));
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(game_power(player_game(player), power(player, "test_learnt")).known);
}

static void the_keyboard_reaches_every_spot_of_each_menu(void **state) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_I, SDL_SCANCODE_P, SDL_SCANCODE_J};
    Player *player = *state;
    player->options.class_id = "mage";
    player_launch(player);
    const Ui *ui = menu_manager_ui(game_engine_menus(player->engine));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        player_tap(player, keys[i]);
        assert_true(ui->spot_counts[SPOT_MENU] > 0);
        for (int j = 0; j < ui->spots.count; j++)
            if (ui->spots.items[j].id.kind > SPOT_HUD)
                player_focus(player, ui->spots.items[j]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(powers_and_potions_are_bound_by_dragging),
        PLAYER_TEST(pointing_and_pressing_a_key_binds),
        PLAYER_TEST(the_mouse_swaps_clears_and_locks),
        PLAYER_TEST(the_keyboard_swaps_clears_and_locks),
        PLAYER_TEST(a_key_fires_while_the_mouse_rests_on_the_bar),
        PLAYER_TEST(the_layout_is_remembered_for_the_class),
        PLAYER_TEST(a_potion_is_the_same_by_key_click_and_bag),
        PLAYER_TEST(the_inventory_wears_and_drops),
        PLAYER_TEST(points_are_spent_in_the_powers_menu),
        PLAYER_TEST(the_keyboard_reaches_every_spot_of_each_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
