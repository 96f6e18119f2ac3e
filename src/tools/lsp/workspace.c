#include "tools/lsp/workspace.h"

#include "base/platform/system.h"
#include "tools/lsp/uri.h"

#include <string.h>

// Places must be absolute, for the editor to open them.
static const char *whole_path(const char *path, Arena *arena) {
    char *whole = system_whole_path(path);
    const char *plain = uri_plain_path(whole ? whole : path, arena);
    free(whole);
    return plain;
}

void workspace_start(Workspace *workspace, const LspSetup *setup) {
    *workspace = (Workspace){*setup};
    pthread_mutex_init(&workspace->turn, NULL);
    ContentSources *sources = &workspace->setup.sources;
    const char **mods = arena_alloc(&workspace->arena, (size_t)sources->mod_count * sizeof *mods);
    for (int i = 0; i < sources->mod_count; i++)
        mods[i] = whole_path(sources->mods[i], &workspace->arena);
    sources->mods = mods;
    sources->base = whole_path(sources->base, &workspace->arena);
    workspace->setup.saves = whole_path(setup->saves, &workspace->arena);
}

static void drop_project(Workspace *workspace, int index) {
    Project *project = workspace->projects.items[index];
    REMOVE_AT(workspace->projects, index);
    EACH (char *, file, project->troubled)
        VEC_PUSH(workspace->forsaken, *file);
    VEC_FREE(project->troubled);
    study_free(project->study);
    study_free(project->sound);
    arena_free(&project->arena);
    free(project);
}

void workspace_end(Workspace *workspace) {
    while (workspace->projects.count)
        drop_project(workspace, 0);
    EACH (Document *, document, workspace->documents)
        document_free(*document);
    EACH (char *, file, workspace->forsaken)
        free(*file);
    VEC_FREE(workspace->documents);
    VEC_FREE(workspace->projects);
    VEC_FREE(workspace->forsaken);
    pthread_mutex_destroy(&workspace->turn);
    arena_free(&workspace->arena);
}

Document *workspace_document_at(const Workspace *workspace, const char *file) {
    EACH (Document *, document, workspace->documents)
        if (strcmp((*document)->now.file, file) == 0)
            return *document;
    return NULL;
}

Document *workspace_document(const Workspace *workspace, const char *uri) {
    Arena arena = {0};
    Document *document = uri ? workspace_document_at(workspace, uri_to_path(uri, &arena)) : NULL;
    arena_free(&arena);
    return document;
}

static bool has_file(const Project *project, const char *file) {
    const char *extra = project->home.extra_file;
    return (extra && strcmp(extra, file) == 0) || study_has_source_of(project->study, file);
}

// A project is needed for the sake of its own files, and not those of the mods or the game under it.
static bool is_needed(const Workspace *workspace, const Project *project) {
    Home home = project->home;
    const char *own = home.mod ? home.mod : home.base;
    own = home.extra_file ? home.extra_file : own;
    EACH (Document *, document, workspace->documents)
        if (strncmp((*document)->now.file, own, strlen(own)) == 0 && has_file(project, (*document)->now.file))
            return true;
    return false;
}

void workspace_close(Workspace *workspace, Document *document) {
    for (int i = 0; i < workspace->documents.count; i++)
        if (workspace->documents.items[i] == document)
            REMOVE_AT(workspace->documents, i);
    document_free(document);
    for (int i = workspace->projects.count - 1; i >= 0; i--)
        if (!is_needed(workspace, workspace->projects.items[i]))
            drop_project(workspace, i);
    workspace_mark_stale(workspace);
}

DataTextList workspace_texts(const Workspace *workspace, const Project *project, Arena *arena) {
    DataText *texts = arena_alloc(arena, (size_t)workspace->documents.count * sizeof *texts);
    int count = 0;
    EACH (Document *, document, workspace->documents)
        if (has_file(project, (*document)->now.file))
            texts[count++] = (*document)->now;
    return (DataTextList){texts, count};
}

Project *workspace_find_project(const Workspace *workspace, const char *file) {
    for (int i = workspace->projects.count - 1; i >= 0; i--)
        if (has_file(workspace->projects.items[i], file))
            return workspace->projects.items[i];
    return NULL;
}

static Project *add_project(Workspace *workspace, const Document *document) {
    if (workspace->projects.count == MOST_PROJECTS)
        drop_project(workspace, 0);
    Project *project = memory_alloc(1, sizeof *project);
    project->serial = ++workspace->serials;
    project->home = home_of(document->now, workspace->setup.sources.base, &project->arena);
    project->is_stale = true;
    VEC_PUSH(workspace->projects, project);
    Reload *reload = workspace_begin_reload(workspace);
    reload_run(reload);
    workspace_end_reload(workspace, reload);
    reload_free(reload);
    return project;
}

Project *workspace_use_project(Workspace *workspace, const Document *document) {
    Project *project = workspace_find_project(workspace, document->now.file);
    if (!project)
        return add_project(workspace, document);
    for (int i = 0; i < workspace->projects.count; i++)
        if (workspace->projects.items[i] == project)
            REMOVE_AT(workspace->projects, i);
    VEC_PUSH(workspace->projects, project);
    return project;
}

void workspace_mark_stale(Workspace *workspace) {
    EACH (Project *, project, workspace->projects)
        (*project)->is_stale = true;
}

static const char *copy_path(const char *path, Arena *arena) {
    return path ? span_copy(span_of(path), arena) : NULL;
}

Reload *workspace_begin_reload(Workspace *workspace) {
    Project *project =
        workspace->projects.count ? workspace->projects.items[workspace->projects.count - 1] : NULL;
    if (!project || !project->is_stale)
        return NULL;
    project->is_stale = false;
    Reload *reload = memory_alloc(1, sizeof *reload);
    *reload = (Reload){&workspace->setup, &workspace->turn, project->serial, .wants_sound = !project->study};
    Arena *arena = &reload->arena;
    Home home = project->home;
    reload->home =
        (Home){copy_path(home.base, arena), copy_path(home.mod, arena), copy_path(home.extra_file, arena)};
    EACH (Document *, document, workspace->documents) {
        DataText now = (*document)->now;
        VEC_PUSH(reload->unsaved,
                 (DataText){copy_path(now.file, arena), {span_copy(now.text, arena), now.text.length}});
    }
    return reload;
}

static void swap(Study **one, Study **other) {
    Study *held = *one;
    *one = *other;
    *other = held;
}

void workspace_end_reload(Workspace *workspace, Reload *reload) {
    EACH (Project *, each, workspace->projects) {
        Project *project = *each;
        if (project->serial != reload->project)
            continue;
        swap(&project->study, &reload->study);
        if (study_content(project->study) || reload->sound)
            swap(&project->sound, &reload->sound);
        else if (reload->study && study_content(reload->study))
            swap(&project->sound, &reload->study);
        project->is_published = false;
    }
}
