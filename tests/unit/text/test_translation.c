// [text] records: how they match, that they reach the screen, and how much the list of texts covers.
#include "support/mods.h"
#include "support/ui_ways.h"
#include "text/rich_text.h"
#include "text/tooltips/cards.h"
#include "tools/bot/autoplay.h"
#include "tools/cli/wordings.h"

#include <string.h>

#define TEXT(english, text) "[text]\nenglish=" english "\ntext=" text "\n"

static void sentences_are_reordered_and_their_parts_translated(void **state) {
    static const char *const cases[][2] = {
        {"The Rat's Bite hits you for 3.", "3 Schaden durch Biss (Ratte)."},
        {"The Bat's Bite hits you for 3. Rat!", "3 Schaden durch Biss (Bat). Ratte!"},
        {"Burning hits you for 2.", "Burning: 2 Schaden."},
        {"You find 2–4 gold, a rat", "You find Gold: 2–4, ein Ratte"},
        {"Much gold", "Much gold"},
        {"Ratchet", "Ratchet"},
        {"A", "A"},
        {"Fire and fire", "Огонь and огонь"},
        {"Close, close", "Zu, nah"},
        {"Quit", "%s%n{ }"},
    };
    (void)state;
    Content *content = fixture_content(
        TEXT("The {1}'s {2} hits you for {3}.", "{3} Schaden durch {2} ({1}).")
            TEXT("{1} hits you for {2}.", "{1}: {2} Schaden.") TEXT("Rat", "Ratte") TEXT("Bite", "Biss")
                TEXT("{#1} gold", "Gold: {#1}") TEXT("a", "ein") TEXT("fire", "огонь") TEXT("Close", "Zu")
                    TEXT("close", "nah") TEXT("Quit", "%s%n{ }"));
    Phrasebook *book = phrasebook_new(content);
    Phrase phrase;
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(phrasebook_translate(book, cases[i][0], (InkSpanList){0}, &phrase), cases[i][1]);
    phrasebook_translate(book, cases[0][0], (InkSpanList){&(InkSpan){28, 29, INK_BAD}, 1}, &phrase);
    assert_int_equal(phrase.spans.count, 1);
    assert_memory_equal(phrase.spans.items, (&(InkSpan){0, 1, INK_BAD}), sizeof(InkSpan));
    phrasebook_free(book);
    content_free(content);
}

static void a_greedy_translation_is_cut_short(void **state) {
    (void)state;
    Content *content = fixture_content(TEXT("ab {1}", "{1}é{1}é{1}é{1}é{1}é{1}é{1}é{1}é{1}")
                                           TEXT("{1} {2} {3} {4} {5} {6} {7} {8} {9} z", "z"));
    Phrasebook *book = phrasebook_new(content);
    Phrase phrase;
    const char *text =
        phrasebook_translate(book, "ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab ab",
                             (InkSpanList){0}, &phrase);
    assert_in_range(strlen(text), PHRASE_BYTES - 8, PHRASE_BYTES - 1);
    assert_null(span_find_invalid_utf8(span_of(text)));
    phrasebook_free(book);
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
    static const char *const changes[] = {GNAT("Gnat") TEXT("The {1}'s {2} hits you for {#3}.", "{#3}: {1}"),
                                          GNAT("Gnat") TEXT("You kill it in {1}.", "Tot nach {1}."),
                                          GNAT("Gnat") TEXT("Resume", "Weiter")};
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

// The base game with every listed text translated to a * and its placeholders.
static Content *blot_out(const Content *base) {
    Wordings wordings = {0};
    VEC(char) file = {0};
    wordings_gather(&wordings, base);
    EACH (const Wording, wording, wordings.list) {
        const char *record = text_format(&wordings.arena, "[text]\nenglish=%s\ntext=*", wording->english);
        for (const char *at = wording->english; *at; at++)
            record = text_placeholder_length(at)
                         ? text_format(&wordings.arena, "%s %.*s", record, text_placeholder_length(at), at)
                         : record;
        for (; *record; record++)
            VEC_PUSH(file, *record);
        VEC_PUSH(file, '\n');
    }
    VEC_PUSH(file, '\0');
    Content *content = fixture_content(file.items);
    VEC_FREE(file);
    wordings_free(&wordings);
    return content;
}

typedef struct {
    Phrasebook *book;
    Translator *translator;
    int texts, missed;
} Audit;

static void audit_translation(Audit *audit, const char *text, const char *translated) {
    audit->texts += *text != '\0';
    for (const char *at = translated; *at; at++)
        if (char_is_letter(*at)) {
            print_error("\"%s\" keeps some English: \"%s\"\n", text, translated);
            audit->missed++;
            return;
        }
}

static void audit_text(Audit *audit, const char *text) {
    Phrase phrase;
    if (text)
        audit_translation(audit, text, phrasebook_translate(audit->book, text, (InkSpanList){0}, &phrase));
}

static void audit_message(Audit *audit, Message message, Arena *arena) {
    audit_translation(audit, rich_text(NULL, message, arena).text,
                      rich_text(audit->translator, message, arena).text);
}

static void audit_cards(Audit *audit, const Game *game, DefKind kind,
                        Card (*describe)(const Game *, DefRef)) {
    for (DefRef ref = 1; ref <= content_count(game_content(game), kind); ref++) {
        Card card = describe(game, ref);
        audit_message(audit, card.subtitle, &card.arena);
        audit_message(audit, card.description, &card.arena);
        EACH (const CardFact, fact, card.facts)
            audit_message(audit, fact->label, &card.arena);
        EACH (const CardLine, line, card.lines)
            audit_message(audit, line->text, &card.arena);
        card_free(&card);
    }
}

static void the_list_covers_the_tooltips_and_the_log(void **state) {
    enum { COMMANDS = 1500 };
    Content *content = blot_out(*state);
    Diagnostics problems = {0};
    Audit audit = {phrasebook_new(content), translator_new(content, NULL, &problems)};
    Autoplay play;
    assert_true(autoplay_start(&play, content, &(RunSetup){1, 1}, 0, &(Diagnostics){0}));
    audit_cards(&audit, play.game, KIND_POWER, card_of_power);
    audit_cards(&audit, play.game, KIND_ITEM, card_of_item);
    audit_cards(&audit, play.game, KIND_STATUS, card_of_status);
    audit_cards(&audit, play.game, KIND_MONSTER, card_of_monster);
    for (int i = 0; i < COMMANDS && autoplay_step(&play); i++) {
        audit_text(&audit, game_prompt(play.game).text);
        EACH (const Event, event, game_events(play.game))
            if (event->kind == EVENT_MESSAGE)
                audit_text(&audit, event->line.text);
    }
    // Where two entries overlap, a word can fall between them until the translator lists the whole phrase.
    print_message("%d of %d texts keep some English\n", audit.missed, audit.texts);
    assert_true(audit.missed * 200 < audit.texts);
    autoplay_free(&play);
    phrasebook_free(audit.book);
    translator_free(audit.translator);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_are_reordered_and_their_parts_translated),
        cmocka_unit_test(a_greedy_translation_is_cut_short),
        cmocka_unit_test(mistakes_are_located),
        PLAYER_TEST(a_mod_changes_the_log_the_tooltips_and_the_menus),
        cmocka_unit_test_setup_teardown(the_list_covers_the_tooltips_and_the_log, fixture_setup,
                                        fixture_teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
