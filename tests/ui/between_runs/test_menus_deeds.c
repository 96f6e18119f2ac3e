// Deeds as a player meets them: doing one, keeping it, and what it opens.
#include "base/platform/files.h"
#include "game/game_state.h"
#include "save/deed_progress.h"
#include "support/ui_ways.h"

static const char ROWS[] = ROW("########") ROW("#<a...>#") ROW("#s#a####") ROW("########");
static const char PATCH[] =
    "[monster]\nid=test_dummy\nmax_hp=1\n"
    "[power]\nkey=test_study\neffect=damage,physical,9999\n"
    "[floor]\nid=camp\nlegend+=s,terrain,lamp_store_stairs\n"
    "[way]\nid=lamp_store\nfrom+=camp\n"
    "[kit]\nid=t_plain\nclass=tester\n[kit]\nid=t_fancy\nname=Fancy\nclass=tester\n"
    "[deed]\nid=t_two\nname=Two\non=kill\ngoal=2\nopens_kit=t_fancy\nopens_way=lamp_store\n";

// Each run draws its own seed, so nobody whom a quest might bring can be left to stand in the way.
static void start(Player *player) {
    scratch_write(&player->folder, "patch/mod.txt", "replaces=change,plot\n");
    player->options.has_seed = false;
    player_start_patched(player, ROWS, PATCH);
}

static int count_of(const Player *player, const char *id) {
    return deed_progress_count(&player_menus(player)->setup.profile->progress,
                               content_deed(player_ui(player)->content, player_find(player, KIND_DEED, id)));
}

static void kill_one(Player *player) {
    int kills = game_run(player_game(player)).kills;
    for (int i = 0; i < 20 && game_run(player_game(player)).kills == kills; i++) {
        player_tap(player, SDL_SCANCODE_1);
        player_wait(player, 500);
    }
}

static void kill_both(Player *player) {
    kill_one(player);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    kill_one(player);
}

static void die(Player *player) {
    player_tap(player, SDL_SCANCODE_6);
    if (player_screen(player) == SCREEN_QUESTION)
        player_tap(player, SDL_SCANCODE_RETURN);
    player_wait(player, 5000);
    assert_int_equal(player_screen(player), SCREEN_ENDING);
}

static bool takes_side_way(Player *player) {
    for (int i = 0; i < 2; i++)
        if (player_hero(player).at.x > 1)
            player_tap(player, SDL_SCANCODE_LEFT);
    player_tap(player, SDL_SCANCODE_DOWN);
    if (player_screen(player) == SCREEN_QUESTION) // a foe is still in view
        player_tap(player, SDL_SCANCODE_RETURN);
    player_wait(player, 1000);
    if (player_screen(player) == SCREEN_FORK)
        player_tap(player, SDL_SCANCODE_RETURN);
    return player_game(player)->world.level.floor == player_find(player, KIND_FLOOR, "lamp_store");
}

static void a_count_outlasts_the_window_and_the_deed_is_announced_once(void **state) {
    Player *player = *state;
    start(player);
    kill_one(player);
    player_launch(player);
    assert_int_equal(count_of(player, "t_two"), 1);
    player_choose(player, BY_KEYBOARD, (Intent){INTENT_CONTINUE});
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    kill_one(player);
    assert_int_equal(count_of(player, "t_two"), 2);
    assert_true(player_menus(player)->toasts.is_shown);
    int turn = game_run(player_game(player)).turn;
    player_tap(player, SDL_SCANCODE_SPACE); // the plaque takes no key
    assert_int_equal(game_run(player_game(player)).turn, turn + 1);
    player_wait(player, 6000);
    assert_int_equal(player_menus(player)->toasts.waiting.count, 0);
    player_launch(player);
    player_choose(player, BY_KEYBOARD, (Intent){INTENT_CONTINUE});
    assert_int_equal(player_menus(player)->toasts.waiting.count, 0);
}

static void a_way_opens_for_the_next_run_which_is_one_press_away(Player *player, Way way) {
    start(player);
    uint64_t seed = game_run(player_game(player)).seed;
    kill_both(player);
    player_launch(player);
    player_choose(player, way, (Intent){INTENT_CONTINUE});
    assert_false(takes_side_way(player));
    die(player);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_DEEDS});
    assert_int_equal(player_screen(player), SCREEN_DEEDS);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_PLAY});
    player_choose(player, way, intent_own(0, 0));
    assert_int_equal(game_run(player_game(player)).hero_class, player_find(player, KIND_CLASS, "tester"));
    assert_int_not_equal(game_run(player_game(player)).seed, seed);
    assert_true(takes_side_way(player));
    assert_int_equal(count_of(player, "off_the_map"), 1);
}
BOTH_WAYS(a_way_opens_for_the_next_run_which_is_one_press_away)

// From the title, as the first class with its second kit.
static bool begins_with_second_kit(Player *player, Intent opener) {
    player_launch(player);
    player_choose(player, BY_KEYBOARD, opener);
    player_tap(player, SDL_SCANCODE_TAB);
    player_tap(player, SDL_SCANCODE_1);
    if (player_screen(player) == SCREEN_CLASSES)
        return false;
    assert_int_equal(game_run(player_game(player)).terms.kit, player_find(player, KIND_KIT, "vanguard"));
    return true;
}

static const Intent CLASSES = {INTENT_OPEN, SCREEN_CLASSES};

static void a_locked_kit_needs_its_deed(void **state) {
    Player *player = *state;
    player->options.has_seed = false;
    assert_false(begins_with_second_kit(player, CLASSES));
    scratch_write(&player->saves, "progress.json", "{\"format\":1,\"deeds\":[[\"meet_it_halfway\",1]]}");
    assert_true(begins_with_second_kit(player, CLASSES));
    assert_int_not_equal(player_game(player)->world.deeds.locked_glyphs.count, 0);
}

static void expect_no_locks(Player *player, Intent opener) {
    assert_true(begins_with_second_kit(player, opener));
    assert_int_equal(player_game(player)->world.deeds.locked_glyphs.count, 0);
    assert_int_equal(player_game(player)->world.deeds.locked_ways.count, 0);
}

static void a_seed_opens_everything(void **state) {
    expect_no_locks(*state, CLASSES);
}

static void the_option_opens_everything(void **state) {
    Player *player = *state;
    player->options.has_seed = false;
    player_set(player, "open_everything=on\n");
    expect_no_locks(player, CLASSES);
}

static void the_daily_run_opens_everything_and_its_kit_does_not_bar_the_next(void **state) {
    Player *player = *state;
    player->options.has_seed = false;
    expect_no_locks(player, intent_own(NEW_RUN_DAILY, 0));
    player_launch(player);
    player_choose(player, BY_KEYBOARD, CLASSES);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(game_run(player_game(player)).terms.kit, player_find(player, KIND_KIT, "shieldbearer"));
}

static void the_workshop_earns_nothing(void **state) {
    Player *player = *state;
    scratch_write(&player->folder, "mod/data/test.txt", "[deed]\nid=t_any\non=turn\n");
    player->options.sources.mod_count = 1;
    player_launch(player);
    player_choose(player, BY_MOUSE, (Intent){INTENT_WORKSHOP});
    player_choose(player, BY_MOUSE, (Intent){INTENT_FIGHT, SCREEN_WORKSHOP});
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_SPACE);
    assert_true(game_deed(player_game(player), player_find(player, KIND_DEED, "t_any")).is_done);
    assert_int_equal(count_of(player, "t_any"), 0);
}

static void the_past_proves_what_it_can(void **state) {
    Player *player = *state;
    scratch_write(&player->saves, "profile.json",
                  "{\"format\":1,\"met\":[[\"monster:bone_king\",2],[\"monster:tidewife\",0]]}");
    scratch_write(
        &player->saves, "history.json",
        "{\"format\":1,\"runs\":[{\"number\":1,\"class\":\"mage\",\"fate\":\"Won\",\"won\":true}]}");
    player_launch(player);
    assert_int_equal(count_of(player, "regicide"), 1);
    assert_int_equal(count_of(player, "last_word"), 1);
    assert_int_equal(count_of(player, "second_draft"), 0);
    assert_int_equal(count_of(player, "unmarked"), 0);
}

static void an_ending_cut_short_keeps_its_deeds(void **state) {
    Player *player = *state;
    start(player);
    kill_both(player);
    die(player);
    player_close(player);
    const char *const unwritten[] = {"progress.json", "progress.backup.json", "history.json"};
    for (int i = 0; i < COUNT_OF(unwritten); i++)
        remove(scratch_path(&player->saves, unwritten[i]).text);
    player_launch(player);
    assert_int_equal(count_of(player, "t_two"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_count_outlasts_the_window_and_the_deed_is_announced_once),
        BOTH_WAYS_TESTS(a_way_opens_for_the_next_run_which_is_one_press_away),
        PLAYER_TEST(a_locked_kit_needs_its_deed),
        PLAYER_TEST(a_seed_opens_everything),
        PLAYER_TEST(the_option_opens_everything),
        PLAYER_TEST(the_daily_run_opens_everything_and_its_kit_does_not_bar_the_next),
        PLAYER_TEST(the_workshop_earns_nothing),
        PLAYER_TEST(the_past_proves_what_it_can),
        PLAYER_TEST(an_ending_cut_short_keeps_its_deeds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
