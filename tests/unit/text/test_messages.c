// Messages, catalogues and rewordings: from a mod's files to the words shown.
#include "base/platform/files.h"
#include "content/load/load.h"
#include "protocol/message_json.h"
#include "rules/effects/effect_types.h"
#include "support/fixtures.h"
#include "text/rich_text.h"
#include "text/template.h"

#include <string.h>

#define RUSSIAN                                                                                              \
    "msgid \"\"\nmsgstr \"\"\n\"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "    \
    "\"\n"                                                                                                   \
    "\"n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\\n\"\n\n"
#define ENTRY(english, text) "msgid \"" english "\"\nmsgstr \"" text "\"\n\n"
#define ROUNDS "msgid \"{n} round\"\nmsgid_plural \"{n} rounds\"\n"
#define TEXT(english, text) "[text]\nenglish=" english "\ntext=" text "\n"
#define HITS(foe, damage) MSG("The {foe} hits you for {damage}.", foe, damage)

typedef struct {
    ScratchPath folder;
    Content *content;
    Translator *translator;
    Diagnostics problems;
    Arena arena;
} Language;

// The catalogue is for qaa, a code for private use, so that the game's own Russian has no part.
static Language language_from(const char *catalogue, const char *records, const char *code) {
    Language language = {scratch_make()};
    scratch_write(&language.folder, "locale/qaa.po", catalogue);
    if (records)
        scratch_write(&language.folder, "data/texts.txt", records);
    language.content = content_load(
        &(ContentSources){SOURCE_DIR, (const char *[]){language.folder.text}, 1, .effects = &EFFECT_TYPES},
        &language.problems);
    assert_non_null(language.content);
    language.translator = translator_new(language.content, code, &language.problems);
    return language;
}

static void language_free(Language *language) {
    translator_free(language->translator);
    content_free(language->content);
    diagnostics_free(&language->problems);
    arena_free(&language->arena);
    scratch_remove(&language->folder);
}

static void expect(Language *language, Message message, const char *words) {
    assert_string_equal(rich_text(language->translator, message, &language->arena).text, words);
}

static Message rounds(Language *language, Message n) {
    return message_copy(&language->arena, MSG_N("{n} round", "{n} rounds", n));
}

static void english_needs_no_catalogue_and_has_no_cap(void **state) {
    (void)state;
    Language english = {0};
    expect(&english, HITS(msg_verbatim("{damage} %s"), msg_range(2, 5)), "The {damage} %s hits you for 2–5.");
    expect(
        &english,
        MSG_LIST(rounds(&english, msg_int(1)), (Message){0}, rounds(&english, msg_tenths(14)), msg_signed(3)),
        "1 round, 1.4 rounds, +3");
    expect(&english, MSG("{a:capital} {b:lower} {a}", msg_data("éclair"), msg_data("ЁЖ")),
           "Éclair ёж éclair");
    Message many[500];
    for (int i = 0; i < COUNT_OF(many); i++)
        many[i] = msg_ink(INK_BAD, msg_data("Rat"));
    RichText words = rich_text(NULL, msg_list(many, COUNT_OF(many)), &english.arena);
    assert_int_equal(strlen(words.text), 5 * COUNT_OF(many) - 2);
    assert_int_equal(words.spans.count, COUNT_OF(many));
    arena_free(&english.arena);
}

static const char CATALOGUE[] =
    RUSSIAN ENTRY("The {foe} hits you for {damage}.", "{damage} урона от {foe:genitive}.")
        ENTRY("Rat", "Крыса") "msgctxt \"genitive\"\n" ENTRY("Rat", "крысы") "msgctxt \"gender\"\n" ENTRY(
            "Rat", "feminine") "msgctxt \"feminine\"\n" ENTRY("Keen", "Острая")
            ENTRY("{prefix} {item}", "{prefix:item} {item:lower}") "msgctxt \"verb\"\n" ENTRY(
                "Close",
                "Закрыть") "#, python-format, fuzzy\n" ENTRY("Quit",
                                                             "Выход") "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr "
                                                                      "\"Старый\"\n\n"
                                                                      "msgid \"\"\n\"Two \"\n  \"lines\"  "
                                                                      "\nmsgstr "
                                                                      "\"\"\n\"a\\n\"\n\"\\\"b\\\\\"\n" ENTRY(
                                                                          "Blank", "") ROUNDS
    "msgstr[0] \"{n} раунд\"\nmsgstr[1] \"{n} раунда\"\nmsgstr[2] \"{n} раундов\"";

static void expect_russian(const char *catalogue, const char *code) {
    Language russian = language_from(catalogue, NULL, code);
    assert_int_equal(russian.problems.problems.count, 0);
    Message hit = HITS(msg_data("Rat"), msg_ink(INK_BAD, msg_int(12)));
    expect(&russian, hit, "12 урона от крысы.");
    RichText words = rich_text(russian.translator, hit, &russian.arena);
    assert_int_equal(words.spans.count, 1);
    assert_memory_equal(words.spans.items, (&(InkSpan){0, 2, INK_BAD}), sizeof(InkSpan));
    expect(&russian, MSG("{prefix} {item}", msg_data("Keen"), msg_data("Rat")), "Острая крыса");
    expect(&russian, MSG_LIST(msg_data("Rat"), msg_verbatim("Rat"), MSG_C("verb", "Close"), MSG("Close")),
           "Крыса, Rat, Закрыть, Close");
    expect(&russian, MSG_LIST(MSG("Quit"), MSG("Old"), MSG("Blank"), MSG("Two lines")),
           "Quit, Old, Blank, a\n\"b\\");
    expect(&russian,
           MSG_LIST(rounds(&russian, msg_int(21)), rounds(&russian, msg_int(3)),
                    rounds(&russian, msg_int(11)), rounds(&russian, msg_tenths(14))),
           "21 раунд, 3 раунда, 11 раундов, 1.4 раунда");
    expect(&russian, MSG_N("{n} round", "{n} whole rounds", msg_int(2)), "2 whole rounds");
    language_free(&russian);
}

static void a_catalogue_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    expect_russian(CATALOGUE, "qaa");
    TextBuffer windows = {0};
    text_add(&windows, "\xef\xbb\xbf");
    for (const char *at = CATALOGUE; *at; at++)
        text_add(&windows, "%s%c", *at == '\n' ? "\r" : "", *at);
    expect_russian(windows.items, "QAA-ru.UTF-8");
    VEC_FREE(windows);
    Language other = language_from(CATALOGUE, NULL, "qaab");
    expect(&other, msg_data("Rat"), "Rat");
    assert_false(translator_knows(other.content, "qaab"));
    assert_true(translator_knows(other.content, "en_GB"));
    language_free(&other);
}

#define FORM(form, english, text) "msgctxt \"" form "\"\n" ENTRY(english, text)

static void an_adjective_agrees_in_gender_and_case_at_once(void **state) {
    (void)state;
    Language russian =
        language_from(RUSSIAN ENTRY("{keen} {foe}", "{keen:foe:dative} {foe:dative}")
                          FORM("gender", "Rat", "feminine") FORM("dative", "Rat", "крысе")
                              FORM("dative", "Keen", "Острому") FORM("feminine_dative", "Keen", "Острой"),
                      NULL, "qaa");
    expect(&russian, MSG("{keen} {foe}", msg_data("Keen"), msg_data("Rat")), "Острой крысе");
    expect(&russian, MSG("{keen} {foe}", msg_data("Keen"), msg_data("Goblin")), "Острому Goblin");
    language_free(&russian);
}

static void the_template_has_no_identifiers(void **state) {
    (void)state;
    Language language = language_from("", NULL, NULL);
    Catalogue all = template_of_all(language.content);
    EACH (const CatalogueEntry, entry, all.entries)
        if (strchr(entry->english, '_') && !strpbrk(entry->english, " {"))
            fail_msg("'%s' is offered for translation", entry->english);
    assert_non_null(catalogue_find(&all, NULL, "potion"));
    catalogue_free(&all);
    language_free(&language);
}

static void what_an_editor_writes_is_read_as_it_is(void **state) {
    (void)state;
    size_t size = 0;
    char *text = files_read(SOURCE_DIR "/tests/fixtures/edited.po", MAX_CATALOGUE_BYTES, &size);
    Language russian = language_from(text, NULL, "qaa");
    assert_int_equal(russian.problems.problems.count, 0);
    expect(&russian,
           MSG("A long sentence for {who}, which the editor has wrapped because it is over the width.",
               msg_int(1)),
           "Длинная фраза для 1, которую редактор перенёс, потому что она не помещается.");
    expect(&russian,
           MSG_LIST(MSG("Shut it"), MSG("Opened at last"), MSG("Gone for good"),
                    MSG_N("{n} owl", "{n} owls", msg_int(12)), MSG_N("{n} newt", "{n} newts", msg_int(2))),
           "Shut it, Наконец открыто, Gone for good, 12 сов, 2 newts");
    language_free(&russian);
    free(text);
}

static void mistakes_are_located_and_spare_the_other_entries(void **state) {
    static const struct {
        const char *text;
        int line;
        const char *says;
    } cases[] = {{ENTRY("Hit {foe}", "{fo}"), 2, "the English has no {fo}"},
                 {"msgid \"a\"\nmsgstr \"b\n", 2, "no closing quote"},
                 {"msgid \"a\"\nmsgstr b\n", 2, "double quotes"},
                 {"msgid \"a\"\nmsgtsr \"b\"\n", 2, "not 'msgtsr'"},
                 {"msgid \"a\"\n", 1, "no msgstr"},
                 {ENTRY("a", "\\q"), 2, "unknown escape"},
                 {ENTRY("a", "\x1b"), 2, "control character"},
                 {ENTRY("a", "b") ENTRY("a", "c"), 4, "already on line 1"},
                 {ROUNDS "msgstr \"a\"\n", 3, "out of place"},
                 {ROUNDS "msgstr[0] \"a\"\n", 3, "asks for 2"},
                 {ENTRY("", "Plural-Forms: nplurals=2; plural=n +;"), 2, "must read like"},
                 {ENTRY("", "Plural-Forms: nplurals=2; plural=n;"), 2, "beyond nplurals"}};
    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics problems = {0};
        const char *text = text_format(&problems.arena, "%s" ENTRY("Rat", "Крыса"), cases[i].text);
        Catalogue catalogue = catalogue_read("ru.po", span_of(text), &problems);
        assert_int_equal(problems.error_count, 1);
        assert_int_equal(problems.problems.items[0].place.line, cases[i].line);
        assert_non_null(strstr(problems.problems.items[0].message, cases[i].says));
        assert_string_equal(catalogue_form(&catalogue, catalogue_find(&catalogue, NULL, "Rat"), 1), "Крыса");
        catalogue_free(&catalogue);
        diagnostics_free(&problems);
    }
}

static void a_catalogue_past_the_limit_is_refused(void **state) {
    (void)state;
    char *huge = memset(memory_alloc(MAX_CATALOGUE_BYTES + 2, 1), '\n', MAX_CATALOGUE_BYTES + 1);
    Language language = language_from(huge, NULL, "qaa");
    assert_int_equal(language.problems.error_count, 1);
    assert_non_null(strstr(language.problems.problems.items[0].message, "at most 16 MiB"));
    language_free(&language);
    free(huge);
}

static void text_records_reword_whole_messages_and_names(void **state) {
    (void)state;
    Language language = language_from("",
                                      TEXT("The {1} hits you for {#2}.", "{#2} Schaden durch {1}.")
                                          TEXT("Rat", "Ratte") TEXT("fire", "огонь") TEXT("Close", "Zu")
                                              TEXT("close", "nah") TEXT("Can be dodged", "Ausweichbar")
                                                  TEXT("{#1} rounds", "{#1} Runden") TEXT("kill it in", "x"),
                                      NULL);
    expect(&language, HITS(msg_data("Rat"), msg_int(3)), "3 Schaden durch Ratte.");
    expect(&language,
           MSG_LIST(msg_data("Fire"), msg_data("Ratchet"), msg_verbatim("Rat"), MSG("Close"), MSG("close")),
           "Огонь, Ratchet, Rat, Zu, nah");
    expect(&language, MSG_SENTENCES(MSG("Can be dodged."), rounds(&language, msg_int(2))),
           "Ausweichbar. 2 Runden");
    language_free(&language);
}

static void a_text_record_that_names_nothing_is_located(void **state) {
    (void)state;
    Language language = language_from(
        "", TEXT("You kill it in {1}.", "a {1}") TEXT("Rat", "b") TEXT("kill it in", "c"), NULL);
    template_check_rewordings(language.content, &language.problems);
    assert_int_equal(language.problems.problems.count, 1);
    assert_in_range(language.problems.problems.items[0].place.line, 7, 8);
    language_free(&language);
}

static void the_template_has_the_program_and_the_mods(void **state) {
    (void)state;
    Language language = language_from(
        "", "[status]\nid=t_odd\nname=Odd\ndescription=Says \"no\" 100%.\nmodify=hit,1\n", NULL);
    char *text = template_write(language.content);
    Catalogue template = catalogue_read("sigildeep.pot", span_of(text), &language.problems);
    assert_int_equal(language.problems.error_count, 0);
    assert_non_null(catalogue_find(&template, NULL, "Says \"no\" 100%."));
    assert_non_null(catalogue_find(&template, "pace", "Faster"));
    assert_string_equal(catalogue_find(&template, NULL, "{n} round")->plural, "{n} rounds");
    catalogue_free(&template);
    free(text);
    language_free(&language);
}

static void a_message_survives_json(void **state) {
    (void)state;
    Language english = {0};
    Message message = MSG_C("log", "{who} waits {time}: {list}", msg_verbatim("Ann"),
                            rounds(&english, msg_ink(INK_BAD, msg_tenths(15))),
                            MSG_LIST(msg_data("Rat"), msg_signed(-2), msg_range(1, 4)));
    cJSON *json = message_to_json(message);
    Message read;
    assert_true(message_from_json(json, &english.arena, &read));
    cJSON_Delete(json);
    assert_true(message_equal(message, read));
    assert_int_equal(rich_text(NULL, read, &english.arena).spans.items[0].colour, INK_BAD);
    json = cJSON_Parse("[\"A {line} of 0.2.0\", {\"kind\": \"words\"}]");
    assert_true(message_from_json(json->child, &english.arena, &read));
    expect(&english, read, "A {line} of 0.2.0");
    assert_false(message_from_json(json->child->next, &english.arena, &read));
    cJSON_Delete(json);
    arena_free(&english.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(english_needs_no_catalogue_and_has_no_cap),
        cmocka_unit_test(a_catalogue_reads_the_same_however_it_was_saved),
        cmocka_unit_test(what_an_editor_writes_is_read_as_it_is),
        cmocka_unit_test(mistakes_are_located_and_spare_the_other_entries),
        cmocka_unit_test(a_catalogue_past_the_limit_is_refused),
        cmocka_unit_test(text_records_reword_whole_messages_and_names),
        cmocka_unit_test(a_text_record_that_names_nothing_is_located),
        cmocka_unit_test(the_template_has_the_program_and_the_mods),
        cmocka_unit_test(the_template_has_no_identifiers),
        cmocka_unit_test(an_adjective_agrees_in_gender_and_case_at_once),
        cmocka_unit_test(a_message_survives_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
