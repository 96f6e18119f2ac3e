// Walks every screen in a made-up language that has no Latin letters, and reads all that is drawn.
#include "render/gfx/typeset.h"
#include "save/history.h"
#include "support/ui_painter.h"
#include "text/placeholder.h"
#include "text/rich_text.h"
#include "text/template.h"
#include "text/tooltips/cards.h"
#include "tools/bot/autoplay.h"

#include <string.h>

static struct {
    bool is_reading;
    Arena arena;
    NameMap excused; // words that are drawn as they are, and those already reported
    int texts, english;
    bool visited[SCREEN_COUNT];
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

static void read_text(Span text) {
    reader.texts++;
    for (Span rest = text, word; next_word(&rest, &word);)
        if (!name_map_get(&reader.excused, word) && !names_a_line(text) &&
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

// A template's quoted English with each letter replaced, but for those of placeholders, escapes and `$a`.
static void add_blotted(TextBuffer *out, const char *quoted) {
    for (const char *at = quoted; *at;) {
        const char *after = at;
        Placeholder place;
        int kept = *at == '\\' || *at == '$' ? 2 : !char_is_letter(*at);
        if (*at == '{' && placeholder_next(&after, &place) && place.whole.start == at)
            kept = place.whole.length;
        text_add(out, "%.*s", kept ? kept : (int)strlen("г"), kept ? at : "г");
        at += int_max(1, kept);
    }
}

// Fills in what `texts --pot` prints. For the caller to free.
static char *made_up_catalogue(const Content *content) {
    char *template = template_write(content);
    TextBuffer out = {0};
    const char *english = "";
    for (char *line = strtok(template, "\n"); line; line = strtok(NULL, "\n")) {
        if (strncmp(line, "msgid", 5) == 0)
            english = strchr(line, '"');
        if (strstr(line, "\"Plural-Forms:") == line) {
            text_add(&out, "\"Plural-Forms: nplurals=2; plural=n != 1;\\n\"");
        } else if (strncmp(line, "msgstr", 6) == 0) {
            text_add(&out, "%.*s", (int)strcspn(line, "\""), line);
            add_blotted(&out, english);
        } else {
            text_add(&out, "%s", line);
        }
        text_add(&out, "\n");
    }
    free(template);
    return out.items;
}

static const char WORLD[] =
    ROW("#########") ROW("#t<^..p.#") ROW("#f...a.>#") ROW("#########") "legend=^,hazard,fire\n";
static const char KILLER[] = ROW("#####") ROW("#<k>#") ROW("#####");
static const char PATCH[] = "[power]\nkey=test_peck\neffect=damage,physical,17\n"
                            "[class]\nid=tester\nfocus=1000\ncarry=test_tome\n"
                            "[item]\nid=test_tome\noffers=3\n[monster]\nid=test_talker\nsmith=true\n";

static void start(Player *player, const char *rows) {
    player_start_patched(player, rows, PATCH);
}

// Keys' names, the hero's name and files' names are in no language.
static void learn_language(Player *player) {
    player->options.width = 640;
    player->options.height = 360;
    start(player, WORLD);
    char *catalogue = made_up_catalogue(player_ui(player)->content);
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
    excuse(player->mod.text);
    excuse(player->patch.text);
    player->options.language = "xx";
    reader.is_reading = true;
}

// Points at each thing on the screen, for its card.
static void look_over(Player *player, ScreenId screen) {
    enum { MOST_SPOTS = 40 };
    assert_int_equal(player_screen(player), screen);
    reader.visited[screen] = true;
    for (int i = 0; i < int_min(MOST_SPOTS, player_ui(player)->spots.count); i++)
        player_point(player, rect_centre(player_ui(player)->spots.items[i].rect));
}

static void visit(Player *player, ScreenId screen) {
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, (int)screen});
    look_over(player, screen);
}

static void glance(Player *player, SDL_Scancode key, ScreenId screen) {
    player_tap(player, key);
    look_over(player, screen);
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

static void walk_the_heros_screens(Player *player) {
    static const struct {
        SDL_Scancode key;
        ScreenId screen;
    } KEYS[] = {{SDL_SCANCODE_I, SCREEN_INVENTORY},    {SDL_SCANCODE_J, SCREEN_QUESTS},
                {SDL_SCANCODE_T, SCREEN_PARTY},        {SDL_SCANCODE_M, SCREEN_MAP},
                {SDL_SCANCODE_SLASH, SCREEN_EXAMINE},  {SDL_SCANCODE_F1, SCREEN_HELP},
                {SDL_SCANCODE_F2, SCREEN_LOG},         {SDL_SCANCODE_F3, SCREEN_CODEX},
                {SDL_SCANCODE_RIGHT, SCREEN_QUESTION}, {SDL_SCANCODE_2, SCREEN_PLAY}};
    start(player, WORLD);
    look_over(player, SCREEN_PLAY);
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        glance(player, KEYS[i].key, KEYS[i].screen);
    start(player, WORLD);
    player_tap(player, SDL_SCANCODE_P);
    for (PowersTab tab = 0; tab < TAB_COUNT; tab++) {
        look_over(player, SCREEN_POWERS);
        player_tap(player, SDL_SCANCODE_TAB);
    }
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_F10);
    look_over(player, SCREEN_PAUSE);
    visit(player, SCREEN_OPTIONS);
    visit(player, SCREEN_CONTROLS);
}

static void walk_the_prompts(Player *player) {
    start(player, WORLD);
    player_tap(player, SDL_SCANCODE_LEFT);
    look_over(player, SCREEN_DIALOGUE);
    glance(player, SDL_SCANCODE_1, SCREEN_SHOP);
    start(player, WORLD);
    player_tap(player, SDL_SCANCODE_I);
    player_click(player, rect_centre(player_item_spot(player, "test_tome").rect), SDL_BUTTON_RIGHT);
    look_over(player, SCREEN_TOME);
    start(player, ROW("#######") ROW("#<...p#") ROW("#>#####") ROW("#######"));
    player_tap(player, SDL_SCANCODE_5);
    look_over(player, SCREEN_CONJURE);
}

static void walk_the_choices(Player *player) {
    player_start_patched(player, ROW("####") ROW("#<>#") ROW("####"),
                         "[power]\nkey=test_study\neffect=boon\n[floor]\nid=t_other\nbeside=crypt_1\n"
                         "name=The Ossuary\n[way]\nid=t_other\nfrom=camp\nto=t_other\n");
    player_tap(player, SDL_SCANCODE_6);
    player_tap(player, SDL_SCANCODE_P);
    look_over(player, SCREEN_BOON);
    glance(player, SDL_SCANCODE_1, SCREEN_PICK_POWER);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 1000);
    look_over(player, SCREEN_FORK);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_M);
    visit(player, SCREEN_ROUTE);
}

static void walk_a_death(Player *player) {
    start(player, KILLER);
    for (int i = 0; i < 20 && player_screen(player) != SCREEN_ENDING; i++)
        player_tap(player,
                   player_screen(player) == SCREEN_QUESTION ? SDL_SCANCODE_RETURN : SDL_SCANCODE_SPACE);
    player_wait(player, 3000);
    look_over(player, SCREEN_ENDING);
    visit(player, SCREEN_FILM);
    player_wait(player, 3000);
}

// A run's summary is a file in English, and a mod that is off cannot translate its own name.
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
}

static void walk_a_trial(Player *player) {
    player_launch(player);
    visit(player, SCREEN_TRIALS);
    player_choose(player, BY_MOUSE, (Intent){INTENT_TRIAL, player_find(player, KIND_TRIAL, "step_aside")});
    look_over(player, SCREEN_PLAY);
    player_tap(player, SDL_SCANCODE_H);
    player_tap(player, SDL_SCANCODE_SPACE);
    player_wait(player, 2000);
    look_over(player, SCREEN_TRIAL_END);
}

static void walk_the_title(Player *player) {
    static const ScreenId BEYOND[] = {SCREEN_RUNS, SCREEN_CODEX, SCREEN_DEEDS, SCREEN_CLASSES};
    painter_launch(player);
    excuse("my_rooms");
    look_over(player, SCREEN_PAINTER);
    painter_click(player, PAINTER_DIALOG, DIALOG_SAVE);
    look_over(player, SCREEN_PAINTER);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    painter_click(player, PAINTER_KIND, KIND_TRIAL);
    painter_click(player, PAINTER_DIALOG, DIALOG_HAND);
    look_over(player, SCREEN_PAINTER);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    painter_click(player, PAINTER_KIND, KIND_VAULT);
    player_choose(player, BY_MOUSE, (Intent){INTENT_FIGHT, SCREEN_WORKSHOP});
    look_over(player, SCREEN_WORKSHOP);
    for (int i = 0; i < COUNT_OF(BEYOND); i++) {
        player_launch(player);
        look_over(player, SCREEN_TITLE);
        visit(player, BEYOND[i]);
        if (BEYOND[i] == SCREEN_CLASSES) {
            player_choose(player, BY_MOUSE, intent_own(NEW_RUN_NAME, 0));
            look_over(player, SCREEN_TYPING);
        }
    }
    excuse_files(player); // last, so that their words excuse no other screen
    player_launch(player);
    visit(player, SCREEN_MODS);
    player_launch(player);
    excuse(scratch_path(&player->saves, "run-1.film").text);
    visit(player, SCREEN_HISTORY);
}

static void no_screen_draws_english(void **state) {
    Player *player = *state;
    learn_language(player);
    walk_the_heros_screens(player);
    walk_the_prompts(player);
    walk_the_choices(player);
    walk_a_death(player);
    walk_a_trial(player);
    walk_the_title(player);
    print_message("%d texts were read.\n", reader.texts);
    assert_true(reader.texts > 0);
    assert_int_equal(reader.english, 0);
    // It shows what `check` prints, which is English, and may open before any language is loaded.
    reader.visited[SCREEN_PROBLEMS] = true;
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++)
        if (!reader.visited[screen])
            fail_msg("screen %d is not walked", screen);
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
    char *catalogue = made_up_catalogue(content);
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
