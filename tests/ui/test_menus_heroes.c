// The powers menu's tabs, tomes and the class cards, by keyboard alone and by mouse alone.
#include "menus/core/tooltip.h"
#include "support/ui.h"

#include <stdio.h>

#define ROOM ROW("#######") ROW("#<...a#") ROW("#>....#") ROW("#######")

static const char PATHS[] =
    ROOM "[rules]\nspecialise_after=0\n"
         "[specialisation]\nid=test_left\nclass=tester\nmodify=armour,3\n"
         "[specialisation]\nid=test_right\nclass=tester\npower=test_snare\n"
         "[power]\nkey=test_snare\ntarget=area\nneeds_room=true\nrange=2\neffect=teleport\n"
         "[power]\nkey=test_secret\nspecialisation=test_right\nrequirement=po,0\n";
static const char TOMES[] =
    ROW("######") ROW("#<TT>#") ROW("######") "legend=T,item,test_tome\n[item]\nid=test_tome\noffers=3\n";

static void click(Player *player, Spot spot) {
    player_click(player, rect_centre(spot.rect), SDL_BUTTON_LEFT);
}

static void enter(Player *player, Spot spot) {
    player_focus(player, spot);
    player_tap(player, SDL_SCANCODE_RETURN);
}

static Spot command_spot(const Player *player, CommandKind kind, int index) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == INTENT_COMMAND && spot->press.command.kind == kind &&
            spot->press.command.index == index)
            return *spot;
    fail_msg("nothing on screen gives command %d with %d", kind, index);
    return (Spot){0};
}

static bool shows_power(const Player *player, PowerRef power) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->id.kind == SPOT_MENU && spot->topic.kind == TOPIC_POWER && spot->topic.ref == power)
            return true;
    return false;
}

// Every spot of the menu is on screen and clear of the others, and the keyboard reaches it.
static void assert_tidy(Player *player) {
    const Ui *ui = player_ui(player);
    for (int i = 0; i < ui->spots.count; i++) {
        Spot spot = ui->spots.items[i];
        if (spot.id.kind != SPOT_MENU)
            continue;
        const Point corners[] = {{spot.rect.x, spot.rect.y},
                                 {rect_right(spot.rect) - 1, rect_bottom(spot.rect) - 1}};
        for (int j = 0; j < COUNT_OF(corners); j++) {
            assert_true(rect_contains(ui->bounds, corners[j]));
            assert_true(spot_id_equal(ui_spot_at(ui, corners[j])->id, spot.id));
        }
        player_focus(player, spot);
    }
}

static void the_keyboard_chooses_a_specialisation(void **state) {
    Player *player = *state;
    player_start(player, PATHS);
    SpecialisationRef right = player_find(player, KIND_SPECIALISATION, "test_right");
    player_tap(player, SDL_SCANCODE_P);
    assert_tidy(player);
    enter(player, command_spot(player, COMMAND_SPECIALISE, right));
    assert_int_equal(player_hero(player).specialisation, right);
    player_tap(player, SDL_SCANCODE_TAB);
    player_topic_spot(player, TOPIC_STAT, STAT_MAX_HP + 1);
    player_tap(player, SDL_SCANCODE_TAB);
    assert_true(shows_power(player, player_find(player, KIND_POWER, "test_secret")));
    assert_int_equal(game_run(player_game(player)).turn, 0);
}

static void the_mouse_chooses_one_and_reads_the_sheet(void **state) {
    Player *player = *state;
    player_start(player, PATHS);
    click(player, player_intent_spot(player, INTENT_OPEN, SCREEN_POWERS));
    click(player,
          command_spot(player, COMMAND_SPECIALISE, player_find(player, KIND_SPECIALISATION, "test_left")));
    click(player, player_intent_spot(player, INTENT_TAB, TAB_TREE));
    assert_false(shows_power(player, player_find(player, KIND_POWER, "test_secret")));
    click(player, player_intent_spot(player, INTENT_OPEN, SCREEN_PLAY));
    click(player, player_intent_spot(player, INTENT_TAB, TAB_CHARACTER));
    player_topic_spot(player, TOPIC_STAT, STAT_ARMOUR + 1);
    assert_tidy(player);
}

static void the_spellbook_binds_and_uses(void **state) {
    Player *player = *state;
    player_start(player, ROOM);
    PowerRef focus = player_find(player, KIND_POWER, "test_focus");
    player_tap(player, SDL_SCANCODE_P);
    player_tap(player, SDL_SCANCODE_TAB);
    assert_false(shows_power(player, player_find(player, KIND_POWER, "test_learnt")));
    Point entry = rect_centre(player_topic_spot(player, TOPIC_POWER, focus).rect);
    player_drag(player, entry, rect_centre(player_slot_spot(player, 9).rect));
    assert_int_equal(game_bar_slot(player_game(player), 9).power, focus);
    player_point(player, entry);
    player_tap(player, SDL_SCANCODE_7);
    assert_int_equal(game_bar_slot(player_game(player), 6).power, focus);
    player_click(player, entry, SDL_BUTTON_RIGHT);
    assert_true(game_power(player_game(player), focus).cooldown > 0);
}

static void a_power_that_needs_room_starts_on_a_free_cell_toward_the_foe(void **state) {
    Player *player = *state;
    player_start(player, PATHS);
    player_tap(player, SDL_SCANCODE_P);
    enter(player,
          command_spot(player, COMMAND_SPECIALISE, player_find(player, KIND_SPECIALISATION, "test_right")));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_P);
    player_focus(player,
                 player_topic_spot(player, TOPIC_POWER, player_find(player, KIND_POWER, "test_snare")));
    player_tap(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(point_equal(player_hero(player).at, (Point){3, 1}));
}

static PromptView open_tome(Player *player) {
    if (player_screen(player) != SCREEN_INVENTORY)
        player_tap(player, SDL_SCANCODE_I);
    Spot tome = player_item_spot(player, "test_tome");
    player_click(player, rect_centre(tome.rect), SDL_BUTTON_RIGHT);
    assert_int_equal(player_screen(player), SCREEN_TOME);
    return game_prompt(player_game(player));
}

static void a_tome_is_put_off_or_read(void **state) {
    Player *player = *state;
    player_start(player, TOMES);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    PromptView first = open_tome(player);
    assert_tidy(player);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(game_run(player_game(player)).turn, 2);
    open_tome(player);
    enter(player, command_spot(player, COMMAND_CHOOSE, 1));
    assert_true(game_power(player_game(player), first.offers.items[1]).known);
    assert_false(game_power(player_game(player), first.offers.items[0]).known);
    PromptView second = open_tome(player);
    click(player, command_spot(player, COMMAND_CHOOSE, 2));
    assert_true(game_power(player_game(player), second.offers.items[2]).known);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void sixty_powers_of_a_mod_all_find_a_place(void **state) {
    enum { POWERS = 60, MOST_PAGES = 3 };
    static const char *const disciplines[] = {"po", "po", "pd", "mo", "md"};
    Player *player = *state;
    char records[POWERS * 64] = "";
    for (int i = 0, length = 0; i < POWERS; i++)
        length += snprintf(records + length, sizeof records - (size_t)length,
                           "[power]\nkey=t_%d\nclass=tester\nrequirement=%s,%d\n", i, disciplines[i % 5],
                           1 + i * i % 11);
    scratch_write(&player->folder, "mod/data/tree.txt", records);
    player_start(player, ROOM);
    player_tap(player, SDL_SCANCODE_P);
    PowerRef first = player_find(player, KIND_POWER, "t_0");
    int seen = 0;
    for (int page = 0; seen < POWERS && page < MOST_PAGES; page++) {
        if (page)
            click(player, player_intent_spot(player, INTENT_PAGE, page));
        assert_tidy(player);
        for (int i = 0; i < POWERS; i++)
            seen += shows_power(player, first + i);
    }
    assert_int_equal(seen, POWERS);
}

static void each_class_card_starts_a_hero_whose_tree_and_tooltips_fit(void **state) {
    static const char *const classes[] = {"warden", "ranger", "mage", "hexer", "scrivener"};
    enum { TALLEST_OFFER = 458 }; // what a tome's screen has room for
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(classes); i++) {
        player_launch(player);
        click(player, player_intent_spot(player, INTENT_OPEN, SCREEN_CLASSES));
        player_tap(player, (SDL_Scancode)(SDL_SCANCODE_1 + i));
        assert_int_equal(game_run(player_game(player)).hero_class,
                         player_find(player, KIND_CLASS, classes[i]));
        player_tap(player, SDL_SCANCODE_P);
        Ui ui = *player_ui(player);
        for (PowerRef power = 1; power <= content_count(ui.content, KIND_POWER); power++) {
            PowerView view = game_power(ui.game, power);
            if (!view.in_tree)
                continue;
            Card card = card_of_power(ui.game, power);
            WordedCard worded = ui_word_card(&ui, &card);
            assert_in_range(tooltip_height(&ui, &worded, TALLEST_OFFER), 1, TALLEST_OFFER);
            card_free(&card);
            assert_true(shows_power(player, power) == (view.to_learn != REFUSAL_SPECIALISATION));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_keyboard_chooses_a_specialisation),
        PLAYER_TEST(the_mouse_chooses_one_and_reads_the_sheet),
        PLAYER_TEST(the_spellbook_binds_and_uses),
        PLAYER_TEST(a_power_that_needs_room_starts_on_a_free_cell_toward_the_foe),
        PLAYER_TEST(a_tome_is_put_off_or_read),
        PLAYER_TEST(sixty_powers_of_a_mod_all_find_a_place),
        PLAYER_TEST(each_class_card_starts_a_hero_whose_tree_and_tooltips_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
