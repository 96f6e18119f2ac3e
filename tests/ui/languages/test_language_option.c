// Which language is played in, and changing it. The catalogues are the test's own.
#include "menus/screens/options/language.h"
#include "support/made_up.h"
#include "support/ui_ways.h"
#include "text/languages.h"

#include <string.h>

#define NAMED(name) "msgctxt \"the name of this language\"\nmsgid \"English\"\nmsgstr \"" name "\"\n"

static const char ROOM[] = ROW("######") ROW("#<a.>#") ROW("######");

static void launch_with_catalogues(Player *player) {
    scratch_write(&player->mod, "locale/qaa.po", NAMED("First"));
    scratch_write(&player->mod, "locale/qaa.forms.po", "");
    scratch_write(&player->mod, "locale/qab_CN.po", NAMED("Second"));
    scratch_write(&player->mod, "locale/qac/all.po", "");
    player->options.sources.mod_count = 1;
    player_launch(player);
}

static void expect_language(const Player *player, const char *name) {
    assert_string_equal(ui_words(player_ui(player), language_own_name()), name);
}

static Intent choosing(const Player *player, const char *code) {
    Arena arena = {0};
    Languages languages = languages_list(player_ui(player)->content, &arena);
    int row = languages.count;
    while (row && strcmp(languages.items[row - 1].code, code) != 0)
        row--;
    VEC_FREE(languages);
    arena_free(&arena);
    return intent_own(LANGUAGE_CHOOSE, row);
}

static void it_follows_the_system(void **state) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    static const struct {
        const char *values[COUNT_OF(VARIABLES)], *name;
    } CASES[] = {{{"", "", "", "qaa_RU.UTF-8"}, "First"},  {{"", "", "en_GB.UTF-8", "qaa"}, "English"},
                 {{"", "qab_CN", "qaa", "qaa"}, "Second"}, {{"qzz:qab:qaa", "", "", "en_US"}, "Second"},
                 {{"qaa", "C", "", "qaa"}, "English"},     {{"", "", "", "qzz_ZZ"}, "English"}};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        for (int variable = 0; variable < COUNT_OF(VARIABLES); variable++)
            setenv(VARIABLES[variable], CASES[i].values[variable], true);
        launch_with_catalogues(player);
        expect_language(player, CASES[i].name);
    }
}

static void each_is_listed_once_under_its_own_name(void **state) {
    Player *player = *state;
    launch_with_catalogues(player);
    Arena arena = {0};
    Languages languages = languages_list(player_ui(player)->content, &arena);
    const LanguageEntry *last = &languages.items[languages.count - 1];
    assert_string_equal(languages.items[0].name, "English");
    assert_string_equal(last[-2].name, "First");
    assert_string_not_equal(last[-3].code, "qaa");
    assert_string_equal(last[-1].name, "Second");
    assert_string_equal(last->name, "qac");
    VEC_FREE(languages);
    arena_free(&arena);
}

static void a_choice_is_kept_and_outranks_the_system(Player *player, Way way) {
    setenv("LC_ALL", "qab", true);
    launch_with_catalogues(player);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_LANGUAGE});
    player_choose(player, way, choosing(player, "qaa"));
    expect_language(player, "First");
    player_launch(player);
    expect_language(player, "First");

    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_OPTIONS});
    player_choose(player, way, (Intent){INTENT_ADJUST, SETTING_COUNT});
    expect_language(player, "First"); // or whoever reset the options might not find the way back
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_LANGUAGE});
    player_choose(player, way, intent_own(LANGUAGE_CHOOSE, 0));
    expect_language(player, "Second");
    player_choose(player, way, intent_own(LANGUAGE_LEAVE, 0));
    assert_int_equal(player_screen(player), SCREEN_OPTIONS);
}
BOTH_WAYS(a_choice_is_kept_and_outranks_the_system)

static void the_command_line_holds_until_the_player_chooses(void **state) {
    Player *player = *state;
    player_set(player, "language = qaa\n");
    player->options.language = "qab";
    launch_with_catalogues(player);
    player_tap(player, SDL_SCANCODE_F11); // which writes the settings
    expect_language(player, "Second");
    assert_string_equal(player_ui(player)->settings->language, "qaa");
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_LANGUAGE});
    player_choose(player, BY_MOUSE, choosing(player, "qaa"));
    expect_language(player, "First");
}

static void a_language_whose_mod_is_off_yields_to_the_system(void **state) {
    Player *player = *state;
    setenv("LC_ALL", "qab", true);
    player_set(player, "language = qzz\n");
    launch_with_catalogues(player);
    expect_language(player, "Second");
    assert_false(menu_manager_notifying(game_engine_menus(player->engine), player->now));
}

// Of a run that has a line in its log, with a card up. `code` is chosen after the blow is struck.
static uint64_t picture_of_a_run(Player *player, const char *code) {
    player->now = 1000;
    player_start(player, ROOM);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_point(player, rect_centre(player_slot_spot(player, 0).rect));
    player_tap(player, SDL_SCANCODE_F10);
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_OPTIONS});
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_LANGUAGE});
    player_choose(player, BY_MOUSE, choosing(player, code));
    for (int i = 0; i < 3; i++)
        player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    player_point(player, rect_centre(player_slot_spot(player, 0).rect));
    player_wait(player, 500);
    assert_true(player_ui(player)->card.width > 0);
    const SDL_Surface *frame = game_engine_frame(player->engine);
    return hash_bytes(HASH_START, frame->pixels, (size_t)frame->pitch * (size_t)frame->h);
}

static void a_change_in_mid_run_leaves_nothing_of_the_old_language(void **state) {
    Player *player = *state;
    player_set(player, "hints = off\n");
    player_start(player, ROOM);
    char *catalogue = made_up_catalogue(player_ui(player)->content, (MadeUp){"г"});
    scratch_write(&player->mod, "locale/qaa.po", catalogue);
    free(catalogue);
    uint64_t english = picture_of_a_run(player, "en");
    uint64_t changed = picture_of_a_run(player, "qaa");
    assert_int_not_equal(changed, english);
    assert_int_equal(picture_of_a_run(player, "qaa"), changed); // which began in that language
    assert_int_equal(picture_of_a_run(player, "en"), english);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(it_follows_the_system),
        PLAYER_TEST(each_is_listed_once_under_its_own_name),
        BOTH_WAYS_TESTS(a_choice_is_kept_and_outranks_the_system),
        PLAYER_TEST(the_command_line_holds_until_the_player_chooses),
        PLAYER_TEST(a_language_whose_mod_is_off_yields_to_the_system),
        PLAYER_TEST(a_change_in_mid_run_leaves_nothing_of_the_old_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
