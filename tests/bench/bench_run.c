// Times whole runs, one for each class: with the bot deciding, and replayed from their journals.
#include "bench/timing.h"
#include "bot/autoplay.h"
#include "game/run_store.h"
#include "support/fixtures.h"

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
    double start = cpu_ms();
    while (autoplay_step(&autoplay)) {
        totals->playing_ms += cpu_ms() - start;
        run_store_record(store, autoplay.game, autoplay.command, &notice);
        start = cpu_ms();
    }
    run_store_close(store);
    start = cpu_ms();
    totals->turns += run_replay(scratch_path(&folder, "run-1.journal").text, content, &notice).turn;
    totals->replaying_ms += cpu_ms() - start;
    assert_string_equal(notice.text, "");
    autoplay_free(&autoplay);
    scratch_remove(&folder);
}

int main(void) {
    Content *content = fixture_content(NULL);
    Totals totals = {0};
    for (int i = 0; i < fixture_repeats(2 * content_count(content, KIND_CLASS)); i++)
        measure(content, (RunSetup){(uint64_t)i + 1, 1 + i % content_count(content, KIND_CLASS)}, &totals);
    printf("%.0f turns: %.0f a second with the bot deciding, %.0f replayed\n", totals.turns,
           1e3 * totals.turns / totals.playing_ms, 1e3 * totals.turns / totals.replaying_ms);
    content_free(content);
    return 0;
}
