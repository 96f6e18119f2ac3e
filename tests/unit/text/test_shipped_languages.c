// The catalogues in locale/. Nothing here asks that they be complete, since a change of English must fail
// nothing.
#include "support/fixtures.h"
#include "support/skirmish.h"
#include "text/languages.h"
#include "text/rich_text.h"
#include "text/tooltips/cards.h"

#include <string.h>

#define ENTRY(english, text) "msgid \"" english "\"\nmsgstr \"" text "\"\n"
#define FORM(form, english, text) "msgctxt \"" form "\"\n" ENTRY(english, text)
#define ITCH(key, rounds) "[power]\nkey=" key "\nname=Test peck\neffect=status,t_itch," rounds "\n"

// clang-format off
static const char RECORDS[] =
    "[status]\nid=t_itch\nname=Test itch\nmodify=hit,-1\n"
    "[monster]\nid=t_owl\nname=Test owl\nai=still\nmax_hp=500\n"
    ITCH("t_2", "2") ITCH("t_5", "5") ITCH("t_11", "11") ITCH("t_21", "21")
    "[power]\nkey=t_call\neffect=spawn,t_owl\n"
    "[power]\nkey=t_shove\neffect=push,2\n"
    "[power]\nkey=t_strike\nname=Test peck\neffect=damage,physical,5\n"
    "[power]\nkey=fireball\ndescription=Words that nobody has translated.\n";
static const char NAMES_IN_RUSSIAN[] =
    ENTRY("Test itch", "Чесотка") FORM("accusative", "Test itch", "Чесотку")
    ENTRY("Test owl", "Сова") FORM("accusative", "Test owl", "Сову") FORM("gender", "Test owl", "feminine")
    ENTRY("Test peck", "Клевок");
// clang-format on

typedef struct {
    ScratchPath mod;
    Content *content;
    Translator *russian;
    Game *game;
    Arena arena;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = memory_alloc(1, sizeof *fixture);
    fixture->mod = scratch_make();
    scratch_write(&fixture->mod, "data/a.txt", RECORDS);
    scratch_write(&fixture->mod, "locale/ru.po", NAMES_IN_RUSSIAN);
    fixture->content = fixture_content_with_mod(fixture->mod.text);
    Diagnostics problems = {0};
    fixture->russian = translator_new(fixture->content, "ru", &problems);
    fixture_expect_no_errors(&problems);
    Rng rng = rng_stream(1, "owl");
    Blueprint room = skirmish_room(fixture->content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    skirmish_add_monster(fixture->content, &room, fixture_find(fixture->content, KIND_MONSTER, "t_owl"), 1,
                         &rng);
    fixture->game = skirmish_start(fixture->content, &room, 1);
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    game_free(fixture->game);
    translator_free(fixture->russian);
    content_free(fixture->content);
    arena_free(&fixture->arena);
    scratch_remove(&fixture->mod);
    free(fixture);
    return 0;
}

static Card card_of(const Fixture *fixture, const char *key) {
    return card_of_power(fixture->game, fixture_find(fixture->content, KIND_POWER, key));
}

// A sentence whose English has changed since it was translated has Latin letters, and is passed over. Returns
// whether it was judged.
static bool expect_russian(Fixture *fixture, Message sentence, const char *part) {
    const char *text = rich_text(fixture->russian, sentence, &fixture->arena).text;
    for (const char *at = text; *at; at++)
        if (char_is_letter(*at)) {
            print_message("Not yet translated: %s\n", text);
            return false;
        }
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
    return true;
}

static void russian_cards_count_and_decline(void **state) {
    static const char *const CASES[][2] = {{"t_2", "на 2 раунда."},    {"t_5", "на 5 раундов."},
                                           {"t_11", "на 11 раундов."}, {"t_21", "на 21 раунд."},
                                           {"t_2", " Чесотку "},       {"t_call", " Сову"},
                                           {"t_shove", "на 2 клетки"}};
    int judged = 0;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Card card = card_of(*state, CASES[i][0]);
        judged += expect_russian(*state, card.lines.items[0].text, CASES[i][1]);
        card_free(&card);
    }
    assert_true(judged > 0);
}

static void the_russian_log_declines_a_name(void **state) {
    Fixture *fixture = *state;
    PowerRef strike = fixture_find(fixture->content, KIND_POWER, "t_strike");
    const ActorView *owl = &game_scene(fixture->game)->actors.items[1];
    skirmish_teach(fixture->game, strike);
    assert_int_equal(
        game_submit(fixture->game, (Command){COMMAND_USE, owl->at, .power = strike, .target = owl->id}),
        REFUSAL_NONE);
    const Message *line = scene_log_line(game_scene(fixture->game), 0);
    assert_non_null(line);
    if (!expect_russian(fixture, *line, " Сову"))
        skip();
}

static void a_changed_text_is_in_english(void **state) {
    Fixture *fixture = *state;
    Card card = card_of(fixture, "fireball");
    assert_string_equal(rich_text(fixture->russian, card.description, &fixture->arena).text,
                        "Words that nobody has translated.");
    card_free(&card);
}

static void each_is_labelled_and_serves_its_other_regions(void **state) {
    static const char *const CODES[][2] = {{"ru", "ru_UA.UTF-8"}, {"zh_CN", "zh"},
                                           {"zh_CN", "zh-Hans"},  {"zh_CN", "zh_SG"},
                                           {"zh_CN", "zh_TW"},    {"zh_CN", "zh-Hans-CN"}};
    Fixture *fixture = *state;
    Languages languages = languages_list(fixture->content, &fixture->arena);
    int found = 0;
    EACH (const LanguageEntry, language, languages)
        for (int i = 0; i < COUNT_OF(CODES); i++) {
            if (strcmp(language->code, CODES[i][0]) != 0)
                continue;
            Diagnostics problems = {0};
            Translator *translator = translator_new(fixture->content, CODES[i][1], &problems);
            fixture_expect_no_errors(&problems);
            assert_string_equal(rich_text(translator, language_own_name(), &fixture->arena).text,
                                language->name);
            assert_non_null(strstr(language->origin, "model-translated"));
            translator_free(translator);
            found++;
        }
    assert_int_equal(found, COUNT_OF(CODES));
    VEC_FREE(languages);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(russian_cards_count_and_decline),
        cmocka_unit_test(the_russian_log_declines_a_name),
        cmocka_unit_test(a_changed_text_is_in_english),
        cmocka_unit_test(each_is_labelled_and_serves_its_other_regions),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
