// Times whole runs: with the bot deciding, and replayed from their journals.
#include "bench/bench.h"
#include "save/run_store.h"
#include "support/fixtures.h"
#include "tools/bot/autoplay.h"

typedef struct {
    double turns, playing_ms, replaying_ms;
} Totals;

static void measure(const Content *content, RunSetup setup, Totals *totals) {
    ScratchPath folder = scratch_make();
    Diagnostics diagnostics = {0};
    SaveNotice notice = {0};
    Autoplay autoplay;
    autoplay_start(&autoplay, content, &setup, BOT_SKILLED, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    RunStore *store = run_store_create(folder.text, autoplay.game, &notice);
    double start = thread_ms();
    while (autoplay_step(&autoplay)) {
        totals->playing_ms += thread_ms() - start;
        run_store_record(store, autoplay.game, autoplay.command, &notice);
        start = thread_ms();
    }
    run_store_close(store);
    start = thread_ms();
    totals->turns += run_replay(scratch_path(&folder, "run-1.journal").text, content, &notice).turn;
    totals->replaying_ms += thread_ms() - start;
    assert_string_equal(save_notice_english(&notice), "");
    autoplay_free(&autoplay);
    scratch_remove(&folder);
}

static void run(Bench *bench) {
    Content *content = fixture_content(NULL);
    int classes = content_count(content, KIND_CLASS);
    Totals totals = {0};
    for (int i = 0; i < fixture_repeats(2 * classes); i++)
        measure(content, (RunSetup){bench->seed + (uint64_t)i, 1 + i % classes}, &totals);
    bench_note(bench, "With the bot deciding", 0, totals.playing_ms / totals.turns);
    bench_note(bench, "`replay`", 0, totals.replaying_ms / totals.turns);
    Totals revised = {0};
    RunTerms terms = {.revision = content_count(content, KIND_REVISION)};
    for (int i = 0; i < classes; i++)
        measure(content, (RunSetup){bench->seed + (uint64_t)i, 1 + i, .terms = terms}, &revised);
    bench_note(bench, "With the bot deciding, under every revision", 0, revised.playing_ms / revised.turns);
    content_free(content);
}

const Section BENCH_RUNS = {"runs",
                            "The bot plays two runs with each class, and then their journals are replayed.",
                            run,
                            {{"Turns a second", MEDIAN, .as_rate = true}}};
