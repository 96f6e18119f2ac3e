#include "base/notices.h"

#include "base/files.h"
#include "base/text.h"
#include "base/windows/folder.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

// Nothing tells when a file is closed, and until then its editor may keep readers out.
const int NOTICES_QUIET_MILLISECONDS = 100;

typedef struct {
    const char *path;
    HANDLE handle;
    atomic_bool listening; // if not, the handle is closed
    OVERLAPPED request;
    DWORD events[1024];
} Folder;

struct Notices {
    NoticeFilter *matters;
    HANDLE port; // where every folder's requests finish
    VEC(Folder *) folders;
    Arena arena;
};

Notices *notices_open(NoticeFilter *matters) {
    HANDLE port = CreateIoCompletionPort(INVALID_HANDLE_VALUE, NULL, 0, 1);
    if (!port) {
        errno = ENOMEM;
        return NULL;
    }
    Notices *notices = memory_alloc(1, sizeof *notices);
    *notices = (Notices){matters, port};
    return notices;
}

static void stop_listening(Folder *folder) {
    CloseHandle(folder->handle);
    folder->listening = false;
}

static void listen_to(Folder *folder) {
    DWORD changes =
        FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME | FILE_NOTIFY_CHANGE_LAST_WRITE;
    if (!ReadDirectoryChangesW(folder->handle, folder->events, sizeof folder->events, FALSE, changes, NULL,
                               &folder->request, NULL))
        stop_listening(folder);
}

bool notices_add(Notices *notices, const char *path) {
    if (!files_is_folder(path))
        return false;
    HANDLE handle = folder_open(path);
    EACH (Folder *, known, notices->folders)
        if ((*known)->listening && strcmp((*known)->path, path) == 0 &&
            folder_is_same((*known)->handle, handle))
            return CloseHandle(handle);
    Folder *folder = arena_alloc(&notices->arena, sizeof *folder);
    *folder = (Folder){span_copy(span_of(path), &notices->arena), handle, true};
    VEC_PUSH(notices->folders, folder);
    CreateIoCompletionPort(handle, notices->port, (ULONG_PTR)folder, 0);
    listen_to(folder);
    return true;
}

static bool is_change(const Notices *notices, const Folder *folder, const FILE_NOTIFY_INFORMATION *event,
                      Arena *arena) {
    int characters = (int)(event->FileNameLength / sizeof(WCHAR));
    char *name = arena_alloc(arena, 3 * (size_t)characters + 1);
    WideCharToMultiByte(CP_UTF8, 0, event->FileName, characters, name, 3 * characters, NULL, NULL);
    const char *path = text_format(arena, "%s/%s", folder->path, name);
    // What has gone can be judged only by its name. A folder is "modified" by any file in it.
    bool is_folder = event->Action != FILE_ACTION_MODIFIED &&
                     (files_exist(path) ? files_is_folder(path) : !strchr(name, '.'));
    return notices->matters(name, is_folder);
}

static bool holds_change(const Notices *notices, const Folder *folder) {
    Arena arena = {0};
    bool found = false;
    for (DWORD at = 0, step = 1; step && !found; at += step) {
        const FILE_NOTIFY_INFORMATION *event = (const void *)((const char *)folder->events + at);
        found = is_change(notices, folder, event, &arena);
        step = event->NextEntryOffset;
    }
    arena_free(&arena);
    return found;
}

Heard notices_wait(Notices *notices, int milliseconds) {
    DWORD size = 0;
    ULONG_PTR key = 0;
    OVERLAPPED *request = NULL;
    bool ok = GetQueuedCompletionStatus(notices->port, &size, &key, &request,
                                        milliseconds < 0 ? INFINITE : (DWORD)milliseconds);
    if (!request)
        return ok ? HEARD_STOP : HEARD_SILENCE;
    Folder *folder = (Folder *)key;
    // With no size, either the folder has gone or more has happened than fits.
    bool changed = !size || holds_change(notices, folder);
    if (ok || GetLastError() == ERROR_NOTIFY_ENUM_DIR)
        listen_to(folder);
    else
        stop_listening(folder);
    return changed ? HEARD_CHANGE : HEARD_NOISE;
}

void notices_stop_waiting(Notices *notices) {
    PostQueuedCompletionStatus(notices->port, 0, 0, NULL);
}

void notices_close(Notices *notices) {
    EACH (Folder *, each, notices->folders) {
        Folder *folder = *each;
        if (!folder->listening)
            continue;
        // The system may write to the folder's events until its request has finished.
        if (CancelIoEx(folder->handle, &folder->request))
            GetOverlappedResult(folder->handle, &folder->request, &(DWORD){0}, TRUE);
        stop_listening(folder);
    }
    CloseHandle(notices->port);
    VEC_FREE(notices->folders);
    arena_free(&notices->arena);
    free(notices);
}
