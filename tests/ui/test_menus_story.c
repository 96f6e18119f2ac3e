// Talks, the journal and companions, through SDL events.
#include "base/platform/files.h"
#include "support/english.h"
#include "support/ui.h"

static const char HALL[] = ROW("#######") ROW("#<t..>#") ROW("#.....#") ROW("#######");
static const char PARTY[] = ROW("#########") ROW("#f<....a#") ROW("#f.....>#") ROW("#########");
static const char PEACE[] = ROW("######") ROW("#f<..#") ROW("#f..>#") ROW("######");

static Spot spot_for_command(const Player *player, CommandKind kind, int index) {
    EACH (const Spot, spot, menu_manager_ui(game_engine_menus(player->engine))->spots)
        if (spot->press.kind == INTENT_COMMAND && spot->press.command.kind == kind &&
            spot->press.command.index == index)
            return *spot;
    fail_msg("nothing on screen gives that command");
    return (Spot){0};
}

static void click(Player *player, Spot spot) {
    player_click(player, rect_centre(spot.rect), SDL_BUTTON_LEFT);
}

static void a_closed_choice_says_why_and_cannot_be_taken(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    player_tap(player, SDL_SCANCODE_RIGHT);
    ChoiceView bribe = game_prompt(player_game(player)).choices.items[2];
    assert_true(bribe.closed);
    assert_string_equal(bribe.why, "Gold");
    uint64_t hash = game_hash(player_game(player));
    player_tap(player, SDL_SCANCODE_3);
    click(player, spot_for_command(player, COMMAND_CHOOSE, 2));
    assert_true(game_hash(player_game(player)) == hash);
    click(player, spot_for_command(player, COMMAND_CHOOSE, 1));
    assert_string_equal(english(game_prompt(player_game(player)).words), "None.");
}

static void hear_the_news(Player *player) {
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_TAB);
    assert_string_equal(english(game_prompt(player_game(player)).words), "Hello.");
    player_tap(player, SDL_SCANCODE_2);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

static void one_key_skips_a_talk_heard_in_an_earlier_run(void **state) {
    Player *player = *state;
    Message entries[2];
    player_start(player, HALL);
    hear_the_news(player);
    player_start(player, HALL);
    PlotRef plot = player_find(player, KIND_PLOT, "777");
    assert_int_equal(game_quest_notes(player_game(player), plot, entries, 2), 0);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_TAB);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_int_equal(game_quest_notes(player_game(player), plot, entries, 2), 1);
}

static void a_damaged_memory_of_talks_only_makes_them_new(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    hear_the_news(player);
    player_launch(player);
    scratch_write(&player->saves, "talks.json", "{\"exchanges\": [[\"1\", ");
    player_start(player, HALL);
    hear_the_news(player);
    assert_true(files_exist(scratch_path(&player->saves, "talks.damaged.json").text));
}

static int journal_rows(Player *player) {
    player_tap(player, SDL_SCANCODE_J);
    assert_int_equal(player_screen(player), SCREEN_QUESTS);
    int rows = menu_manager_ui(game_engine_menus(player->engine))->spot_counts[SPOT_MENU];
    player_tap(player, SDL_SCANCODE_J);
    return rows;
}

static void the_journal_gains_a_row_for_each_quest(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    int rows = journal_rows(player);
    hear_the_news(player);
    assert_int_equal(journal_rows(player), rows + 1);
}

static void expect_orders(const Player *player, Order first, Order second) {
    PartyView party = game_party(player_game(player));
    assert_int_equal(party.count, 2);
    assert_int_equal(party.items[0].order, first);
    assert_int_equal(party.items[1].order, second);
}

static void keys_order_the_party_and_take_no_time(void **state) {
    Player *player = *state;
    player_start(player, PARTY);
    player_tap(player, SDL_SCANCODE_H);
    expect_orders(player, ORDER_HOLD, ORDER_HOLD);
    player_tap(player, SDL_SCANCODE_H);
    expect_orders(player, ORDER_FOLLOW, ORDER_FOLLOW);
    player_tap(player, SDL_SCANCODE_V);
    expect_orders(player, ORDER_FALL_BACK, ORDER_FALL_BACK);
    player_tap(player, SDL_SCANCODE_F);
    expect_orders(player, ORDER_ATTACK, ORDER_ATTACK);
    assert_int_equal(game_scene(player_game(player))->clock, 0);
}

static void the_mouse_orders_all_or_one_and_talks(void **state) {
    Player *player = *state;
    player_start(player, PEACE);
    click(player, player_intent_spot(player, INTENT_ORDER, ORDER_HOLD));
    expect_orders(player, ORDER_HOLD, ORDER_HOLD);
    click(player, player_intent_spot(player, INTENT_OPEN, SCREEN_PARTY));
    click(player, player_intent_spot(player, INTENT_ORDER, ORDER_FALL_BACK));
    expect_orders(player, ORDER_FALL_BACK, ORDER_HOLD);
    click(player, spot_for_command(player, COMMAND_TALK, 0));
    assert_string_equal(english(game_prompt(player_game(player)).words), "Well?");
}

static void neither_escape_nor_a_hasty_key_answers_a_binding_question(void **state) {
    Player *player = *state;
    player_start(player, PEACE);
    player_tap(player, SDL_SCANCODE_T);
    player_tap(player, SDL_SCANCODE_RETURN);
    for (int i = 0; i < 8; i++) {
        player_tap(player, SDL_SCANCODE_1);
        player_wait(player, 300);
    }
    player_wait(player, 1000);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_DIALOGUE);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_closed_choice_says_why_and_cannot_be_taken),
        PLAYER_TEST(one_key_skips_a_talk_heard_in_an_earlier_run),
        PLAYER_TEST(a_damaged_memory_of_talks_only_makes_them_new),
        PLAYER_TEST(the_journal_gains_a_row_for_each_quest),
        PLAYER_TEST(keys_order_the_party_and_take_no_time),
        PLAYER_TEST(the_mouse_orders_all_or_one_and_talks),
        PLAYER_TEST(neither_escape_nor_a_hasty_key_answers_a_binding_question)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
