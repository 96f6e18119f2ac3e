// The open documents, and a project for each base game and set of mods that they need.
#pragma once

#include "tools/lsp/document.h"
#include "tools/lsp/reload.h"

// Beyond that the project that was used longest ago is dropped, and loaded again when it is next needed.
enum { MOST_PROJECTS = 4, MOST_DOCUMENTS = 1000 };

typedef struct {
    int serial;
    Home home;
    Study *study;
    Study *sound;         // for tooltips while `study` has errors; may be NULL
    bool is_stale;        // something has changed since its last load began
    bool is_published;    // the editor has been told of the problems of `study`
    VEC(char *) troubled; // the files that the editor was last told have problems
    Arena arena;
} Project;

typedef struct {
    LspSetup setup;
    VEC(Document *) documents;
    VEC(Project *) projects; // the latest to be used is last
    VEC(char *) forsaken;    // `troubled` files of projects that were dropped, until the editor is told
    int serials;
    pthread_mutex_t turn;
    Arena arena;
} Workspace;

void workspace_start(Workspace *workspace, const LspSetup *setup);
void workspace_end(Workspace *workspace);

// These two give NULL if it is not open.
Document *workspace_document(const Workspace *workspace, const char *uri);
Document *workspace_document_at(const Workspace *workspace, const char *file);
// Frees it, and drops the projects that nothing needs any longer.
void workspace_close(Workspace *workspace, Document *document);
// The text of every open document that the project has.
DataTextList workspace_texts(const Workspace *workspace, const Project *project, Arena *arena);

// The latest project that has the file; NULL if none has. So the base game's files are seen with the mod from
// which they were reached.
Project *workspace_find_project(const Workspace *workspace, const char *file);
// The same, loading one if need be. It becomes the latest.
Project *workspace_use_project(Workspace *workspace, const Document *document);
void workspace_mark_stale(Workspace *workspace);

// For the latest project, if that is stale. Otherwise NULL.
Reload *workspace_begin_reload(Workspace *workspace);
// Gives the project the new study, and leaves in the reload those that it no longer needs.
void workspace_end_reload(Workspace *workspace, Reload *reload);
