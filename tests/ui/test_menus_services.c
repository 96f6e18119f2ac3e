// Services, a full pouch and a redrawn offer, by mouse alone, keyboard alone and gamepad alone.
#include "support/ui_pad.h"

static const char RECORDS[] = "[pouch]\nid=test_belt\nsize=3\nitem=test_potion\n"
                              "[item]\nid=test_reprint\non_buy=redraw\n"
                              "[item]\nid=test_stitch\non_buy=widen,test_belt\n"
                              "[item]\nid=test_tome\noffers=1\n"
                              "[power]\nkey=test_other\nbase=test_learnt\n"
                              "[loot]\nid=test_services\nrolls=0\nalways=test_reprint\nalways=test_"
                              "stitch\nalways=test_potion\nalways=test_tome\n"
                              "[monster]\nid=test_agent\nside=neutral\nai=still\nstock=test_services\n";

static void click(Player *player, Spot spot) {
    player_click(player, rect_centre(spot.rect), SDL_BUTTON_LEFT);
}

static void choose(Player *player, Spot spot) {
    player_focus(player, spot);
    player_tap(player, SDL_SCANCODE_RETURN);
}

static Spot ware(const Player *player, const char *id) {
    ItemView wares[8];
    int count = game_wares(player_game(player), wares, COUNT_OF(wares));
    for (int i = 0; i < count; i++)
        if (wares[i].item == player_find(player, KIND_ITEM, id))
            return player_topic_spot(player, TOPIC_STACK, wares[i].id);
    fail_msg("%s is not for sale", id);
    return (Spot){0};
}

static int potions(const Player *player) {
    return game_pouch(player_game(player), player_find(player, KIND_POUCH, "test_belt")).used;
}

static void open_shop(Player *player) {
    player_start_patched(player, "legend=s,monster,test_agent\n" ROW("#####") ROW("#s<>#") ROW("#####"),
                         RECORDS);
    player_tap(player, SDL_SCANCODE_LEFT);
    assert_int_equal(player_screen(player), SCREEN_SHOP);
}

static void buy_and_redraw(Player *player, void (*press)(Player *, Spot)) {
    press(player, ware(player, "test_potion"));
    assert_int_equal(potions(player), 3);
    press(player, ware(player, "test_stitch"));
    press(player, ware(player, "test_potion"));
    assert_int_equal(potions(player), 4);
    press(player, ware(player, "test_reprint"));
    press(player, ware(player, "test_tome"));
    press(player, player_command_spot(player, COMMAND_CANCEL));
    player_tap(player, SDL_SCANCODE_I);
    press(player, player_item_spot(player, "test_tome"));
    press(player, player_command_spot(player, COMMAND_USE_ITEM));
    assert_int_equal(player_screen(player), SCREEN_TOME);
    PowerRef first = game_prompt(player_game(player)).offers.items[0];
    press(player, player_command_spot(player, COMMAND_REDRAW));
    assert_int_equal(player_screen(player), SCREEN_TOME);
    assert_int_not_equal(game_prompt(player_game(player)).offers.items[0], first);
    press(player, player_command_spot(player, COMMAND_CHOOSE));
    assert_int_not_equal(player_screen(player), SCREEN_TOME);
}

static void by_mouse(void **state) {
    open_shop(*state);
    buy_and_redraw(*state, click);
}

static void by_keyboard(void **state) {
    open_shop(*state);
    buy_and_redraw(*state, choose);
}

static void by_gamepad(void **state) {
    open_shop(*state);
    pad_plug_in(*state);
    buy_and_redraw(*state, pad_choose);
    pad_unplug(*state);
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAYER_TEST(by_mouse), PLAYER_TEST(by_keyboard),
                                       PLAYER_TEST(by_gamepad)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
