// An input that starts with a header is the server's whole stream. Any other is a data file, a plot or a
// mod.txt, in two versions with a ~ between: the first is opened, the second typed, and every request made at
// each ^.
#include "fuzz/fuzz.h"
#include "rules/effects/effect_types.h"
#include "tools/cli/describe.h"
#include "tools/lsp/server.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

#include <string.h>

enum { MOST_CURSORS = 4 };

// The server reads the files round a URI, so each is put under the tiny game, whatever the input says.
static void send_within(Server *server, const char *message) {
    Arena arena = {0};
    cJSON *root = cJSON_Parse(message);
    cJSON *document =
        cJSON_GetObjectItemCaseSensitive(cJSON_GetObjectItemCaseSensitive(root, "params"), "textDocument");
    const char *uri = json_text(document, "uri");
    if (uri) {
        const char *path = uri_plain_path(text_format(&arena, "/./%s", uri_to_path(uri, &arena)), &arena);
        cJSON_ReplaceItemInObjectCaseSensitive(
            document, "uri",
            cJSON_CreateString(uri_of_path(text_format(&arena, "%s%s", fuzz_tiny_game(), path), &arena)));
    }
    char *printed = uri ? cJSON_PrintUnformatted(root) : NULL;
    server_take(server, span_of(printed ? printed : message));
    cJSON_free(printed);
    cJSON_Delete(root);
    arena_free(&arena);
}

static void send_about(Server *server, const char *method, const char *file, const char *text, Point at) {
    Arena arena = {0};
    cJSON *string = cJSON_CreateString(text ? text : "");
    char *quoted = cJSON_PrintUnformatted(string);
    send_within(
        server,
        text_format(
            &arena,
            "{%s\"method\":\"textDocument/%s\",\"params\":{\"textDocument\":{\"uri\":\"%s\",\"text\":%s},"
            "\"position\":{\"line\":%d,\"character\":%d}}}",
            text ? "" : "\"id\":1,", method, file, quoted, at.y, at.x));
    cJSON_free(quoted);
    cJSON_Delete(string);
    arena_free(&arena);
}

static void type_and_ask(Server *server, char *text) {
    static const char *const REQUESTS[] = {"completion", "hover", "definition", "references",
                                           "documentSymbol"};
    const char *file = *text == '{' ? "mod/data/plots/7.json" : "mod/data/a.txt";
    file = char_is_letter(*text) ? "mod/mod.txt" : file;
    char *second = strchr(text, '~');
    if (second)
        *second++ = '\0';
    send_within(server, "{\"id\":0,\"method\":\"initialize\"}");
    send_about(server, "didOpen", file, second ? text : "", (Point){0});
    text = second ? second : text;
    Point cursors[MOST_CURSORS];
    Point at = {0};
    int count = 0;
    char *kept = text;
    for (const char *c = text; *c; c++) {
        if (*c == '^' && count < MOST_CURSORS) {
            cursors[count++] = at;
            continue;
        }
        at = *c == '\n' ? (Point){0, at.y + 1} : (Point){at.x + !char_continues(*c), at.y};
        *kept++ = *c;
    }
    *kept = '\0';
    send_about(server, "didOpen", file, text, (Point){0});
    for (int i = 0; i < count * COUNT_OF(REQUESTS); i++)
        send_about(server, REQUESTS[i / count], file, NULL, cursors[i % count]);
}

static void read_stream(Server *server, char *text, size_t size) {
    FILE *in = fmemopen(text, size, "r");
    TextBuffer body = {0};
    while (wire_read(in, &body) == WIRE_MESSAGE)
        send_within(server, body.items);
    VEC_FREE(body);
    fclose(in);
}

void fuzz_one(char *text, size_t size) {
    char *said = NULL;
    size_t said_size = 0;
    FILE *out = open_memstream(&said, &said_size);
    Server server;
    server_start(
        &server,
        &(LspSetup){
            {fuzz_tiny_game(), .effects = &EFFECT_TYPES}, fuzz_tiny_game(), "1", cli_describe_tooltip},
        out);
    if (*text == 'C')
        read_stream(&server, text, size);
    else
        type_and_ask(&server, text);
    server_catch_up(&server);
    workspace_end(&server.workspace);
    fclose(out);
    if (span_find_invalid_utf8((Span){said, (int)said_size})) // some editors stop at that
        abort();
    free(said);
}
