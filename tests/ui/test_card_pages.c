// A card that is too long for its sheet.
#include "support/ui_ways.h"

static const char TOME[] = ROW("######") ROW("#<.g>#")
    ROW("######") "legend=g,monster,test_tome\n[monster]\nid=test_tome\nai=still\n";

// Returns how many pages were read before the first came round again.
static int pages_of_a_foe(Player *player, Way way, int sentences) {
    TextBuffer world = {0};
    text_add(&world, "[monster]\nid=test_tome\ndescription=");
    for (int i = 0; i < sentences; i++)
        text_add(&world, "It has a great deal more to say for itself. ");
    text_add(&world, "\n");
    player_start_patched(player, TOME, world.items);
    VEC_FREE(world);
    player_open(player, way, SDL_SCANCODE_SLASH, SCREEN_EXAMINE);
    player_attend(player, way, 0);
    int pages = 1;
    for (const Spot *turn; (turn = ui_spot_for_key(player_ui(player), ACTION_NEXT_TARGET)); pages++) {
        if (way == BY_MOUSE)
            player_click(player, rect_centre(turn->rect), SDL_BUTTON_LEFT);
        else
            player_tap(player, SDL_SCANCODE_TAB);
        if (!player_ui(player)->card_page)
            break;
        assert_int_equal(player_ui(player)->card_page, pages);
    }
    assert_int_equal(player_screen(player), SCREEN_EXAMINE);
    return pages;
}

static void a_long_card_has_pages(Player *player, Way way) {
    assert_true(pages_of_a_foe(player, way, 90) >= 2);
}
BOTH_WAYS(a_long_card_has_pages)

static void a_short_card_has_one_page(void **state) {
    assert_int_equal(pages_of_a_foe(*state, BY_KEYBOARD, 2), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {BOTH_WAYS_TESTS(a_long_card_has_pages),
                                       PLAYER_TEST(a_short_card_has_one_page)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
