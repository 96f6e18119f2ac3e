// Walks every screen in a made-up language that has no Latin letters, and reads all that is drawn.
#include "render/gfx/typeset.h"
#include "save/history.h"
#include "support/made_up.h"
#include "support/ui_tour.h"
#include "text/rich_text.h"
#include "text/tooltips/cards.h"
#include "tools/bot/autoplay.h"

#include <string.h>

static struct {
    bool is_reading;
    Arena arena;
    NameMap excused; // words that are drawn as they are, and those already reported
    int texts, english;
} reader;

// Finds the next run of Latin letters or braces, and moves `rest` past it. A brace is an unfilled
// placeholder.
static bool next_word(Span *rest, Span *word) {
    const char *start = rest->start;
    while (start < span_end(*rest) && !char_is_letter(*start) && *start != '{')
        start++;
    const char *end = start;
    while (end < span_end(*rest) && (char_is_letter(*end) || *end == '{'))
        end++;
    *word = span_between(start, end);
    *rest = span_between(end, span_end(*rest));
    return word->length > 0;
}

static void excuse(const char *text) {
    for (Span rest = span_of(text), word; next_word(&rest, &word);)
        name_map_set(&reader.excused, span_copy(word, &reader.arena), 1);
}

// As cards do in the workshop.
static bool names_a_line(Span text) {
    return span_take_prefix(&text, "data/");
}

// A record with no name shows its id, such as test_bolt, which is not offered for translation.
static bool is_in_an_id(Span text, Span word) {
    return (word.start > text.start && word.start[-1] == '_') ||
           (span_end(word) < span_end(text) && *span_end(word) == '_');
}

static void read_text(Span text) {
    reader.texts++;
    for (Span rest = text, word; next_word(&rest, &word);)
        if (!name_map_get(&reader.excused, word) && !names_a_line(text) && !is_in_an_id(text, word) &&
            !span_is(rest, "…")) { // a key's name may be cut
            print_error("English is drawn: \"%.*s\"\n", text.length, text.start);
            reader.english++;
            excuse(span_copy(text, &reader.arena));
        }
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming): the
// linker's names
int __real_typeset_draw(Typeset *typeset, const Image *image, const char *text, int length, Point at,
                        TextStyle style);
int __wrap_typeset_draw(Typeset *typeset, const Image *image, const char *text, int length, Point at,
                        TextStyle style);

int __wrap_typeset_draw(Typeset *typeset, const Image *image, const char *text, int length, Point at,
                        TextStyle style) {
    if (reader.is_reading)
        read_text((Span){text, length});
    return __real_typeset_draw(typeset, image, text, length, at, style);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static const MadeUp BLOTTED = {"г"};

// Keys' names, the hero's name and files' names are in no language.
static void learn_language(Player *player) {
    player->options.width = 640;
    player->options.height = 360;
    tour_start(player);
    char *catalogue = made_up_catalogue(player_ui(player)->content, BLOTTED);
    scratch_write(&player->mod, "locale/xx.po", catalogue);
    free(catalogue);
    for (Action action = 1; action < ACTION_COUNT; action++)
        for (int place = 0; place < PLACES; place++)
            excuse(chord_label(player_ui(player)->settings->bindings.of[action][place]).text);
    excuse(player_ui(player)->keys.of[ACTION_ANY_MOVE]);
    excuse(game_run(player_game(player)).terms.name);
    const Content *content = player_ui(player)->content;
    for (ClassRef class = 1; class <= content_count(content, KIND_CLASS); class ++) {
        excuse(content_class(content, class)->hero_name);
        excuse(content_class(content, class)->head.id); // the workshop shows ids
    }
    excuse("A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"); // the keys for typing a name
    excuse(scratch_path(&player->saves, "mods").text);
    excuse("my_rooms");
    excuse(player->mod.text);
    excuse(player->patch.text);
    player->options.language = "xx";
    reader.is_reading = true;
}

// A run's summary is a file in English, a mod that is off cannot translate its own name, and each language
// is listed in its own words.
static void excuse_files(const Player *player) {
    enum { MOST_RUNS = 10 };
    for (int number = 1; number <= MOST_RUNS; number++) {
        char *summary = history_summary(player->saves.text, number, NULL);
        excuse(summary ? summary : "");
        free(summary);
    }
    EACH (const ListedMod, mod, player_menus(player)->setup.mods->mods) {
        excuse(mod->info->name);
        excuse(mod->info->description);
    }
    excuse(scratch_path(&player->saves, "run-1.film").text);
    Languages languages = languages_list(player_ui(player)->content, &reader.arena);
    EACH (const LanguageEntry, language, languages) {
        excuse(language->name);
        excuse(language->origin);
    }
    VEC_FREE(languages);
}

static void no_screen_draws_english(void **state) {
    Player *player = *state;
    learn_language(player);
    Tour tour = {player};
    tour_the_game(&tour);
    excuse_files(player); // last, so that their words excuse no other screen
    tour_the_files(&tour);
    print_message("%d texts were read.\n", reader.texts);
    assert_true(reader.texts > 0);
    assert_int_equal(reader.english, 0);
    // It shows what `check` prints, which is English, and may open before any language is loaded.
    tour.visited[SCREEN_PROBLEMS] = true;
    tour_expect_every_screen(&tour);
}

static void read_message(const Translator *translator, Message message) {
    read_text(span_of(rich_text(translator, message, &reader.arena).text));
}

static void read_cards(const Translator *translator, const Game *game, DefKind kind,
                       Card (*describe)(const Game *, DefRef)) {
    for (DefRef ref = 1; ref <= content_count(game_content(game), kind); ref++) {
        Card card = describe(game, ref);
        read_message(translator, MSG_LIST(card.title, card.subtitle, card.description));
        EACH (const CardFact, fact, card.facts)
            read_message(translator, MSG_LIST(fact->label, fact->value));
        EACH (const CardRow, row, card.rows)
            read_message(translator, card_row_sentence(&card.arena, row));
        EACH (const CardLine, line, card.lines)
            read_message(translator, line->text);
        card_free(&card);
    }
}

static void no_card_or_line_of_a_run_keeps_english(void **state) {
    enum { COMMANDS = 1500 };
    Player *player = *state;
    Content *content = fixture_content(NULL);
    char *catalogue = made_up_catalogue(content, BLOTTED);
    scratch_write(&player->mod, "locale/xx.po", catalogue);
    free(catalogue);
    content_free(content);
    content = fixture_content_with_mod(player->mod.text);
    Diagnostics problems = {0};
    Translator *translator = translator_new(content, "xx", &problems);
    Autoplay play;
    assert_true(autoplay_start(&play, content, &(RunSetup){1, 1}, 0, &problems));
    fixture_expect_no_errors(&problems);
    excuse(game_run(play.game).terms.name);
    read_cards(translator, play.game, KIND_POWER, card_of_power);
    read_cards(translator, play.game, KIND_ITEM, card_of_item);
    read_cards(translator, play.game, KIND_STATUS, card_of_status);
    read_cards(translator, play.game, KIND_MONSTER, card_of_monster);
    for (int i = 0; i < COMMANDS && autoplay_step(&play); i++)
        EACH (const Event, event, game_events(play.game))
            if (event->kind == EVENT_MESSAGE)
                read_message(translator, event->said->message);
    assert_int_equal(reader.english, 0);
    autoplay_free(&play);
    translator_free(translator);
    content_free(content);
}

static int tear_down(void **state) {
    name_map_free(&reader.excused);
    arena_free(&reader.arena);
    memset(&reader, 0, sizeof reader);
    return player_tear_down(state);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(no_screen_draws_english, player_set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_card_or_line_of_a_run_keeps_english, player_set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
