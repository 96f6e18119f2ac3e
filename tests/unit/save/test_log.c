// The log as messages: whole at any length, bounded, saved, and safe when a save is out of date or edited.
#include "game/game_state.h"
#include "save/snapshot.h"
#include "support/english.h"
#include "support/played.h"
#include "support/skirmish.h"
#include "tools/scenario/scenario.h"

#include <cJSON.h>
#include <string.h>

#define LONG_LINE                                                                                            \
    "This is a long line of story text that a modder would quite reasonably write for a quest. It runs for " \
    "three sentences, because it has to explain where the key is hidden and who has it. The key is under "   \
    "the THIRD STATUE on the left."

static void a_long_line_comes_out_whole_and_is_saved_whole(void **state) {
    (void)state;
    Content *content = fixture_content(
        "[power]\nkey=t_say\ntarget=none\neffect=say,\"" LONG_LINE "\"\neffect=journal,\"" LONG_LINE "\"\n"
        "[scenario]\nrow=\"####\"\nrow=\"#@.#\"\nrow=\"####\"\nknow=t_say\ndo=use t_say\ndo=use t_say\n");
    ScenarioRun *run = scenario_start(content, content_count(content, KIND_SCENARIO));
    Diagnostics failures = {0};
    while (scenario_step(run, &failures))
        continue;
    fixture_expect_no_errors(&failures);
    char error[400];
    char *text = snapshot_write(scenario_game(run));
    Game *loaded = snapshot_read(content, text, error, sizeof error);
    int whole = 0;
    for (int age = 0; scene_log_line(game_scene(loaded), age); age++)
        whole += strcmp(english(*scene_log_line(game_scene(loaded), age)), LONG_LINE) == 0;
    assert_int_equal(whole, 4);
    Message entries[2];
    assert_int_equal(game_quest_notes(loaded, 0, entries, 2), 1); // a repeat does not grow the journal
    assert_string_equal(english(entries[0]), LONG_LINE);
    game_free(loaded);
    free(text);
    scenario_free(run);
    content_free(content);
}

static void expect_sentence(Message message) {
    const char *text = english(message);
    size_t length = strlen(text);
    if (!length || strpbrk(text, "{}") || strstr(text, "  ") || (*text >= 'a' && *text <= 'z') ||
        !strchr(".!?\"'", text[length - 1]))
        fail_msg("'%s' is not a sentence", text);
    assert_int_not_equal(message.kind, MESSAGE_VERBATIM);
}

static void every_line_of_a_run_is_a_sentence_and_old_ones_are_let_go(void **state) {
    for (ClassRef hero_class = 1; hero_class <= content_count(*state, KIND_CLASS); hero_class++) {
        Played played = played_start(*state, hero_class, (uint64_t)hero_class);
        while (!played.game->world.log.count)
            played_step(&played);
        KeptMessage *first = message_hold(played.game->world.log.items[0]);
        for (int count = 0; count < 1500 && !played_is_over(&played); count++) {
            played_step(&played);
            EACH (const Event, event, game_events(played.game))
                if (event->kind == EVENT_MESSAGE)
                    expect_sentence(event->said->message);
        }
        assert_int_equal(first->holders, 1);
        message_release(first);
        played_free(&played);
    }
}

// A new game whose saved log has been replaced by that one line.
static Game *load_with_line(const Content *content, int format, const char *line) {
    Played played = played_start(content, 1, 1);
    char *text = snapshot_write(played.game);
    cJSON *json = cJSON_Parse(text);
    cJSON *log = cJSON_CreateArray();
    assert_true(cJSON_AddItemToArray(log, cJSON_Parse(line)));
    cJSON_DeleteItemFromObject(cJSON_GetObjectItem(json, "world"), "log");
    cJSON_AddItemToObject(cJSON_GetObjectItem(json, "world"), "log", log);
    cJSON_DeleteItemFromObject(cJSON_GetObjectItem(json, "world"), "journal");
    cJSON_SetNumberHelper(cJSON_GetObjectItem(json, "format"), format);
    char *edited = cJSON_PrintUnformatted(json);
    char error[400];
    Game *game = snapshot_read(content, edited, error, sizeof error);
    assert_string_equal(error, "");
    cJSON_free(edited);
    cJSON_Delete(json);
    free(text);
    played_free(&played);
    return game;
}

static void an_outdated_or_garbled_line_still_shows(void **state) {
    static const char DAMAGED[] = "This line is damaged in the saved file.";
    static const struct {
        int format;
        const char *line, *shown;
    } LINES[] = {
        {2, "{\"kind\":\"words\",\"text\":\"Once {who} said.\",\"arguments\":[\"Wren\"]}", "Once Wren said."},
        {2, "{\"kind\":\"words\",\"text\":\"{a} %s%n {b\",\"plural\":\"{n} %s\"}", "{n} %s"},
        {2, "{\"kind\":\"words\"}", DAMAGED},
        {2, "{\"kind\":\"rubbish\",\"text\":\"x\"}", DAMAGED},
        {2, "{\"kind\":\"list\",\"arguments\":[7]}", DAMAGED},
        {2, "\"\xff\"", DAMAGED},
        {2, "null", DAMAGED},
        {1, "{\"text\":\"A {b} $a 5%.\",\"spans\":[[2,5,255]]}", "A {b} $a 5%."},
        {1, "{\"text\":\"Été.\",\"spans\":[[1,99,255],[-4,2],7]}", "Été."}};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Game *game = skirmish_reload(load_with_line(*state, LINES[i].format, LINES[i].line));
        assert_string_equal(english(*scene_log_line(game_scene(game), 0)), LINES[i].shown);
        game_free(game);
    }
}

static void a_line_that_multiplies_itself_is_stopped(void **state) {
    (void)state;
    static char long_text[100000];
    memset(long_text, 'x', sizeof long_text - 1);
    Message nest[30] = {msg_verbatim(long_text)};
    for (int i = 1; i < COUNT_OF(nest); i++)
        nest[i] = message_with((Message){MESSAGE_WORDS, .text = "{a}{a}{a}"}, &nest[i - 1], 1);
    assert_in_range(strlen(english(nest[COUNT_OF(nest) - 1])), sizeof long_text, 8 << 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_line_comes_out_whole_and_is_saved_whole),
        cmocka_unit_test(every_line_of_a_run_is_a_sentence_and_old_ones_are_let_go),
        cmocka_unit_test(an_outdated_or_garbled_line_still_shows),
        cmocka_unit_test(a_line_that_multiplies_itself_is_stopped)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
