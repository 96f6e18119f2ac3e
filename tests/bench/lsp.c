// The language server, on the end of a mod's largest file.
#include "base/platform/files.h"
#include "bench/inputs.h"
#include "support/editor.h"
#include "tools/lsp/uri.h"

enum { ROUNDS = 5 };

static void time_requests(Bench *bench, Editor *editor, const char *uri, int line) {
    const struct {
        const char *row, *method;
        Point at;
    } requests[] = {{"Completing a key", "completion", {0, line + 1}},
                    {"Completing a power's id", "completion", {5, line}},
                    {"Hover with a tooltip", "hover", {7, line}},
                    {"Go to definition", "definition", {7, line}},
                    {"References to the effect `damage`", "references", {9, line - 1}},
                    {"The outline", "documentSymbol", {0, 0}}};
    for (int i = 0; i < COUNT_OF(requests); i++) {
        assert_non_null(editor_ask(editor, requests[i].method, uri, requests[i].at)->child);
        bench_note(bench, requests[i].row, 0, editor->busy_ms);
    }
}

static void run(Bench *bench) {
    static const char TYPED[] = "base=fireball";
    Player *player = bench_player(bench, "");
    bench_multiply_data(bench, player);
    ScratchPath file = scratch_path(&player->mod, bench->scale > 1 ? "data/copy1.txt" : "data/written.txt");
    const char *uri = uri_of_path(file.text, &bench->arena);
    char *saved = files_read(file.text, LONGEST_DOCUMENT, NULL);
    const char *text = text_format(&bench->arena, "%s[power]\nkey=timed\neffect=damage,fire,1\n\n\n", saved);
    free(saved);
    int line = -2;
    for (const char *at = text; *at; at++)
        line += *at == '\n';
    Editor *editor = editor_start();
    editor_open(editor, uri, text);
    bench_note(bench, "Opening the first file", 0, editor->busy_ms);
    for (int round = 0; round < ROUNDS; round++) {
        editor_replace(editor, uri, (Point){0, line}, (Point){COUNT_OF(TYPED), line}, "");
        for (int x = 0; TYPED[x]; x++) {
            editor_replace(editor, uri, (Point){x, line}, (Point){x, line}, (char[]){TYPED[x], '\0'});
            bench_note(bench, "A keystroke to the problems in its record", 0, editor->busy_ms);
        }
        time_requests(bench, editor, uri, line);
        double start = cpu_ms();
        editor_wait(editor);
        bench_note(bench, "The whole load that follows, on another thread", 0, cpu_ms() - start);
    }
    editor_free(editor);
    bench_player_free(player);
}

const Section BENCH_LSP = {
    "lsp",
    "From a message to its answer. Tenfold adds a mod that makes the data ten times as large.",
    run,
    {{"Median", MEDIAN}, {"Slowest", SLOWEST}},
    "Tenfold"};
