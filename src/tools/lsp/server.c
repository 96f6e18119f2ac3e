#include "tools/lsp/server.h"

#include "tools/lsp/answers.h"
#include "tools/lsp/publish.h"
#include "tools/lsp/wire.h"

#include <string.h>

// Change 2 is incremental.
static const char CAPABILITIES[] =
    "{\"positionEncoding\":\"utf-16\",\"textDocumentSync\":{\"openClose\":true,\"change\":2,\"save\":true},"
    "\"completionProvider\":{\"triggerCharacters\":[\"[\",\"=\",\",\",\"(\",\".\",\":\",\"\\\"\"]},"
    "\"hoverProvider\":true,\"definitionProvider\":true,\"referencesProvider\":true,"
    "\"documentSymbolProvider\":true}";

void server_start(Server *server, const LspSetup *setup, FILE *out) {
    *server = (Server){.out = out};
    workspace_start(&server->workspace, setup);
}

static Document *document_in(const Server *server, const cJSON *params) {
    return workspace_document(&server->workspace, json_text(json_member(params, "textDocument"), "uri"));
}

static void warn(const Server *server, const char *message) {
    enum { WARNING = 2 };
    cJSON *params = cJSON_CreateObject();
    cJSON_AddNumberToObject(params, "type", WARNING);
    cJSON_AddStringToObject(params, "message", message);
    wire_notify(server->out, "window/showMessage", params);
}

// A document that is out of step would get wrong answers, so it is closed and its file on disk counts
// instead.
static void finish_edit(Server *server, Document *document, const cJSON *params, bool is_in_step) {
    Workspace *workspace = &server->workspace;
    if (!is_in_step) {
        workspace_close(workspace, document);
        warn(server,
             "Sigildeep no longer follows a file: it is over 16 MiB, or an edit to it made no sense.");
        return;
    }
    document->version = json_count(json_member(params, "textDocument"), "version");
    document_settle(document);
    workspace_mark_stale(workspace);
    Project *project = workspace_use_project(workspace, document);
    if (project->is_published)
        publish_document(server->out, project, document);
}

// An editor may send all its JSON files, and old versions of a file under schemes such as `git:`.
static bool is_ours(const char *uri) {
    Span name = span_of(uri);
    if (span_take_prefix(&name, "untitled:"))
        return true;
    if (!span_take_prefix(&name, "file:"))
        return false;
    if (!span_take_suffix(&name, ".json") || strstr(uri, "/plots/"))
        return true;
    const char *stem = strrchr(uri, '/');
    return stem && span_to_integer(span_between(stem + 1, span_end(name)), &(int64_t){0});
}

static void open_document(Server *server, const cJSON *params) {
    const cJSON *item = json_member(params, "textDocument");
    const char *uri = json_text(item, "uri");
    Document *document = document_in(server, params);
    if (!uri || !is_ours(uri))
        return;
    if (strlen(uri) > LONGEST_URI || span_find_invalid_utf8(span_of(uri)) ||
        (!document && server->workspace.documents.count == MOST_DOCUMENTS)) {
        warn(server,
             "Sigildeep cannot follow this file: its URI is unusable, or 1000 files are open already.");
        return;
    }
    if (!document)
        VEC_PUSH(server->workspace.documents, document = document_new(uri));
    finish_edit(server, document, params, document_change(document, item));
}

static void change_document(Server *server, const cJSON *params) {
    Document *document = document_in(server, params);
    const cJSON *changes = json_member(params, "contentChanges");
    if (!document)
        return;
    bool is_in_step = cJSON_IsArray(changes);
    for (const cJSON *change = is_in_step ? changes->child : NULL; change && is_in_step;
         change = change->next)
        is_in_step = document_change(document, change);
    finish_edit(server, document, params, is_in_step);
}

static void close_document(Server *server, const cJSON *params) {
    Document *document = document_in(server, params);
    if (document)
        workspace_close(&server->workspace, document);
}

static void note_disk(Server *server, const cJSON *params) {
    (void)params;
    workspace_mark_stale(&server->workspace);
}

static void take_notification(Server *server, const char *method, const cJSON *params) {
    static const struct {
        const char *method;
        void (*take)(Server *server, const cJSON *params);
    } NOTIFICATIONS[] = {{"textDocument/didOpen", open_document},
                         {"textDocument/didChange", change_document},
                         {"textDocument/didClose", close_document},
                         {"textDocument/didSave", note_disk},
                         {"workspace/didChangeWatchedFiles", note_disk}};
    for (int i = 0; i < COUNT_OF(NOTIFICATIONS) && server->stage == SERVER_RUNNING; i++)
        if (strcmp(method, NOTIFICATIONS[i].method) == 0)
            NOTIFICATIONS[i].take(server, params);
}

static void ask(Server *server, const cJSON *id, const cJSON *params, Answer *answer) {
    const Document *document = document_in(server, params);
    Place place = document ? lines_place(&document->lines, json_member(params, "position")) : (Place){0};
    if (!document) {
        wire_reply(server->out, id, NULL);
    } else if (!place.line && answer != answer_outline) {
        wire_refuse(server->out, id, RPC_INVALID_PARAMS, "a position needs a line and a character");
    } else {
        Arena arena = {0};
        Question question = {&server->workspace,
                             workspace_use_project(&server->workspace, document),
                             document,
                             {document->now, place.line, place.column},
                             params,
                             &arena};
        wire_reply(server->out, id, answer(&question));
        arena_free(&arena);
    }
}

static Answer *answer_to(const char *method) {
    static const struct {
        const char *method;
        Answer *answer;
    } QUESTIONS[] = {{"textDocument/completion", answer_completion},
                     {"textDocument/hover", answer_hover},
                     {"textDocument/definition", answer_definition},
                     {"textDocument/references", answer_references},
                     {"textDocument/documentSymbol", answer_outline}};
    for (int i = 0; i < COUNT_OF(QUESTIONS); i++)
        if (strcmp(method, QUESTIONS[i].method) == 0)
            return QUESTIONS[i].answer;
    return NULL;
}

static void initialize(Server *server, const cJSON *id) {
    cJSON *result = cJSON_CreateObject();
    cJSON_AddRawToObject(result, "capabilities", CAPABILITIES);
    cJSON *info = cJSON_AddObjectToObject(result, "serverInfo");
    cJSON_AddStringToObject(info, "name", "sigildeep");
    cJSON_AddStringToObject(info, "version", server->workspace.setup.version);
    wire_reply(server->out, id, result);
    server->stage = SERVER_RUNNING;
}

static void take_request(Server *server, const cJSON *id, const char *method, const cJSON *params) {
    bool initializes = strcmp(method, "initialize") == 0;
    if (server->stage == SERVER_NEW && initializes) {
        initialize(server, id);
    } else if (server->stage == SERVER_NEW) {
        wire_refuse(server->out, id, RPC_NOT_INITIALIZED, "'initialize' comes first");
    } else if (server->stage == SERVER_SHUT_DOWN || initializes) {
        wire_refuse(server->out, id, RPC_INVALID_REQUEST, "it is too late for this request");
    } else if (strcmp(method, "shutdown") == 0) {
        server->stage = SERVER_SHUT_DOWN;
        wire_reply(server->out, id, NULL);
    } else if (answer_to(method)) {
        ask(server, id, params, answer_to(method));
    } else {
        wire_refuse(server->out, id, RPC_NO_SUCH_METHOD, "there is no such method");
    }
}

bool server_take(Server *server, Span message) {
    cJSON *root = cJSON_ParseWithOpts(message.start, NULL, true);
    const cJSON *id = json_member(root, "id");
    const char *method = json_text(root, "method");
    bool has_good_id =
        cJSON_IsNumber(id) || (cJSON_IsString(id) && !span_find_invalid_utf8(span_of(id->valuestring)));
    bool is_response = json_member(root, "result") || json_member(root, "error");
    bool exits = method && !id && strcmp(method, "exit") == 0;
    if (!root)
        wire_refuse(server->out, NULL, RPC_PARSE_ERROR, "this is not JSON");
    else if (method && !id)
        take_notification(server, method, json_member(root, "params"));
    else if (method && has_good_id)
        take_request(server, id, method, json_member(root, "params"));
    else if (!is_response)
        wire_refuse(server->out, has_good_id ? id : NULL, RPC_INVALID_REQUEST,
                    "a request needs a method and an id");
    cJSON_Delete(root);
    if (server->stage == SERVER_RUNNING)
        publish_news(server->out, &server->workspace);
    return !exits;
}

void server_end_reload(Server *server, Reload *reload) {
    workspace_end_reload(&server->workspace, reload);
    if (server->stage == SERVER_RUNNING)
        publish_news(server->out, &server->workspace);
}

void server_catch_up(Server *server) {
    Reload *reload = workspace_begin_reload(&server->workspace);
    if (!reload)
        return;
    reload_run(reload);
    server_end_reload(server, reload);
    reload_free(reload);
}
