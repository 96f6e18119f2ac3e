#include "tools/lsp/publish.h"

#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

#include <string.h>

static int find_troubled(const Project *project, const char *file) {
    for (int i = 0; i < project->troubled.count; i++)
        if (strcmp(project->troubled.items[i], file) == 0)
            return i;
    return -1;
}

static void note_troubled(Project *project, const char *file) {
    size_t size = strlen(file) + 1;
    if (find_troubled(project, file) < 0)
        VEC_PUSH(project->troubled, memcpy(memory_alloc(1, size), file, size));
}

static cJSON *list_problems(const Diagnostics *problems, const char *file, const Lines *lines) {
    cJSON *list = cJSON_CreateArray();
    EACH (const Problem, problem, problems->problems) {
        if (strcmp(problem->place.file, file) != 0)
            continue;
        cJSON *item = json_append(list);
        cJSON_AddItemToObject(item, "range", lines_range_of_word(lines, problem->place));
        cJSON_AddNumberToObject(item, "severity", 1 + problem->severity); // the protocol has the same order
        cJSON_AddStringToObject(item, "source", "sigildeep");
        cJSON_AddStringToObject(item, "message", problem->message);
    }
    return list;
}

// `document` is NULL for a file that is not open.
static void send_list(FILE *out, const char *file, const Document *document, cJSON *list) {
    Arena arena = {0};
    cJSON *params = cJSON_CreateObject();
    bool is_uri = strchr(file, ':') > file + 1 && file[0] != '/'; // an unnamed buffer's
    const char *uri = is_uri ? file : uri_of_path(file, &arena);
    cJSON_AddStringToObject(params, "uri", document ? document->uri : uri);
    if (document && document->version >= 0)
        cJSON_AddNumberToObject(params, "version", document->version);
    cJSON_AddItemToObject(params, "diagnostics", list);
    wire_notify(out, "textDocument/publishDiagnostics", params);
    arena_free(&arena);
}

void publish_document(FILE *out, Project *project, const Document *document) {
    Diagnostics problems = {0};
    const char *file = document->now.file;
    study_check(project->study, document->now, &problems);
    diagnostics_sort(&problems);
    if (problems.problems.count)
        note_troubled(project, file);
    send_list(out, file, document, list_problems(&problems, file, &document->lines));
    diagnostics_free(&problems);
}

static void publish_project(FILE *out, Workspace *workspace, Project *project) {
    const Diagnostics *problems = study_problems(project->study);
    EACH (const Problem, problem, problems->problems)
        note_troubled(project, problem->place.file);
    for (int i = project->troubled.count - 1; i >= 0; i--) {
        char *file = project->troubled.items[i];
        if (workspace_document_at(workspace, file))
            continue;
        Lines lines = lines_of(study_text(project->study, file));
        cJSON *list = list_problems(problems, file, &lines);
        bool is_clear = !list->child;
        send_list(out, file, NULL, list);
        lines_free(&lines);
        if (is_clear) {
            REMOVE_AT(project->troubled, i);
            free(file);
        }
    }
    EACH (Document *, document, workspace->documents)
        if (workspace_find_project(workspace, (*document)->now.file) == project)
            publish_document(out, project, *document);
}

void publish_news(FILE *out, Workspace *workspace) {
    EACH (char *, file, workspace->forsaken) {
        if (!workspace_document_at(workspace, *file))
            send_list(out, *file, NULL, cJSON_CreateArray());
        free(*file);
    }
    workspace->forsaken.count = 0;
    EACH (Project *, project, workspace->projects) {
        if (!(*project)->is_published)
            publish_project(out, workspace, *project);
        (*project)->is_published = true;
    }
}
