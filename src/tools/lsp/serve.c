#include "tools/lsp/serve.h"

#include "base/platform/task.h"
#include "tools/lsp/server.h"
#include "tools/lsp/wire.h"

typedef struct {
    pthread_mutex_t lock; // of all the rest, and of the output
    Server server;
    Reload *reload; // being run; NULL while there is no second thread
    bool is_over;
} Service;

// Edits that come during a load make one more, however many they are.
static void keep_loading(void *context) {
    Service *service = context;
    for (Reload *reload = service->reload; reload;) {
        reload_run(reload);
        pthread_mutex_lock(&service->lock);
        server_end_reload(&service->server, reload);
        pthread_mutex_unlock(&service->lock);
        reload_free(reload);
        pthread_mutex_lock(&service->lock);
        reload = service->reload =
            service->is_over ? NULL : workspace_begin_reload(&service->server.workspace);
        pthread_mutex_unlock(&service->lock);
    }
}

// Whether a reload has become due, and needs a thread.
static bool take_message(Service *service, WireStatus status, const TextBuffer *body) {
    pthread_mutex_lock(&service->lock);
    if (status == WIRE_TOO_LONG)
        wire_refuse(service->server.out, NULL, RPC_INVALID_REQUEST, "a message may be at most 64 MiB");
    else
        service->is_over =
            status != WIRE_MESSAGE || !server_take(&service->server, (Span){body->items, body->count});
    Reload *due =
        service->is_over || service->reload ? NULL : workspace_begin_reload(&service->server.workspace);
    if (due)
        service->reload = due;
    pthread_mutex_unlock(&service->lock);
    return due;
}

Served lsp_serve(const LspSetup *setup, FILE *in, FILE *out) {
    Service service = {0};
    Task loading = {0};
    TextBuffer body = {0};
    WireStatus status = WIRE_MESSAGE;
    pthread_mutex_init(&service.lock, NULL);
    server_start(&service.server, setup, out);
    while (!service.is_over) {
        status = wire_read(in, &body);
        if (take_message(&service, status, &body)) {
            task_wait(&loading);
            task_start(&loading, keep_loading, &service);
        }
    }
    task_wait(&loading);
    VEC_FREE(body);
    workspace_end(&service.server.workspace);
    pthread_mutex_destroy(&service.lock);
    if (status == WIRE_GARBLED)
        return SERVED_UNTIL_GARBLED;
    return service.server.stage == SERVER_SHUT_DOWN ? SERVED_TO_SHUTDOWN : SERVED_UNTIL_CUT_OFF;
}
