// [text] records: their mistakes, and that they reach the screen.
#include "support/mods.h"
#include "support/ui_ways.h"

#include "text/rich_text.h"

#define TEXT(english, text) "[text]\nenglish=" english "\ntext=" text "\n"

static void a_record_rewords_one_line_of_several(void **state) {
    (void)state;
    Content *content = fixture_content(TEXT("Who (goes", "Wer"));
    Diagnostics problems = {0};
    Translator *translator = translator_new(content, NULL, &problems);
    assert_string_equal(rich_text(translator, msg_data("Halt!\n\nWho (goes\nthere?"), &problems.arena).text,
                        "Halt!\n\nWer\nthere?");
    fixture_expect_no_errors(&problems);
    translator_free(translator);
    content_free(content);
}

static void mistakes_are_located(void **state) {
    static const char *const cases[][3] = {{TEXT("Hit {1}", "{2}"), "a.txt:3", "the English has no {2}"},
                                           {TEXT("{1}{2} hit", "x"), "a.txt:2", "something between them"},
                                           {TEXT("{1}", "x"), "a.txt:2", "words of its own"},
                                           {"[text]\ntext=x\n", "a.txt:1", "needs 'english'"},
                                           {TEXT("Hit", "a") TEXT("Hit", "b"), "a.txt:5", "already defined"}};
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Modded modded = modded_load(cases[i][0], NULL);
        modded_expect(&modded, cases[i][1], cases[i][2]);
        modded_free(&modded);
    }
}

// Of the window, as the test's class meets a foe, reads of it and pauses.
static void take_pictures(Player *player, const char *records, uint64_t *pictures) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_F2, SDL_SCANCODE_SLASH, SDL_SCANCODE_F10};
    char rows[600];
    snprintf(rows, sizeof rows, "%slegend=g,monster,test_gnat\n%s",
             ROW("######") ROW("#<.g>#") ROW("#....#") ROW("######"), records);
    player->now = 1000;
    player_start(player, rows);
    player_wait_a_turn(player, BY_KEYBOARD);
    player_wait(player, 3000);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        player_tap(player, keys[i]);
        const SDL_Surface *surface = game_engine_frame(player->engine);
        pictures[i] = hash_bytes(HASH_START, surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
        player_tap(player, SDL_SCANCODE_ESCAPE);
    }
}

#define GNAT(name) "[monster]\nid=test_gnat\nname=" name "\nai=ranged\nsleep_chance=0\npower=test_peck\n"

// Translating a name draws just what renaming would, and translating one screen's words changes only it.
static void a_mod_changes_the_log_the_tooltips_and_the_menus(void **state) {
    static const char *const changes[] = {
        GNAT("Gnat") TEXT("The {1}'s {2} hits you for {#3}.", "{#3}: {2} ({1})"),
        GNAT("Gnat") TEXT("You kill it in {1}.", "Tot nach {1}."), GNAT("Gnat") TEXT("Resume", "Weiter")};
    uint64_t plain[3];
    uint64_t changed[3];
    uint64_t renamed[3];
    take_pictures(*state, GNAT("Gnat"), plain);
    take_pictures(*state, GNAT("Midge"), renamed);
    take_pictures(*state, GNAT("Gnat") TEXT("Gnat", "Midge"), changed);
    assert_true(renamed[0] != plain[0] && renamed[1] != plain[1]);
    assert_memory_equal(changed, renamed, sizeof changed);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        take_pictures(*state, changes[i], changed);
        for (int screen = 0; screen < COUNT_OF(changed); screen++)
            assert_int_equal(changed[screen] != plain[screen],
                             screen == i ||
                                 (i == 0 && screen == 2)) /* the log shows behind the pause menu */;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(a_record_rewords_one_line_of_several),
        cmocka_unit_test(mistakes_are_located),
        PLAYER_TEST(a_mod_changes_the_log_the_tooltips_and_the_menus),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
