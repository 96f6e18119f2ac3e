#include "support/editor.h"

#include "rules/effects/effect_types.h"
#include "tools/cli/describe.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

#include <string.h>
#include <time.h>

Editor *editor_new(void) {
    Editor *editor = memory_alloc(1, sizeof *editor);
    editor->folder = scratch_make();
    editor->out = open_memstream(&editor->written, &editor->written_size);
    editor->heard = cJSON_CreateArray();
    ScratchPath saves = scratch_path(&editor->folder, "saves");
    server_start(&editor->server,
                 &(LspSetup){{SOURCE_DIR, .effects = &EFFECT_TYPES}, saves.text, "1.2", cli_describe_tooltip},
                 editor->out);
    return editor;
}

Editor *editor_start(void) {
    Editor *editor = editor_new();
    editor_send(editor, "{\"id\":0,\"method\":\"initialize\",\"params\":{}}");
    return editor;
}

void editor_free(Editor *editor) {
    workspace_end(&editor->server.workspace);
    fclose(editor->out);
    free(editor->written);
    cJSON_Delete(editor->heard);
    scratch_remove(&editor->folder);
    arena_free(&editor->arena);
    free(editor);
}

static const cJSON *read_messages(Editor *editor) {
    cJSON *last = NULL;
    fflush(editor->out);
    if (editor->read_size == editor->written_size)
        return NULL;
    FILE *in = fmemopen(editor->written + editor->read_size, editor->written_size - editor->read_size, "r");
    TextBuffer body = {0};
    while (wire_read(in, &body) == WIRE_MESSAGE) {
        last = cJSON_Parse(body.items);
        assert_non_null(last);
        cJSON_AddItemToArray(editor->heard, last);
    }
    editor->read_size = editor->written_size;
    VEC_FREE(body);
    fclose(in);
    return last;
}

const cJSON *editor_send(Editor *editor, const char *message) {
    clock_t start = clock();
    server_take(&editor->server, span_of(message));
    editor->busy_ms = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
    return read_messages(editor);
}

void editor_wait(Editor *editor) {
    server_catch_up(&editor->server);
    read_messages(editor);
}

const char *editor_uri(Editor *editor, const char *name) {
    return uri_of_path(scratch_path(&editor->folder, name).text, &editor->arena);
}

static const char *quoted(Editor *editor, const char *text) {
    cJSON *string = cJSON_CreateStringReference(text);
    char *printed = cJSON_PrintUnformatted(string);
    const char *kept = span_copy(span_of(printed), &editor->arena);
    cJSON_free(printed);
    cJSON_Delete(string);
    return kept;
}

static const char *position(Editor *editor, Point at) {
    return text_format(&editor->arena, "{\"line\":%d,\"character\":%d}", at.y, at.x);
}

static void notify(Editor *editor, const char *method, const char *uri, const char *in_document,
                   const char *after) {
    editor_send(editor, text_format(&editor->arena,
                                    "{\"method\":\"textDocument/"
                                    "%s\",\"params\":{\"textDocument\":{\"uri\":\"%s\",\"version\":%d%s}%s}}",
                                    method, uri, ++editor->version, in_document, after));
}

const char *editor_open(Editor *editor, const char *uri, const char *text) {
    notify(editor, "didOpen", uri, text_format(&editor->arena, ",\"text\":%s", quoted(editor, text)), "");
    return editor_problems(editor, uri);
}

const char *editor_replace(Editor *editor, const char *uri, Point from, Point to, const char *text) {
    notify(editor, "didChange", uri, "",
           text_format(&editor->arena,
                       ",\"contentChanges\":[{\"range\":{\"start\":%s,\"end\":%s},\"text\":%s}]",
                       position(editor, from), position(editor, to), quoted(editor, text)));
    return editor_problems(editor, uri);
}

void editor_close(Editor *editor, const char *uri) {
    notify(editor, "didClose", uri, "", "");
}

const char *editor_range(Editor *editor, const cJSON *holder) {
    const cJSON *start = json_member(json_member(holder, "range"), "start");
    const cJSON *end = json_member(json_member(holder, "range"), "end");
    return text_format(&editor->arena, "%d:%d-%d", json_count(start, "line"), json_count(start, "character"),
                       json_count(end, "character"));
}

const char *editor_problems(Editor *editor, const char *uri) {
    const cJSON *latest = NULL;
    for (const cJSON *message = editor->heard->child; message; message = message->next) {
        const cJSON *params = json_member(message, "params");
        if (json_text(params, "uri") && strcmp(json_text(params, "uri"), uri) == 0)
            latest = json_member(params, "diagnostics");
    }
    const char *list = latest ? "" : NULL;
    for (const cJSON *problem = latest ? latest->child : NULL; problem; problem = problem->next)
        list = text_format(&editor->arena, "%s%s %s\n", list, editor_range(editor, problem),
                           json_text(problem, "message"));
    return list;
}

const cJSON *editor_ask(Editor *editor, const char *method, const char *uri, Point at) {
    int heard_before = cJSON_GetArraySize(editor->heard);
    editor_send(editor, text_format(&editor->arena,
                                    "{\"id\":1,\"method\":\"textDocument/"
                                    "%s\",\"params\":{\"textDocument\":{\"uri\":\"%s\"},\"position\":%s,"
                                    "\"context\":{\"includeDeclaration\":true}}}",
                                    method, uri, position(editor, at)));
    const cJSON *result = json_member(cJSON_GetArrayItem(editor->heard, heard_before), "result");
    assert_non_null(result);
    return result;
}
