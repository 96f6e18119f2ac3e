// Saving as the main loop does it, seen from outside while the game is still open.
#include "menus/screens/title/runs.h"
#include "save/snapshot.h"
#include "support/ui_ways.h"

static int saved_turn(const Player *player) {
    SavedRun summary;
    assert_true(run_store_latest(player->saves.text, &summary));
    return summary.turn;
}

// Draws only when the game asks to be woken.
static void sleep_for(Player *player, Millis time) {
    Millis until = player->now + time;
    for (int wait; (wait = game_engine_frame_wait(player->engine, player->now)) >= 0 &&
                   player->now + (Millis)wait < until;) {
        player->now += (Millis)int_max(wait, 1);
        game_engine_draw(player->engine, player->now);
    }
    player->now = until;
}

static void start(Player *player) {
    player_launch(player);
    player_choose(player, BY_KEYBOARD, (Intent){INTENT_OPEN, SCREEN_CLASSES});
    player_choose(player, BY_KEYBOARD, (Intent){INTENT_NEW_RUN, 1});
}

static void a_game_that_would_sleep_wakes_for_the_snapshot(void **state) {
    Player *player = *state;
    start(player);
    player_send(player, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    player_tap(player, SDL_SCANCODE_SPACE);
    assert_int_equal(saved_turn(player), 0);
    sleep_for(player, 2000);
    assert_int_equal(saved_turn(player), 1);
}

static void every_one_of_many_runs_can_be_reached(void **state) {
    enum { RUNS = 70 };
    Player *player = *state;
    start(player);
    char *text = snapshot_write(player_game(player));
    Arena arena = {0};
    for (int number = 2; number <= RUNS; number++)
        scratch_write(&player->saves, text_format(&arena, "run-%d.json", number), text);
    arena_free(&arena);
    free(text);
    player_launch(player);
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_RUNS});
    const RunsScreen *runs = player_screen_state(player, SCREEN_RUNS);
    assert_int_equal(runs->count, RUNS);
    player_choose(player, BY_MOUSE, (Intent){INTENT_PAGE, (RUNS - 1) / 6});
    player_choose(player, BY_MOUSE, (Intent){INTENT_CONTINUE, 1});
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAYER_TEST(a_game_that_would_sleep_wakes_for_the_snapshot),
                                       PLAYER_TEST(every_one_of_many_runs_can_be_reached)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
