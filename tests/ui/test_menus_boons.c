// Taking boons and binding glyphs, by keyboard, mouse and gamepad.
#include "game/builds.h"
#include "support/ui_pad.h"
#include "support/ui_ways.h"

static const char ROOM[] = ROW("#####") ROW("#<.>#") ROW("#####");
// The tester knows six powers, and slot 6 earns two boons.
#define EARNING "[power]\nkey=test_study\neffect=boon\neffect=boon\n"
static const char WITH_ROOM[] = EARNING;
static const char WITHOUT_ROOM[] = EARNING "[rules]\nmost_powers=6\nmost_glyphs=0\n"
                                           "[power]\nkey=test_learnt\nrequirement=po,0\ntarget=self\n";

static void come_to_boon(Player *player, Way way, const char *patch) {
    player_start_patched(player, ROOM, patch);
    player_tap(player, SDL_SCANCODE_6);
    player_wait(player, 1000);
    assert_int_equal(player_hero(player).boons, 2);
    if (way == BY_MOUSE)
        player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_POWERS});
    else
        player_tap(player, SDL_SCANCODE_P);
    assert_int_equal(player_screen(player), SCREEN_BOON);
}

static void open_boon(Player *player, Way way, const char *patch) {
    come_to_boon(player, way, patch);
    player_wait(player, 1000);
}

static int place_in_offer(const Player *player, DefKind kind) {
    BoonOffer offer = game_boon_offer(player_game(player));
    assert_int_equal(offer.count, BOON_CHOICES);
    for (int i = 0; i < offer.count; i++)
        if (offer.items[i].kind == kind)
            return i;
    fail_msg("no %s is offered", content_kind_name(kind));
    return 0;
}

static Spot menu_spot_at(const Player *player, int index) {
    return *ui_spot(player_ui(player), (SpotId){SPOT_MENU, index});
}

static void press(Player *player, Way way, int index) {
    player_attend(player, way, index);
    if (way == BY_MOUSE)
        player_click(player, rect_centre(menu_spot_at(player, index).rect), SDL_BUTTON_LEFT);
    else
        player_tap(player, SDL_SCANCODE_RETURN);
}

static HeldGlyph only_glyph(const Player *player) {
    GlyphList glyphs;
    game_glyphs(player_game(player), &glyphs);
    assert_int_equal(glyphs.count, 1);
    return glyphs.items[0];
}

static void a_glyph_is_bound_and_the_next_boon_follows(Player *player, Way way) {
    open_boon(player, way, WITH_ROOM);
    int place = place_in_offer(player, KIND_GLYPH);
    GlyphRef glyph = game_boon_offer(player_game(player)).items[place].ref;
    press(player, way, place);
    assert_int_equal(player_screen(player), SCREEN_PICK_POWER);
    PowerRef first = menu_spot_at(player, 0).press.command.power;
    press(player, way, 0);
    assert_int_equal(only_glyph(player).glyph, glyph);
    assert_int_equal(only_glyph(player).power, first);
    assert_int_equal(player_screen(player), SCREEN_BOON);
    assert_int_equal(player_hero(player).boons, 1);
}
BOTH_WAYS(a_glyph_is_bound_and_the_next_boon_follows)

static void a_glyph_is_bound_by_gamepad(void **state) {
    Player *player = *state;
    open_boon(player, BY_KEYBOARD, WITH_ROOM);
    pad_plug_in(player);
    pad_choose(player, menu_spot_at(player, place_in_offer(player, KIND_GLYPH)));
    pad_choose(player, menu_spot_at(player, 0));
    assert_int_not_equal(only_glyph(player).power, 0);
}

static void backing_out_takes_nothing(void **state) {
    Player *player = *state;
    open_boon(player, BY_KEYBOARD, WITH_ROOM);
    player_tap(player, SDL_SCANCODE_RETURN); // a hasty one
    assert_int_equal(player_screen(player), SCREEN_POWERS);
    player_choose(player, BY_KEYBOARD, (Intent){INTENT_OPEN, SCREEN_BOON});
    press(player, BY_KEYBOARD, place_in_offer(player, KIND_GLYPH));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_BOON);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(player_hero(player).boons, 2);
}

static void a_click_as_it_opens_takes_nothing(void **state) {
    Player *player = *state;
    come_to_boon(player, BY_MOUSE, WITH_ROOM);
    player_click(player, rect_centre(menu_spot_at(player, 0).rect), SDL_BUTTON_LEFT);
    assert_int_equal(player_screen(player), SCREEN_BOON);
    assert_int_equal(player_hero(player).boons, 2);
}

static void spending_the_last_point_opens_no_boon(void **state) {
    Player *player = *state;
    player_start_patched(player, ROOM, "[power]\nkey=test_study\neffect=xp,1000\neffect=boon\n");
    player_tap(player, SDL_SCANCODE_6);
    player_wait(player, 1000);
    player_tap(player, SDL_SCANCODE_P);
    for (int points = player_hero(player).discipline_points; points > 0; points--) {
        player_choose(player, BY_MOUSE, intent_command((Command){COMMAND_RAISE, .index = 1 + points % 4}));
        assert_int_equal(player_hero(player).discipline_points, points - 1);
    }
    assert_true(menus_boon_is_next(&player_ui(player)->hero));
    assert_int_equal(player_screen(player), SCREEN_POWERS);
}

static void a_loose_glyph_is_bound_later(Player *player, Way way) {
    open_boon(player, way, WITH_ROOM);
    int place = place_in_offer(player, KIND_GLYPH);
    press(player, way, place);
    press(player, way, player_ui(player)->spot_counts[SPOT_MENU] - 1); // "Take it unbound"
    assert_int_equal(only_glyph(player).power, 0);
    player_wait(player, 1000);
    player_choose(player, way, (Intent){INTENT_TAB, TAB_TREE});
    player_choose(player, way, (Intent){INTENT_TAB, TAB_GLYPHS});
    player_choose(player, way, intent_own(only_glyph(player).glyph, 0));
    press(player, way, 0);
    assert_int_not_equal(only_glyph(player).power, 0);
}
BOTH_WAYS(a_loose_glyph_is_bound_later)

static void a_full_hero_gives_up_a_power_for_a_new_one(Player *player, Way way) {
    open_boon(player, way, WITHOUT_ROOM);
    int place = place_in_offer(player, KIND_POWER);
    PowerRef offered = game_boon_offer(player_game(player)).items[place].ref;
    press(player, way, place);
    assert_int_equal(player_screen(player), SCREEN_PICK_POWER);
    player_tap(player, SDL_SCANCODE_RETURN); // a hasty one
    assert_int_equal(player_screen(player), SCREEN_BOON);
    player_wait(player, 1000);
    press(player, way, place);
    PowerRef given_up = menu_spot_at(player, 1).press.command.power;
    press(player, way, 1);
    assert_true(game_power(player_game(player), offered).known);
    assert_false(game_power(player_game(player), given_up).known);
}
BOTH_WAYS(a_full_hero_gives_up_a_power_for_a_new_one)

int main(void) {
    const struct CMUnitTest tests[] = {BOTH_WAYS_TESTS(a_glyph_is_bound_and_the_next_boon_follows),
                                       PLAYER_TEST(a_glyph_is_bound_by_gamepad),
                                       PLAYER_TEST(backing_out_takes_nothing),
                                       PLAYER_TEST(a_click_as_it_opens_takes_nothing),
                                       PLAYER_TEST(spending_the_last_point_opens_no_boon),
                                       BOTH_WAYS_TESTS(a_loose_glyph_is_bound_later),
                                       BOTH_WAYS_TESTS(a_full_hero_gives_up_a_power_for_a_new_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
