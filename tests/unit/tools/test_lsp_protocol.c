// The language server's messages, positions and paths.
#include "rules/effects/effect_types.h"
#include "support/editor.h"
#include "tools/cli/describe.h"
#include "tools/lsp/serve.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

#include <string.h>
#include <unistd.h>

static int code_of(const cJSON *reply) {
    return (int)cJSON_GetNumberValue(json_member(json_member(reply, "error"), "code"));
}

static void requests_keep_to_the_life_cycle(void **state) {
    (void)state;
    Editor *editor = editor_new();
    assert_int_equal(code_of(editor_send(editor, "{\"id\":1,\"method\":\"shutdown\"}")), RPC_NOT_INITIALIZED);
    assert_null(editor_open(editor, editor_uri(editor, "early.txt"), "["));
    const cJSON *reply = editor_send(editor, "{\"id\":\"a\",\"method\":\"initialize\"}");
    assert_string_equal(json_text(reply, "id"), "a");
    assert_true(cJSON_IsTrue(
        json_member(json_member(json_member(reply, "result"), "capabilities"), "hoverProvider")));
    assert_int_equal(code_of(editor_send(editor, "{\"id\":2,\"method\":\"initialize\"}")),
                     RPC_INVALID_REQUEST);
    assert_int_equal(code_of(editor_send(editor, "{\"id\":3,\"method\":\"dance\"}")), RPC_NO_SUCH_METHOD);
    assert_int_equal(code_of(editor_send(editor, "{\"id\":4,")), RPC_PARSE_ERROR);
    assert_int_equal(code_of(editor_send(editor, "[1]")), RPC_INVALID_REQUEST);
    assert_int_equal(code_of(editor_send(editor, "{\"id\":{},\"method\":\"shutdown\"}")),
                     RPC_INVALID_REQUEST);
    assert_null(editor_send(editor, "{\"method\":\"$/cancelRequest\"}"));
    assert_null(editor_send(editor, "{\"id\":5,\"result\":null}"));
    assert_true(cJSON_IsNull(editor_ask(editor, "hover", "file:///not/open.txt", (Point){0, 0})));
    assert_true(
        cJSON_IsNull(json_member(editor_send(editor, "{\"id\":6,\"method\":\"shutdown\"}"), "result")));
    assert_int_equal(code_of(editor_send(editor, "{\"id\":7,\"method\":\"shutdown\"}")), RPC_INVALID_REQUEST);
    editor_free(editor);
}

static WireStatus read_from(const char *bytes, TextBuffer *body) {
    FILE *in = tmpfile();
    fputs(bytes, in);
    rewind(in);
    WireStatus status = wire_read(in, body);
    fclose(in);
    return status;
}

static void headers_are_read_or_refused(void **state) {
    (void)state;
    TextBuffer body = {0};
    assert_int_equal(read_from("Content-Type: x\r\ncontent-length:2\r\n\r\n{}more", &body), WIRE_MESSAGE);
    assert_string_equal(body.items, "{}");
    assert_int_equal(read_from("", &body), WIRE_END);
    assert_int_equal(read_from("Content-Length: 999999999999\r\n\r\n{}", &body), WIRE_END);
    assert_int_equal(read_from("Content-Length: -1\r\n\r\n", &body), WIRE_GARBLED);
    assert_int_equal(read_from("Content-Length: two\r\n\r\n", &body), WIRE_GARBLED);
    assert_int_equal(read_from("\r\n{}", &body), WIRE_GARBLED);

    FILE *in = tmpfile();
    fprintf(in, "Content-Length: %d\r\n\r\n", LONGEST_BODY + 1);
    fseek(in, LONGEST_BODY + 1, SEEK_CUR);
    fputs("Content-Length: 1\r\n\r\n7", in);
    rewind(in);
    assert_int_equal(wire_read(in, &body), WIRE_TOO_LONG);
    assert_int_equal(wire_read(in, &body), WIRE_MESSAGE);
    assert_string_equal(body.items, "7");
    fclose(in);
    VEC_FREE(body);
}

static void uris_become_paths_and_back(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"file:///home/zo%C3%AB/my%20mod/a%23b.txt", "/home/zoë/my mod/a#b.txt"},
        {"file:///c%3A/Mods/a.txt", "c:/Mods/a.txt", "file:///c:/Mods/a.txt"},
        {"file:///C:/Mods%5Cdata%5ca.txt", "c:/Mods/data/a.txt", "file:///c:/Mods/data/a.txt"},
        {"file://server/share/a.txt", "//server/share/a.txt"},
        {"file://localhost/a/./b//../c.txt", "/a/c.txt", "file:///a/c.txt"},
        {"file:/../100%.txt%0", "/100%.txt%0", "file:///100%25.txt%250"}};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(uri_to_path(CASES[i][0], &arena), CASES[i][1]);
        assert_string_equal(uri_of_path(CASES[i][1], &arena), CASES[i][CASES[i][2] ? 2 : 0]);
    }
    arena_free(&arena);
}

static void positions_count_utf16_whatever_ends_a_line(void **state) {
    (void)state;
    Editor *editor = editor_start();
    const char *uri = editor_uri(editor, "мод 1/data/火.txt");
    scratch_write(&editor->folder, "мод 1/mod.txt", "");
    const char *problems = editor_open(editor, uri,
                                       "\xef\xbb\xbf[power]\r\nkey=fireball\rempowered_radius=2\neffect+="
                                       "heal,1,says=\"🔥火é\",if=hs(burning)\r\n");
    assert_string_equal(problems, "3:30-32 unknown name 'hs'; did you mean 'has'?\n");
    assert_string_equal(editor_replace(editor, uri, (Point){31, 3}, (Point){31, 3}, "a"), "");
    assert_string_equal(editor_range(editor, editor_ask(editor, "hover", uri, (Point){36, 3})), "3:34-41");
    assert_string_equal(editor_range(editor, editor_ask(editor, "hover", uri, (Point){3, 0})), "0:2-7");
    assert_non_null(strstr(editor_replace(editor, uri, (Point){99, 99}, (Point){99, 99}, "x=1"), "4:0-1 "));
    assert_non_null(strstr(editor_replace(editor, uri, (Point){99, 2}, (Point){99, 2}, "x"), "2:17-19 "));
    editor_free(editor);
}

static void a_document_that_cannot_be_followed_is_closed_with_a_warning(void **state) {
    (void)state;
    Editor *editor = editor_start();
    const char *uri = "untitled:Untitled-1";
    assert_non_null(strstr(editor_open(editor, uri, "[powr]\n"), "did you mean 'power'"));
    assert_string_equal(editor_replace(editor, uri, (Point){3, 0}, (Point){1, 0}, ""), "");
    char *huge = memset(memory_alloc(LONGEST_DOCUMENT + 2, 1), 'a', LONGEST_DOCUMENT + 1);
    editor_open(editor, uri, huge);
    free(huge);
    int warnings = 0;
    for (const cJSON *message = editor->heard->child; message; message = message->next)
        warnings += json_text(json_member(message, "params"), "message") != NULL;
    assert_int_equal(warnings, 2);
    assert_true(cJSON_IsNull(editor_ask(editor, "documentSymbol", uri, (Point){0, 0})));
    editor_free(editor);
}

typedef struct {
    FILE *in, *out;
    Served served;
} Session;

static void *serve(void *context) {
    Session *session = context;
    LspSetup setup = {
        {SOURCE_DIR, .effects = &EFFECT_TYPES}, SOURCE_DIR "/saves", "1.2", cli_describe_tooltip};
    session->served = lsp_serve(&setup, session->in, session->out);
    return NULL;
}

static void say(FILE *out, const char *message) {
    fprintf(out, "Content-Length: %zu\r\n\r\n%s", strlen(message), message);
    fflush(out);
}

// Only a whole load sees that two records have one id.
static void the_whole_load_reports_without_being_asked(void **state) {
    (void)state;
    int to_server[2];
    int from_server[2];
    assert_int_equal(pipe(to_server) | pipe(from_server), 0);
    Session session = {fdopen(to_server[0], "r"), fdopen(from_server[1], "w")};
    FILE *out = fdopen(to_server[1], "w");
    FILE *in = fdopen(from_server[0], "r");
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, serve, &session), 0);
    alarm(300);
    say(out, "{\"id\":1,\"method\":\"initialize\"}");
    say(out, "{\"method\":\"textDocument/"
             "didOpen\",\"params\":{\"textDocument\":{\"uri\":\"untitled:a\",\"text\":\"\"}}}");
    for (int i = 0; i < 2; i++)
        say(out, "{\"method\":\"textDocument/"
                 "didChange\",\"params\":{\"textDocument\":{\"uri\":\"untitled:a\"},\"contentChanges\":"
                 "[{\"range\":{\"start\":{\"line\":0,\"character\":0},\"end\":{\"line\":0,\"character\":0}},"
                 "\"text\":\"[status]\\nid=twin\\n\"}]}}");
    TextBuffer body = {0};
    do
        assert_int_equal(wire_read(in, &body), WIRE_MESSAGE);
    while (!strstr(body.items, "duplicate status id"));
    say(out, "{\"id\":2,\"method\":\"shutdown\"}");
    say(out, "{\"method\":\"exit\"}");
    pthread_join(thread, NULL);
    alarm(0);
    assert_int_equal(session.served, SERVED_TO_SHUTDOWN);
    VEC_FREE(body);
    assert_int_equal(fclose(in) | fclose(out) | fclose(session.in) | fclose(session.out), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(requests_keep_to_the_life_cycle),
        cmocka_unit_test(headers_are_read_or_refused),
        cmocka_unit_test(uris_become_paths_and_back),
        cmocka_unit_test(positions_count_utf16_whatever_ends_a_line),
        cmocka_unit_test(a_document_that_cannot_be_followed_is_closed_with_a_warning),
        cmocka_unit_test(the_whole_load_reports_without_being_asked)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
