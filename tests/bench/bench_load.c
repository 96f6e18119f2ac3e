// Times opening a killed run as its turns mount up, and a late run with its floors left behind.
#include "bench/timing.h"
#include "game/run_store.h"
#include "support/played.h"

enum { LOADS = 21 };

static void time_load(const char *folder, const Content *content) {
    double costs[LOADS];
    RunView run = {0};
    for (int i = 0; i < LOADS; i++) {
        SaveNotice notice;
        double start = cpu_ms();
        Game *game = run_store_peek(folder, content, &notice);
        costs[i] = cpu_ms() - start;
        run = game_run(game);
        game_free(game);
    }
    qsort(costs, LOADS, sizeof *costs, ascending);
    printf("depth %2d, turn %5d: %5.2f ms\n", run.depth, run.turn, costs[LOADS / 2]);
}

int main(void) {
    static const int TURNS[] = {100, 5100, 50100};
    Content *content = fixture_content(NULL);
    ScratchPath folder = scratch_make();
    SaveNotice notice = {0};
    Played played = played_start(content, 1, 1);
    RunStore *store = run_store_create(folder.text, played.game, &notice);
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        while (game_run(played.game).turn < TURNS[i] && !game_submit(played.game, (Command){COMMAND_WAIT})) {
            run_store_record(store, played.game, (Command){COMMAND_WAIT}, &notice);
            run_store_flush(store, &notice);
        }
        time_load(folder.text, content);
    }
    time_load(SOURCE_DIR "/tests/saves/format-1", content);
    run_store_close(store);
    played_free(&played);
    scratch_remove(&folder);
    content_free(content);
    return 0;
}
