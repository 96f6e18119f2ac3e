// Launching, resuming and reloading, through the engine.
#include "bench/inputs.h"

enum { REPEATS = 5, TURNS = 5000 };

static void time_launches(Bench *bench, Player *player, const char *row, ScreenId expected) {
    player->options.resume = expected != SCREEN_TITLE;
    for (int i = 0; i < REPEATS; i++) {
        player_close(player);
        double start = cpu_ms();
        player_launch(player);
        bench_note(bench, row, 0, cpu_ms() - start);
        assert_int_equal(player_screen(player), expected);
    }
}

// As if the game had been killed, so that the end of the journal must be played again.
static void store_waits(const Player *player, int turns) {
    const Command wait = {COMMAND_WAIT};
    Content *content = fixture_content_with_mod(player->mod.text);
    Diagnostics diagnostics = {0};
    SaveNotice notice = {0};
    Game *game = game_new(content, &(RunSetup){player->options.seed, 1}, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    RunStore *store = run_store_create(player->saves.text, game, &notice);
    while (game_run(game).turn < turns) {
        assert_int_equal(game_submit(game, wait), REFUSAL_NONE);
        assert_true(run_store_record(store, game, wait, &notice) && run_store_flush(store, &notice));
    }
    run_store_close(store);
    game_free(game);
    content_free(content);
}

static void time_reloads(Bench *bench, Player *player) {
    for (int i = 0; i < REPEATS; i++) {
        scratch_write(&player->mod, "data/written.txt",
                      text_format(&bench->arena, "[rules]\nscore_kill=%d\n", 10 + i));
        bench_note(bench, "Reloading a saved file at depth 20 (tenfold data)", 0,
                   timed_event(player, (SDL_Event){LIVE_DATA_CHANGED}));
        assert_int_equal(content_rules(player_ui(player)->content)->score_kill, 10 + i);
    }
}

static void run(Bench *bench) {
    Player *player = bench_player(bench, "");
    bench_multiply_data(bench, player);
    time_launches(bench, player, "The title (tenfold data)", SCREEN_TITLE);
    store_waits(player, 10);
    time_launches(bench, player, "`--continue` at turn 10 (tenfold data)", SCREEN_PLAY);
    bench_give_late_run(player);
    time_launches(bench, player, "`--continue` at depth 20 (tenfold data)", SCREEN_PLAY);
    assert_int_equal(game_run(player_game(player)).depth, 20);
    time_reloads(bench, player);
    bench_player_free(player);

    player = bench_player(bench, "");
    store_waits(player, TURNS * bench->scale + 100);
    time_launches(bench, player, "`--continue` after a kill at turn 5,100 (tenfold turns)", SCREEN_PLAY);
    bench_player_free(player);
}

const Section BENCH_LAUNCH = {
    "launch",
    "From reading the data to the first frame at 1920x1080, without loading shared libraries or a display.",
    run,
    {{"Median", MEDIAN}},
    "Tenfold"};
